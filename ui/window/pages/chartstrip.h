#pragma once

#include "analysis/sizeprofile.h"
#include "analysis/timeline.h"

#include <QWidget>

namespace thresher {

class Session;
class SizeChart;
class TimelineChart;

/// The timeline and the chart of sizes, side by side.
class ChartStrip : public QWidget {
    Q_OBJECT

public:
    explicit ChartStrip(Session &session, QWidget *parent = nullptr);

private:
    void connectTimeline();
    void showAnswer();
    void showSelection();
    void pickGroup(GroupIndex group);

    Session &m_session;
    TimelineChart *m_timelineChart;
    SizeChart *m_sizeChart;
    TimelinePointer m_timeline;
    SizeProfilePointer m_sizes;
};

} // namespace thresher
