#include "analysis/varyingfields.h"

#include "log/eventreader.h"
#include "log/selection.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {

namespace {

constexpr std::uint64_t MostSampledEvents = 300;

/// Past this, a list of names is no help.
constexpr std::size_t MostWatchedFields = 200;

struct WatchedField {
    std::string firstValue;
    std::size_t place = 0; ///< In the order of appearance.
    std::uint64_t lastRow = 0;
    std::uint64_t sameValues = 1;
};

} // namespace

Result<VaryingFields> findVaryingFields(const Log &log, const EventSet &within,
                                        const Grouping &grouping, GroupIndex group,
                                        const Progress &progress)
{
    const EventSet events = eventsOfGroups(log, within, grouping, std::span(&group, 1));
    const std::uint64_t sampled = std::min(events.size(), MostSampledEvents);
    absl::flat_hash_map<std::string, WatchedField> watched;
    EventReader reader(log);
    for (std::uint64_t row = 0; row < sampled; ++row) {
        RETURN_IF_ERROR(progress.report({row, sampled}));
        ASSIGN_OR_RETURN(const EventView event,
                         reader.read(events.at(row * events.size() / sampled)));
        for (const Field &field : event.fields()) {
            const auto known = watched.find(std::string(field.name));
            if (known == watched.end()) {
                if (watched.size() < MostWatchedFields && !hidesField(field.name))
                    watched.emplace(field.name,
                                    WatchedField{std::string(field.value), watched.size(), row});
            } else if (std::exchange(known->second.lastRow, row) != row
                       && known->second.firstValue == field.value) {
                ++known->second.sameValues;
            }
        }
    }

    VaryingFields found{std::vector<std::string>(watched.size()), sampled < events.size()};
    for (const auto &[name, field] : watched) {
        if (field.sameValues < sampled)
            found.names[field.place] = name;
    }
    std::erase(found.names, std::string());
    return found;
}

} // namespace thresher
