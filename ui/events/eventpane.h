#pragma once

#include "fields/logfields.h"

#include <QWidget>

#include <optional>

class QAction;

namespace thresher {

class Bookmarks;
class SavedSearches;

/// Where events are read: a list of some events of a log, the whole log around any one of them,
/// the trail of an id, a find bar, bookmarks and the current event's fields. It reads in the
/// background only.
class EventPane : public QWidget {
    Q_OBJECT
    Q_PROPERTY(bool wrapsLines READ wrapsLines WRITE setWrapsLines)
    Q_PROPERTY(bool showsFields READ showsFields WRITE setShowsFields)
    Q_PROPERTY(int zoom READ zoom WRITE setZoom)

public:
    /// `bookmarks` must outlive it.
    explicit EventPane(Bookmarks &bookmarks, QWidget *parent = nullptr);
    ~EventPane() override;

    /// Lists `events` of `log`. Null `events` are all of them, and a null `log` empties the pane.
    /// While the log has the same sources, the current event stays if it is
    /// among `events`. A list that was only narrowed goes on from the nearest event, and any
    /// other starts at its top. The log's `fields`, if they are at hand, save it work. The
    /// `folded` events lie between the listed ones, and a fold stands for each run of them.
    void setEvents(LogPointer log, EventSetPointer events, LogFieldsPointer fields = {},
                   EventSetPointer folded = {});

    /// The fields that the list shows between an event's level and its message.
    QStringList columns() const;
    void setColumns(const QStringList &names);
    void toggleColumn(const QString &name);

    /// Plain text above the list that says which events these are, such as "Cluster 12".
    void setTitle(const QString &title);

    /// While it is on, an empty list says that its events may yet come.
    void setLoading(bool isLoading);

    /// Marks the filter's hits in the text.
    void setSearchFilter(const Filter &filter);

    /// Colours what the highlighted ones find, from now on. They must outlive the pane.
    void useSavedSearches(SavedSearches &searches);

    /// How many events of the same source are shown, dimmed, on either side of each listed one.
    /// With any, setEvents() takes effect once they have been found.
    int neighbourCount() const;
    void setNeighbourCount(int count);

    /// While it is on, a list that is scrolled to its end stays there as events are added.
    /// Switching it on goes to the end.
    void setFollowing(bool following);

    std::optional<EventNumber> currentEvent() const;

    /// Makes `event` current: in what is shown if it is there, and otherwise in the whole log.
    void goToEvent(EventNumber event);

    /// Goes to the nearest of the events that are shown.
    void goToTime(Timestamp time);

    /// Whether the whole log is shown around an event, in place of the list.
    bool showsContext() const;

    /// The pane's actions for the window's menus, separators included. Their shortcuts work
    /// throughout the window, apart from Copy, Select All and Enter, which need the pane's focus.
    QList<QAction *> editActions() const; ///< Copy, select, find.
    QList<QAction *> goActions() const; ///< Context, id, line or time, errors, bookmarks.
    QList<QAction *> viewActions() const; ///< Raw text, wrap, fields, text size.
    QList<QAction *> fieldActions() const; ///< For the current field of the current event.
    QAction *clearColumnsAction() const;

    /// Whether events are shown as they were written, in the place of their times and messages.
    bool showsRaw() const;
    void setShowsRaw(bool shows);

    bool wrapsLines() const;
    void setWrapsLines(bool wraps);
    bool showsFields() const;
    void setShowsFields(bool shows);
    /// Points added to the size of the text.
    int zoom() const;
    void setZoom(int zoom);

signals:
    /// See currentEvent().
    void currentEventChanged();

    /// The reader has come to another time: that of the current event while it is in sight, and
    /// otherwise that of the top row.
    void timeReached(thresher::Timestamp time);

    void columnsChanged();

    /// The user asks for `term`, such as `host="db 1"`, to be added to the search.
    void filterRequested(const QString &term);

    /// The user asks for the log to be read again, because its file has changed.
    void reloadRequested();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace thresher
