#include "events/copying.h"

#include "core/text.h"
#include "core/tr.h"
#include "log/eventreader.h"
#include "theme/localized.h"

namespace thresher {

namespace {

constexpr std::uint64_t MaxCopyBytes = 100'000'000;
static_assert(MaxCopyBytes > MaxEventSize);

/// The selected rows, as runs from one row up to another.
std::vector<std::pair<Row, Row>> selectedRuns(const EventList &list, const Cursor &cursor)
{
    std::vector<std::pair<Row, Row>> runs;
    if (list.trail()) {
        for (Row row = 0; row < list.size(); ++row) {
            if (cursor.isSelected(list.at(row)))
                runs.emplace_back(row, row + 1);
        }
    } else {
        for (const Cursor::Range &range : cursor.selection())
            runs.emplace_back(list.rowOf(range.first), list.rowOf(range.last + 1));
    }
    return runs;
}

Result<std::vector<EventNumber>> selectedEvents(const EventList &list, const Cursor &cursor)
{
    std::vector<EventNumber> events;
    std::uint64_t bytes = 0;
    for (const auto &[first, end] : selectedRuns(list, cursor)) {
        for (Row row = first; row < end; ++row) {
            events.push_back(list.at(row));
            bytes += list.log()->events.record(events.back()).size;
            if (bytes > MaxCopyBytes) {
                return failure(Tr::tr("More than %1 cannot be copied. Export the events instead.")
                                   .arg(sizeText(MaxCopyBytes)));
            }
        }
    }
    return events;
}

std::string fenced(const std::string &text)
{
    std::size_t longestRun = 2;
    std::size_t run = 0;
    for (const char character : text) {
        run = character == '`' ? run + 1 : 0;
        longestRun = std::max(longestRun, run);
    }
    const std::string fence(longestRun + 1, '`');
    return fence + "text\n" + text + '\n' + fence + '\n';
}

} // namespace

Result<QString> textToCopy(const EventList &list, const Cursor &cursor, CopyFormat format,
                           const Progress &progress)
{
    ASSIGN_OR_RETURN(const std::vector<EventNumber> events, selectedEvents(list, cursor));
    EventReader reader(*list.log());
    std::string text;
    for (std::size_t index = 0; index < events.size(); ++index) {
        RETURN_IF_ERROR(progress.report({index, events.size()}));
        ASSIGN_OR_RETURN(const EventView event, reader.read(events[index]));
        text.append(index == 0 ? "" : "\n").append(event.raw());
    }
    return toQString(format == CopyFormat::Markdown ? fenced(text) : text);
}

} // namespace thresher
