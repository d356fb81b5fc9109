#pragma once

#include "fields/catalogue.h"
#include "fields/fieldcolumn.h"
#include "fields/messagefields.h"

namespace thresher {

/// The fields of a log with Keep::Events. Nothing is read until it is asked for, and then it is
/// kept, so that a field's second use reads nothing.
///
/// Any thread may call it, but not the GUI thread: a call may read the whole log, or wait for
/// another that does. Both can be cancelled.
class LogFields {
public:
    /// It takes over the work of `earlier`, which may be null, if the log has only grown since.
    explicit LogFields(LogPointer log, const LogFields *earlier = nullptr);

    /// The same log, but EventView::field() knows the `wanted` names in the events that are read
    /// from it. With all of them, EventView::messageFields() is complete, and Log::fieldNames has
    /// the names that the samples of the shapes show.
    [[nodiscard]] Result<LogPointer> log(const WantedFields &wanted = {.isAll = true},
                                         const Progress &progress = {}) const;

    /// For any name that a search takes. It is a usage error, with the nearest names, if no event
    /// has the field.
    [[nodiscard]] Result<FieldColumnPointer> column(const std::string &name,
                                                    const Progress &progress = {}) const;

    /// Those of all fields but `time` and `message`, in order of appearance, read in one pass.
    [[nodiscard]] Result<std::vector<FieldColumnPointer>>
    columns(const Progress &progress = {}) const;

    /// All fields of `events`, or the one that is requested.
    [[nodiscard]] Result<FieldCatalogue> catalogue(const EventSet &events,
                                                   const CatalogueRequest &request = {},
                                                   const Progress &progress = {}) const;

    [[nodiscard]] Result<FieldSummary> summary(const FieldColumn &column, const EventSet &events,
                                               const Listing &listing = {},
                                               const Progress &progress = {}) const;

private:
    struct Cache;
    using Columns = std::vector<FieldColumnPointer>;

    Result<MessageFieldsPointer> withSlots(const Progress &progress) const;
    Result<Columns> read(const std::string &name, const Progress &progress) const;

    LogPointer m_log;
    std::shared_ptr<Cache> m_cache;
};

using LogFieldsPointer = std::shared_ptr<const LogFields>;

} // namespace thresher
