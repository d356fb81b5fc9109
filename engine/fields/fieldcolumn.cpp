#include "fields/fieldcolumn.h"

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

NumbersByKey::NumbersByKey(const FieldColumn &column, std::size_t keyCount)
    : m_column(column)
    , m_keyCount(keyCount)
    , m_codeLimit(column.dictionary().codeLimit())
{
    // Counting in a table is several times as fast as hashing. This one has 32 MB.
    constexpr std::size_t MostCells = 1 << 22;
    if (keyCount * m_codeLimit <= MostCells)
        m_counts.resize(keyCount * m_codeLimit);
}

void NumbersByKey::absorb(const NumbersByKey &other)
{
    std::ranges::transform(m_counts, other.m_counts, m_counts.begin(), std::plus());
    for (const auto &[key, distribution] : other.m_distributions)
        m_distributions[key].absorb(distribution);
}

std::vector<NumberSummary> NumbersByKey::summaries() const
{
    std::vector<NumberSummary> summaries(m_keyCount);
    for (const auto &[key, distribution] : m_distributions)
        summaries[key] = distribution.summary();

    std::vector<NumberCount> numbers;
    for (std::size_t key = 0; key * m_codeLimit < m_counts.size(); ++key) {
        numbers.clear();
        for (Code code = FirstValue; code < m_codeLimit; ++code) {
            if (const std::uint64_t count = m_counts[key * m_codeLimit + code];
                count > 0 && m_column.numberOf(code))
                numbers.push_back({*m_column.numberOf(code), count});
        }
        std::ranges::sort(numbers, {}, &NumberCount::number);
        summaries[key] = summarizeNumbers(numbers);
    }
    for (NumberSummary &summary : summaries)
        summary.isEstimate |= !m_column.dictionary().isComplete();
    return summaries;
}

} // namespace thresher
