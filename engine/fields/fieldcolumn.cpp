#include "fields/fieldcolumn.h"

#include <deque>

namespace thresher {
namespace {

/// Below one event in so many, a list of places is smaller than a code for each event.
constexpr std::size_t SparseShare = 4;

template <typename Stored>
std::vector<Stored> storedCodes(std::span<const std::uint16_t> places, std::span<const Code> codes,
                                bool isSparse)
{
    std::vector<Stored> stored(isSparse ? codes.size() : FieldColumn::ChunkSize);
    for (std::size_t at = 0; at < codes.size(); ++at)
        stored[isSparse ? at : places[at]] = static_cast<Stored>(codes[at]);
    return stored;
}

} // namespace

FieldColumn::Chunk::Chunk(std::span<const std::uint16_t> places, std::span<const Code> codes)
{
    const bool isSparse = places.size() * SparseShare < ChunkSize;
    if (isSparse)
        m_places.assign(places.begin(), places.end());
    const Code greatest = std::ranges::max(codes);
    if (greatest <= UINT8_MAX)
        m_codes = storedCodes<std::uint8_t>(places, codes, isSparse);
    else if (greatest <= UINT16_MAX)
        m_codes = storedCodes<std::uint16_t>(places, codes, isSparse);
    else
        m_codes = storedCodes<Code>(places, codes, isSparse);
}

FieldColumn::FieldColumn(std::string name, ValueCounter values, Chunks chunks)
    : m_name(std::move(name))
    , m_values(std::move(values))
    , m_chunks(std::move(chunks))
    , m_type(typeOfValues(m_values.dictionary, m_values.counts))
{
    m_values.counts.resize(dictionary().codeLimit());
}

Code FieldColumn::codeOf(EventNumber event) const
{
    const std::size_t index = event / ChunkSize;
    if (index >= m_chunks.size() || !m_chunks[index])
        return NoValue;
    const Chunk &chunk = *m_chunks[index];
    std::size_t at = event % ChunkSize;
    if (!chunk.m_places.empty()) {
        const auto place = std::ranges::lower_bound(chunk.m_places, at);
        if (place == chunk.m_places.end() || *place != at)
            return NoValue;
        at = place - chunk.m_places.begin();
    }
    return std::visit([at](const auto &codes) -> Code { return codes[at]; }, chunk.m_codes);
}

Result<std::vector<std::uint64_t>> FieldColumn::countCodes(const EventSet &events, int threads,
                                                           const Progress &progress) const
{
    std::deque<std::vector<std::uint64_t>> parts;
    const auto createVisitor = [&]() -> SliceVisitor {
        return [this, part = parts.emplace_back(counts().size()).data()](const Slice &slice) {
            forEach(slice, [part](EventNumber, Code code) { ++part[code]; });
            return Result<>();
        };
    };
    RETURN_IF_ERROR(forEachSlice(events, threads, createVisitor, progress));
    for (; parts.size() > 1; parts.pop_back())
        std::ranges::transform(parts.front(), parts.back(), parts.front().begin(), std::plus());
    return std::move(parts.front());
}

Result<std::vector<NumberSummary>>
summarizeNumbersBy(const FieldColumn &column, const EventSet &events, std::size_t keyCount,
                   const std::function<std::size_t(EventNumber)> &keyOf, int threads,
                   const Progress &progress)
{
    using Distributions = absl::flat_hash_map<std::size_t, Distribution>;
    std::deque<Distributions> parts;
    const auto createVisitor = [&]() -> SliceVisitor {
        return [&, keyOf, &part = parts.emplace_back()](const Slice &slice) {
            column.forEach(slice, [&](EventNumber event, Code code) {
                const std::optional<double> number = column.numberOf(code);
                if (const std::size_t key = number ? keyOf(event) : keyCount; key < keyCount)
                    part[key].add(*number);
            });
            return Result<>();
        };
    };
    RETURN_IF_ERROR(forEachSlice(events, threads, createVisitor, progress));
    for (; parts.size() > 1; parts.pop_back()) {
        for (const auto &[key, distribution] : parts.back())
            parts.front()[key].absorb(distribution);
    }

    std::vector<NumberSummary> summaries(keyCount);
    for (const auto &[key, distribution] : parts.front()) {
        summaries[key] = distribution.summary();
        summaries[key].isEstimate |= !column.dictionary().isComplete();
    }
    return summaries;
}

} // namespace thresher
