#include "fields/stats.h"

#include "core/text.h"
#include "core/tr.h"
#include "fields/summary.h"
#include "platform/compiler.h"
#include "values/quantity.h"

#include <cstring>

namespace thresher {

/// The type is known only at the end, so until then numbers are kept apart by what they measure.
enum class NumberKind { BareZero, Bare, Durations, Sizes };

namespace {

/// A worker hands over its groups when it has so many, or each thread would hold them all.
constexpr std::size_t MostGroupsOfWorker = 1 << 16;

// A group's key is its start and then, for each value, its size and its text.
using ValueSize = std::uint32_t;
constexpr ValueSize Absent = UINT32_MAX;

template <typename Number>
Number takeFromKey(std::string_view &key)
{
    Number number{};
    std::memcpy(&number, key.data(), sizeof number);
    key.remove_prefix(sizeof number);
    return number;
}

NumberKind kindOf(FieldType type)
{
    if (type == FieldType::Duration)
        return NumberKind::Durations;
    return type == FieldType::Size ? NumberKind::Sizes : NumberKind::Bare;
}

StatsRow rowOfKey(std::string_view key)
{
    StatsRow row;
    takeFromKey<std::int64_t>(key);
    while (!key.empty()) {
        std::optional<std::string> &value = row.values.emplace_back();
        if (const auto size = takeFromKey<ValueSize>(key); size != Absent) {
            value = key.substr(0, size);
            key.remove_prefix(size);
        }
    }
    return row;
}

/// A row with its values typed, for sorting.
struct TypedRow {
    StatsRow *row;
    std::vector<TypedValue> values;
};

} // namespace

Timestamp startOfStretch(Timestamp time, std::int64_t every)
{
    if (time.isNull() || every == 0)
        return {};
    return time.withMicros(time.micros() - (time.clockMicros() % every + every) % every);
}

struct StatsGroup {
    Timestamp start;
    std::uint64_t count = 0;
    std::vector<std::pair<NumberKind, Distribution>> numbers; ///< Nearly always one.

    Distribution &numbersOf(NumberKind kind)
    {
        const auto found =
            std::ranges::find(numbers, kind, &std::pair<NumberKind, Distribution>::first);
        return (found != numbers.end() ? *found : numbers.emplace_back(kind, Distribution()))
            .second;
    }

    void absorb(const StatsGroup &other)
    {
        start = std::max(start, other.start);
        count += other.count;
        for (const auto &[kind, distribution] : other.numbers)
            numbersOf(kind).absorb(distribution);
    }

    NumberSummary summary(FieldType type) const
    {
        Distribution fitting;
        for (const auto &[kind, distribution] : numbers) {
            if (isNumeric(type) && (kind == NumberKind::BareZero || kind == kindOf(type)))
                fitting.absorb(distribution);
        }
        return fitting.summary();
    }
};

struct StatsTap::Totals {
    absl::flat_hash_map<std::string, StatsGroup> groups;
    TypeVote vote;
    std::uint64_t withValue = 0;
};

class StatsTap::Gatherer final : public Worker {
public:
    explicit Gatherer(StatsTap &tap)
        : m_request(tap.m_request)
        , m_unit(unitInName(m_request.of))
        , m_all(*tap.m_totals)
    {
    }

    void add(const EventView &event) override
    {
        StatsGroup &group =
            groupOf(event.time(), [&](std::string_view name) { return event.field(name); });
        ++group.count;
        const auto text = m_request.of.empty() ? std::nullopt : event.field(m_request.of);
        if (!text)
            return;
        const TypedValue &value = typed(*text);
        ++m_own.withValue;
        m_own.vote.add(value);
        if (isNumeric(value.type)) {
            const NumberKind kind = kindOf(value.type);
            group
                .numbersOf(kind == NumberKind::Bare && value.number == 0 ? NumberKind::BareZero
                                                                         : kind)
                .add(value.number);
        }
    }

    void addCount(const StampCount &events)
    {
        groupOf(events.time, [&](std::string_view) {
            return events.level == Level::None ? std::nullopt
                                               : std::optional(levelName(events.level));
        }).count += events.count;
    }

    void commit() override
    {
        if (m_own.groups.size() > MostGroupsOfWorker)
            finish();
    }

