#pragma once

#include "jobs/job.h"
#include "session/rowselection.h"

#include <QObject>

namespace thresher {

/// The events of the selected rows or, with none selected, all that pass the filters, with
/// the familiar ones folded if the rows compare them with a baseline. They are
/// collected in the background, so that a table never waits for them. Of a source that cannot list
/// its events one page is fetched, and only when the user has chosen a row or a range.
class SelectedEvents : public QObject {
    Q_OBJECT

public:
    explicit SelectedEvents(const RowSelection &selection);

    const RowEvents &events() const { return m_events; }
    bool isBusy() const { return m_job.isBusy(); }

    /// Whether there is a page of events that many pages after the present one.
    bool hasPage(int step) const;
    void turnPage(int step);

signals:
    void changed();
    void failed(const QString &message);

private:
    void update(bool isNewChoice);
    void collect();
    void foldFamiliar();
    void take(Result<RowEvents> events);
    void show(RowEvents events);

    const RowSelection &m_selection;
    SortedRowsPointer m_rows;
    SortedRowsPointer m_foldedRows; ///< Those by which the events are folded, if they are.
    std::optional<AxisRange> m_range;
    int m_page = 0;
    RowEvents m_events;
    Job m_job;
};

} // namespace thresher
