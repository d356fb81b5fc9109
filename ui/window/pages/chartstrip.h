#pragma once

#include "analysis/fieldtimeline.h"
#include "analysis/sizeprofile.h"

#include <QWidget>

namespace thresher {

class IncidentStrip;
class PercentileChart;
class Session;
class SizeChart;
class TimelineChart;

/// The timeline and the chart of sizes, side by side. The percentiles of a field, if they are
/// asked for, stand beneath the timeline, and the incidents, if there are any, above it.
class ChartStrip : public QWidget {
    Q_OBJECT

public:
    explicit ChartStrip(Session &session, QWidget *parent = nullptr);

private:
    void connectTimeline();
    void showAnswer();
    void showPercentiles(const NumberTimelinePointer &percentiles);
    void showIncidents();
    void fitHeight();
    void showSelection();
    void pickGroup(GroupIndex group);

    Session &m_session;
    TimelineChart *m_timelineChart;
    IncidentStrip *m_incidentStrip;
    PercentileChart *m_percentileChart;
    SizeChart *m_sizeChart;
    TimelinePointer m_timeline;
    SizeProfilePointer m_sizes;
};

} // namespace thresher