    void finish() override
    {
        for (auto &[key, group] : m_own.groups) {
            if (m_all.groups.size() > MaxStatsRows)
                break;
            if (const auto [entry, isNew] = m_all.groups.try_emplace(key); isNew)
                entry->second = std::move(group);
            else
                entry->second.absorb(group);
        }
        m_all.vote.absorb(m_own.vote);
        m_all.withValue += m_own.withValue;
        m_own = {};
    }

private:
    /// Durations and sizes repeat, so short texts are remembered with their values.
    const TypedValue &typed(std::string_view text)
    {
        std::uint64_t key = 1;
        for (const unsigned char c : text.substr(0, sizeof key - 1))
            key = key << 8 | c;
        auto &[known, value] = m_typed[(key * 0x9E37'79B9'7F4A'7C15 >> 32) % m_typed.size()];
        const bool isShort = text.size() < sizeof key;
        if (known != key || !isShort) {
            known = isShort ? key : 0;
            value = readValue(text, m_unit);
        }
        return value;
    }

    /// Sources may write one instant with different offsets, which still makes one stretch.
    template <typename ValueOf>
    THRESHER_FLATTEN StatsGroup &groupOf(Timestamp time, ValueOf valueOf)
    {
        const Timestamp start = startOfStretch(time, m_request.everyMicros);
        std::size_t size = 0;
        const auto append = [&](const void *bytes, std::size_t count) {
            if (m_key.size() < size + count)
                m_key.resize(2 * (size + count));
            std::copy_n(static_cast<const char *>(bytes), count, m_key.data() + size);
            size += count;
        };
        const std::int64_t micros = start.micros();
        append(&micros, sizeof micros);
        for (const std::string &name : m_request.by) {
            const std::optional<std::string_view> value = valueOf(name);
            const ValueSize valueSize = value ? static_cast<ValueSize>(value->size()) : Absent;
            append(&valueSize, sizeof valueSize);
            if (value)
                append(value->data(), value->size());
        }
        StatsGroup &group = m_own.groups[absl::string_view(m_key.data(), size)];
        group.start = std::max(group.start, start);
        return group;
    }

    const StatsRequest &m_request;
    std::string_view m_unit;
    Totals &m_all;
    Totals m_own;
    std::string m_key; ///< It only grows.
    std::array<std::pair<std::uint64_t, TypedValue>, 4096> m_typed{};
};

QStringList StatsRequest::fieldNames() const
{
    QStringList names{toQString(of)};
    std::ranges::transform(by, std::back_inserter(names), toQString);
    return names;
}

bool StatsRequest::needsOnlyStamps() const
{
    return of.empty() && std::ranges::count(by, "level") == std::ssize(by);
}

Error tooManyStatsRows(std::size_t limit)
{
    return failure(Tr::tr("There would be more rows than the limit of %L1. Group by fields with "
                          "fewer values, or by longer stretches of time.")
                       .arg(limit))
        .value();
}

void orderRows(std::vector<StatsRow> &rows, const StatsRequest &request)
{
    std::vector<TypeVote> votes(request.by.size());
    std::vector<TypedRow> typed;
    for (StatsRow &row : rows) {
        TypedRow &each = typed.emplace_back(TypedRow{&row});
        for (std::size_t index = 0; index < votes.size(); ++index)
            votes[index].add(each.values.emplace_back(readValue(row.values[index].value_or(""))),
                             row.count);
    }
    std::vector<FieldType> types;
    std::ranges::transform(votes, std::back_inserter(types), &TypeVote::winner);

    std::ranges::sort(typed, [&](const TypedRow &left, const TypedRow &right) {
        if (left.row->start != right.row->start)
            return left.row->start < right.row->start;
        if (left.row->count != right.row->count)
            return left.row->count > right.row->count;
        const auto [one, other] = std::ranges::mismatch(left.row->values, right.row->values);
        const std::size_t index = one - left.row->values.begin();
        if (index == types.size() || !*one || !*other)
            return index < types.size() && one->has_value();
        return precedes(types[index], left.values[index], **one, right.values[index], **other);
    });
    std::vector<StatsRow> ordered;
    ordered.reserve(rows.size());
    for (const TypedRow &each : typed)
        ordered.push_back(std::move(*each.row));
    rows = std::move(ordered);
}

StatsTap::StatsTap(StatsRequest request)
    : m_request(std::move(request))
    , m_totals(std::make_unique<Totals>())
{
}

StatsTap::~StatsTap() = default;

void StatsTap::restart()
{
    *m_totals = {};
}

std::unique_ptr<EventTap::Worker> StatsTap::createWorker()
{
    return std::make_unique<Gatherer>(*this);
}

void StatsTap::addCounts(std::span<const StampCount> counts)
{
    const auto gatherer = std::make_unique<Gatherer>(*this);
    for (const StampCount &events : counts)
        gatherer->addCount(events);
    gatherer->finish();
}

Result<Stats> StatsTap::result() const
{
    if (m_totals->groups.size() > MaxStatsRows)
        return tl::unexpected(tooManyStatsRows());
    Stats stats{.type = m_totals->vote.winner(), .strays = m_totals->withValue};
    for (const auto &[key, group] : m_totals->groups) {
        StatsRow &row = stats.rows.emplace_back(rowOfKey(key));
        row.start = group.start;
        row.count = group.count;
        row.numbers = group.summary(stats.type);
        stats.strays -= row.numbers.count;
    }
    orderRows(stats.rows, m_request);

    for (std::size_t index = 0; index < m_request.by.size(); ++index) {
        if (std::ranges::none_of(
                stats.rows, [&](const StatsRow &row) { return row.values[index].has_value(); }))
            stats.missingFields.push_back(m_request.by[index]);
    }
    if (!m_request.of.empty() && m_totals->withValue == 0)
        stats.missingFields.push_back(m_request.of);
    return stats;
}

} // namespace thresher
