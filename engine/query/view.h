#pragma once

#include "fields/messagefields.h"

#include <memory>
#include <optional>
#include <vector>

namespace thresher {

class CommandLine;
class ViewContext;
struct Query;
struct Table;

/// One question that can be asked of a log: a tab of the window, a command of `thresh`, or both.
/// A view has no state. What is worth keeping between queries goes into ViewContext::cache().
class View {
public:
    /// It never changes, and is never translated.
    virtual QString name() const = 0;
    virtual QString title() const = 0;
    /// The key that shows its tab, or 0.
    virtual char key() const { return 0; }
    /// Whether its first row is the answer to a question, and so the one to start at.
    virtual bool ranksByImportance() const { return false; }
    /// Whether it takes too long to be run for the number on its tab alone.
    virtual bool isCostly() const { return false; }
    /// Whether it needs the events themselves, and not only their census.
    virtual bool readsEvents(const Query &) const { return false; }

    /// The fields that its tap reads, so that the scan can find those that are slots.
    virtual WantedFields wantedFields(const Query &) const { return {}; }
    /// Null, or what answers the query while the log is scanned, in the place of a census.
    virtual std::shared_ptr<EventTap> createTap(const Query &) const { return {}; }

    [[nodiscard]] virtual Result<std::shared_ptr<const Table>>
    table(ViewContext &context) const = 0;

    /// The number on its tab. Empty while there is nothing to ask.
    [[nodiscard]] virtual Result<std::optional<std::size_t>> count(ViewContext &context) const = 0;

    /// Adds the command, and those of its options that are not for reading or filtering.
    virtual void spell(const Query &query, CommandLine &line) const = 0;

protected:
    ~View() = default;
};

// Each is defined in a file of its own in views/.
extern const View *const ClustersView;
extern const View *const RareView;
extern const View *const TemplatesView;
extern const View *const ChangesView;
extern const View *const EventsView;
extern const View *const FieldsView;
extern const View *const StatsView;
extern const View *const ExplainView;
extern const View *const IncidentsView;

/// Those whose rows are clusters or templates.
inline std::vector<const View *> groupViews()
{
    return {ClustersView, RareView, TemplatesView, ChangesView};
}

/// The window's tabs, in order.
inline std::vector<const View *> tabViews()
{
    std::vector<const View *> views = groupViews();
    views.push_back(ExplainView);
    return views;
}

} // namespace thresher
