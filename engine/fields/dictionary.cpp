#include "fields/dictionary.h"

#include "shape/hash.h"
#include "values/quantity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace thresher {
namespace {

/// A dictionary of longer values is full sooner.
constexpr std::size_t BytesPerValue = 128;

// What a full dictionary still takes: one value in so many as a sample, and one that fills this
// much of its batch. Each kind may add a quarter to the capacity, so that a sample lasts for 64
// times the capacity.
constexpr std::uint32_t ValuesPerSample = 256;
constexpr std::uint64_t EventsPerFrequentValue = 128;
constexpr std::uint32_t LeastFrequentCount = 8;
constexpr std::size_t ReserveShare = 4;

double toThreeDigits(double number)
{
    if (!std::isnormal(number))
        return 0;
    const double step = std::pow(10.0, std::floor(std::log10(std::abs(number))) - 2);
    return std::round(number / step) * step;
}

} // namespace

std::uint32_t TextSet::add(std::string_view text, std::uint64_t hash)
{
    const auto [entry, isNew] = m_indexOfHash.try_emplace(hash, size());
    if (isNew)
        m_ends.push_back(m_bytes.append(text).size());
    return entry->second;
}

std::optional<std::uint32_t> TextSet::find(std::uint64_t hash) const
{
    const auto entry = m_indexOfHash.find(hash);
    return entry == m_indexOfHash.end() ? std::nullopt : std::optional(entry->second);
}

void TextSet::clear()
{
    m_indexOfHash.clear();
    m_indexOfHash.reserve(m_ends.size());
    m_bytes.clear();
    m_ends.clear();
}

std::uint32_t ValueBatch::add(std::string_view value)
{
    const std::uint64_t hash = hashOf(value);
    const std::uint32_t index = m_texts.add(value, hash);
    if (index == m_counts.size()) {
        m_hashes.push_back(hash);
        m_counts.push_back(0);
    }
    ++m_counts[index];
    return index;
}

void ValueBatch::clear()
{
    m_texts.clear();
    m_hashes.clear();
    m_counts.clear();
}

Dictionary::Dictionary(std::string_view name, std::size_t capacity)
    : m_unit(unitInName(name))
    , m_capacity(capacity)
{
}

std::vector<Code> Dictionary::take(const ValueBatch &batch)
{
    std::vector<Code> codes(batch.m_counts.size(), UnlistedValue);
    for (std::uint32_t index = 0; index < codes.size(); ++index) {
        const std::string_view text = batch.m_texts.at(index);
        if (const std::optional<std::uint32_t> known = m_texts.find(batch.m_hashes[index]))
            codes[index] = *known + FirstValue;
        else if (m_texts.size() < m_room && m_texts.byteCount() < m_capacity * BytesPerValue)
            codes[index] = add(text, batch.m_hashes[index], {readValue(text, m_unit), 1});
        else
            m_isComplete = false;
    }
    if (!isComplete())
        takeOverflow(batch, codes);
    return codes;
}

void Dictionary::takeOverflow(const ValueBatch &batch, std::vector<Code> &codes)
{
    std::vector<std::pair<TypedValue, std::uint32_t>> left;
    for (std::uint32_t index = 0; index < codes.size(); ++index) {
        if (codes[index] == UnlistedValue)
            left.emplace_back(readValue(batch.m_texts.at(index), m_unit), index);
    }
    for (const auto &[value, index] : left) {
        if (value.type != FieldType::Text) {
            auto &[least, greatest] =
                m_extremes.try_emplace(value.type, value.number, value.number).first->second;
            least = std::min(least, value.number);
            greatest = std::max(greatest, value.number);
        }
    }

    const std::uint64_t events = std::reduce(batch.m_counts.begin(), batch.m_counts.end());
    const auto frequent =
        std::max<std::uint64_t>(LeastFrequentCount, events / EventsPerFrequentValue);
    const auto reserve = [this](std::size_t &used) {
        return m_texts.byteCount() < 2 * m_capacity * BytesPerValue
               && used++ < m_capacity / ReserveShare;
    };
    for (const auto &[value, index] : left) {
        const std::uint64_t hash = batch.m_hashes[index];
        const bool isExtreme = value.type != FieldType::Text
                               && (value.number == m_extremes[value.type].first
                                   || value.number == m_extremes[value.type].second);
        if ((batch.m_counts[index] >= frequent || isExtreme) && reserve(m_frequentCount))
            codes[index] = add(batch.m_texts.at(index), hash, {value, 1});
        else if (hash % ValuesPerSample == 0 && reserve(m_sampleCount))
            codes[index] = add(batch.m_texts.at(index), hash, {value, ValuesPerSample});
        else if (isNumeric(value.type))
            codes[index] = takeRounded(value);
    }
}

Code Dictionary::takeRounded(const TypedValue &value)
{
    const TypedValue rounded{toThreeDigits(value.number), value.type};
    const std::string text = spellNumber(rounded.number, rounded.type);
    // The hash differs from that of the same number as a log writes it.
    const std::uint64_t hash = ~hashOf(text) + static_cast<std::uint64_t>(value.type);
    const std::optional<std::uint32_t> known = m_texts.find(hash);
    return known ? *known + FirstValue : add(text, hash, {rounded, 0});
}

Code Dictionary::add(std::string_view text, std::uint64_t hash, const Entry &entry)
{
    m_entries.push_back(entry);
    return m_texts.add(text, hash) + FirstValue;
}

std::optional<Code> Dictionary::find(std::string_view text) const
{
    const std::optional<std::uint32_t> index = m_texts.find(hashOf(text));
    return index ? std::optional(*index + FirstValue) : std::nullopt;
}

std::vector<Code> ValueCounter::take(const ValueBatch &batch)
{
    std::vector<Code> codes = dictionary.take(batch);
    counts.resize(dictionary.codeLimit());
    for (std::size_t index = 0; index < codes.size(); ++index)
        counts[codes[index]] += batch.counts()[index];
    return codes;
}

std::vector<Code> ValueBudget::take(ValueCounter &counter, const ValueBatch &batch)
{
    constexpr std::size_t ValuesOfAnyField = 2048;
    if (m_left == 0)
        counter.dictionary.limitTo(ValuesOfAnyField);
    const Code before = counter.dictionary.codeLimit();
    std::vector<Code> codes = counter.take(batch);
    spend(counter.dictionary.codeLimit() - before);
    return codes;
}

} // namespace thresher
