#pragma once

#include "events/eventlist.h"
#include "fields/logfields.h"
#include "jobs/job.h"

#include <unordered_map>

namespace thresher {

/// As much of an event as a row shows.
struct RowText {
    struct Line {
        std::string text;
        std::size_t omittedBytes = 0;
    };

    std::vector<Line> lines; ///< Empty if the event could not be read.
    std::size_t omittedLines = 0;

    static constexpr std::size_t MaxLineBytes = 4000;
    static constexpr std::size_t MaxBytes = 64'000;
    static constexpr std::size_t MaxLines = 500;

    static RowText of(std::string_view raw);
};

using RowTextPointer = std::shared_ptr<const RowText>;

/// All that the list may show of an event.
struct EventText {
    RowTextPointer raw;
    RowTextPointer message; ///< With its stack trace. The raw text, if the event has no header.
    QString otherFields; ///< `route=/cart status=200`: what neither the message nor a cell says.
    QStringList cells; ///< For the chosen columns, ready to be painted.
};

/// The text of the rows around the page, read in the background.
class RowCache : public QObject {
    Q_OBJECT

public:
    /// Keeps what is still true of `log`.
    void setLog(const LogPointer &log, const LogFieldsPointer &fields);

    /// The fields to read into EventText::cells.
    void setColumns(const QStringList &names);
    const QStringList &columns() const { return m_columns; }
    /// The characters in the longest cell of a column that has been read.
    qsizetype longestCell(qsizetype column) const { return m_longestCells[column]; }

    /// Null until it has been fetched.
    const EventText *text(EventNumber event) const;

    /// Reads what is missing of the rows from `first` up to `end`, which may reach past the ends of
    /// the list. Other rows may be forgotten.
    void fetch(const EventList &list, Row first, Row end);

signals:
    void fetched();
    /// An event is no longer in its file as it was.
    void failed(const QString &reason);

private:
    struct Batch;

    void store(const Log &log, const Batch &batch);

    LogPointer m_log;
    LogFieldsPointer m_fields;
    QStringList m_columns;
    std::vector<qsizetype> m_longestCells;
    std::unordered_map<EventNumber, EventText> m_texts;
    std::vector<EventNumber> m_requested;
    Job m_job;
};

} // namespace thresher
