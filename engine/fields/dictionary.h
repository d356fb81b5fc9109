#pragma once

#include "fields/fieldtype.h"

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <vector>

namespace thresher {

/// Distinct texts, numbered from 0 in the order of their arrival. Each is known by its hash.
class TextSet {
public:
    std::uint32_t add(std::string_view text, std::uint64_t hash);
    std::optional<std::uint32_t> find(std::uint64_t hash) const;
    void clear();

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_ends.size()); }
    std::size_t byteCount() const { return m_bytes.size(); }
    std::string_view at(std::uint32_t index) const
    {
        const std::size_t start = index == 0 ? 0 : m_ends[index - 1];
        return {m_bytes.data() + start, m_ends[index] - start};
    }

private:
    absl::flat_hash_map<std::uint64_t, std::uint32_t> m_indexOfHash;
    std::string m_bytes;
    std::vector<std::size_t> m_ends;
};

/// The values of one field in a few thousand events, which one thread gathers for a Dictionary.
class ValueBatch {
public:
    /// Returns the value's number within the batch.
    std::uint32_t add(std::string_view value);
    void clear();

    const std::vector<std::uint32_t> &counts() const { return m_counts; }

private:
    friend class Dictionary;

    TextSet m_texts;
    std::vector<std::uint64_t> m_hashes;
    std::vector<std::uint32_t> m_counts;
};

/// Stands for a value of one field.
using Code = std::uint32_t;

/// The event does not have the field.
constexpr Code NoValue = 0;
/// The event has a value for which the dictionary had no room.
constexpr Code UnlistedValue = 1;
constexpr Code FirstValue = 2;

/// The distinct values of a field, each with its code and its type, in bounded memory.
///
/// Until it is full, every value gets a code, in order of arrival. From then on only these do: one
/// that is frequent in its batch, the least and the greatest, and a sample for estimating how many
/// there are. Any other number gets the code of a number within 0.5% of it.
class Dictionary {
public:
    static constexpr std::size_t UsualCapacity = 1'000'000;

    /// `name` may tell the unit of bare numbers, as `took_ms` does.
    explicit Dictionary(std::string_view name = {}, std::size_t capacity = UsualCapacity);

    /// The code for each of the batch's values.
    std::vector<Code> take(const ValueBatch &batch);

    /// Makes it full sooner.
    void limitTo(std::size_t values) { m_room = std::min(m_room, values); }

    /// Whether it would have listed more values but for limitTo().
    bool wasCutShort() const { return !m_isComplete && m_room < m_capacity; }

    /// Above every code.
    Code codeLimit() const { return static_cast<Code>(m_entries.size()); }

    /// Empty below FirstValue.
    std::string_view text(Code code) const
    {
        return code < FirstValue ? std::string_view() : m_texts.at(code - FirstValue);
    }
    const TypedValue &value(Code code) const { return m_entries[code].value; }
    std::optional<Code> find(std::string_view text) const;

    /// Whether the code stands for text() exactly, and not for several values.
    bool isExact(Code code) const { return m_entries[code].standsFor > 0; }

    /// For how many distinct values a code counts in an estimate. 1 until the dictionary is full.
    std::uint32_t weight(Code code) const { return m_entries[code].standsFor; }

    /// Whether it never ran out of room.
    bool isComplete() const { return m_isComplete; }

private:
    struct Entry {
        TypedValue value;
        std::uint32_t standsFor = 0;
    };

    Code add(std::string_view text, std::uint64_t hash, const Entry &entry);
    void takeOverflow(const ValueBatch &batch, std::vector<Code> &codes);
    Code takeRounded(const TypedValue &value);

    std::string m_unit;
    std::size_t m_capacity;
    std::size_t m_room = m_capacity;
    TextSet m_texts;
    std::vector<Entry> m_entries{FirstValue};
    bool m_isComplete = true;
    std::size_t m_frequentCount = 0;
    std::size_t m_sampleCount = 0;
    /// The least and the greatest number of each type that came when it was full.
    absl::flat_hash_map<FieldType, std::pair<double, double>> m_extremes;
};

/// Counts the values of one field.
struct ValueCounter {
    Dictionary dictionary;
    std::vector<std::uint64_t> counts; ///< By code.

    /// Returns the code for each of the batch's values.
    std::vector<Code> take(const ValueBatch &batch);
};

/// Bounds the memory of many fields together. A log can have hundreds that are full of ids.
class ValueBudget {
public:
    static constexpr std::size_t UsualValues = 3'000'000;

    explicit ValueBudget(std::size_t values = UsualValues)
        : m_left(values)
    {
    }

    /// As ValueCounter::take(). Once the budget is spent, a dictionary is full at a few thousand.
    std::vector<Code> take(ValueCounter &counter, const ValueBatch &batch);

    void spend(std::size_t values) { m_left -= std::min(values, m_left); }

private:
    std::size_t m_left;
};

} // namespace thresher
