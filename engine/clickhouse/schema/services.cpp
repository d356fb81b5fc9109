#include "clickhouse/schema/services.h"

#include "core/tr.h"
#include "log/eventreader.h"

#include <map>
#include <ranges>

namespace thresher::clickhouse {

namespace {

constexpr std::uint64_t MostEvents = 100'000;
constexpr std::size_t MostFields = 100;
constexpr std::uint64_t MostBytes = std::uint64_t{32} << 20;

/// Neighbours are sampled together, to show what deltas and repeats would save.
constexpr EventNumber RunLength = 8 * EventSet::WordBits;

EventSet sampledEvents(const Log &log)
{
    std::uint64_t bytes = 0;
    for (const Source &source : log.sources)
        bytes += source.size;
    const EventNumber count = log.events.size();
    const std::uint64_t stride = std::max(count / MostEvents, bytes / MostBytes) + 1;

    std::vector<std::uint64_t> words = EventSet::range(0, count).words();
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (word * EventSet::WordBits / RunLength % stride != 0)
            words[word] = 0;
    }
    return EventSet(std::move(words));
}

/// A value that was decoded is no view into the event, and is looked for just after its key.
std::size_t offsetOf(const Field &field, std::string_view raw, std::size_t from)
{
    constexpr std::size_t LongestSeparator = 4;
    if (std::greater_equal()(field.value.data(), raw.data() + from)
        && std::less_equal()(field.value.data() + field.value.size(), raw.data() + raw.size()))
        return field.value.data() - raw.data();

    const std::string_view key = field.name.substr(field.name.rfind('.') + 1);
    const std::size_t keyOffset = raw.find(key, from);
    if (keyOffset == raw.npos)
        return raw.npos;
    const std::size_t keyEnd = keyOffset + key.size();
    return raw.substr(0, keyEnd + LongestSeparator + field.value.size()).find(field.value, keyEnd);
}

SampledLine lineOf(const EventView &event)
{
    SampledLine line{std::string(event.raw()), event.time()};
    std::size_t from = 0;
    for (const Field &field : event.fields() | std::views::take(MostFields)) {
        const std::size_t offset = offsetOf(field, event.raw(), from);
        if (offset != std::string_view::npos && !field.value.empty()) {
            line.fields.push_back({std::string(field.name), offset, field.value.size()});
            from = offset + field.value.size();
        }
    }
    return line;
}

} // namespace

Result<> checkServiceField(const Log &log, const QString &byField)
{
    if (byField.isEmpty() || log.fieldNames.contains(byField))
        return {};
    return usageError(Tr::tr("The log has no field %1. Its fields are: %2.")
                          .arg(byField, log.fieldNames.join(u", ")));
}

std::string_view serviceOf(const EventView &event, std::string_view byField)
{
    const std::string_view value = byField.empty() ? "" : event.field(byField).value_or("");
    // A file is the same service by whichever path it is named.
    return byField == "source" ? value.substr(value.rfind('/') + 1) : value;
}

Result<std::vector<ServiceSample>> sampleServices(const Log &log, const QString &byField,
                                                  const Progress &progress)
{
    RETURN_IF_ERROR(checkServiceField(log, byField));
    const std::string field = byField.toStdString();
    std::map<std::string, std::vector<SampledLine>> linesOf;
    const auto collect = [&](EventNumber, const EventView &event) -> Result<> {
        linesOf[std::string(serviceOf(event, field))].push_back(lineOf(event));
        return {};
    };
    RETURN_IF_ERROR(forEachEvent(log, sampledEvents(log), collect, progress));

    std::vector<ServiceSample> services;
    services.reserve(linesOf.size());
    for (auto &[name, lines] : linesOf)
        services.push_back({name, std::move(lines)});
    std::ranges::stable_sort(services, std::greater(),
                             [](const ServiceSample &service) { return service.lines.size(); });
    return services;
}

} // namespace thresher::clickhouse
