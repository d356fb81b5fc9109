#pragma once

#include "fields/summary.h"
#include "log/slices.h"

#include <deque>
#include <variant>

namespace thresher {

/// The value of one field in each event of a log, as a code in its dictionary. It is immutable, and
/// takes 1 to 4 bytes for each event, or 3 to 6 for each that has the field where few do.
class FieldColumn {
public:
    static constexpr EventNumber ChunkSize = 8192;

    /// The codes of ChunkSize events.
    class Chunk {
    public:
        /// `places` ascend, and say which of the chunk's events the codes are for.
        Chunk(std::span<const std::uint16_t> places, std::span<const Code> codes);

    private:
        friend class FieldColumn;

        std::vector<std::uint16_t> m_places; ///< Empty if there is a code for every event.
        std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<Code>>
            m_codes;
    };

    /// Null where no event has the field. Those at the end may be missing.
    using Chunks = std::vector<std::shared_ptr<const Chunk>>;

    FieldColumn(std::string name, ValueCounter values, Chunks chunks);

    const std::string &name() const { return m_name; }
    /// Judged by the whole log, so it is the same under every filter.
    FieldType type() const { return m_type; }
    const Dictionary &dictionary() const { return m_values.dictionary; }
    /// The events of the whole log for each code, and 0 for NoValue.
    const std::vector<std::uint64_t> &counts() const { return m_values.counts; }
    const Chunks &chunks() const { return m_chunks; }

    /// NoValue if the event lacks the field. For many events, forEach() is several times faster.
    Code codeOf(EventNumber event) const;

    /// In unitOf() the type. Empty for a stray, for NoValue, and in a field that is not numeric.
    std::optional<double> numberOf(Code code) const
    {
        const TypedValue &value = dictionary().value(code);
        return isNumeric(m_type) && value.fits(m_type) ? std::optional(value.number) : std::nullopt;
    }

    /// Calls `visit` with each member that has the field and with its code, in order.
    template <typename Visit>
    void forEach(const EventSet &events, Visit visit) const
    {
        forEach(Slice{&events, 0, events.words().size()}, visit);
    }

    template <typename Visit>
    void forEach(const Slice &slice, Visit visit) const
    {
        for (std::size_t word = slice.firstWord; word < slice.endWord;) {
            const std::size_t index = word / ChunkWords;
            const Slice part{slice.events, word, std::min(slice.endWord, (index + 1) * ChunkWords)};
            if (const Chunk *chunk = index < m_chunks.size() ? m_chunks[index].get() : nullptr) {
                std::visit(
                    [&](const auto &codes) { forEachIn(part, chunk->m_places, codes, visit); },
                    chunk->m_codes);
            }
            word = part.endWord;
        }
    }

    /// The members of `events` for each code, and 0 for NoValue. `threads` is 0 for one a core.
    [[nodiscard]] Result<std::vector<std::uint64_t>>
    countCodes(const EventSet &events, int threads = 0, const Progress &progress = {}) const;

private:
    static constexpr std::size_t ChunkWords = ChunkSize / EventSet::WordBits;

    template <typename Codes, typename Visit>
    static void forEachIn(const Slice &part, const std::vector<std::uint16_t> &places,
                          const Codes &codes, Visit &visit)
    {
        const EventNumber first = part.firstWord / ChunkWords * ChunkSize;
        if (places.empty()) {
            part.forEach([&](EventNumber event) {
                if (const Code code = codes[event - first]; code != NoValue)
                    visit(event, code);
            });
            return;
        }
        for (std::size_t at = 0; at < places.size(); ++at) {
            const EventNumber event = first + places[at];
            const std::size_t word = event / EventSet::WordBits;
            if (word >= part.firstWord && word < part.endWord && part.events->contains(event))
                visit(event, Code{codes[at]});
        }
    }

    std::string m_name;
    ValueCounter m_values;
    Chunks m_chunks;
    FieldType m_type;
};

using FieldColumnPointer = std::shared_ptr<const FieldColumn>;

/// One thread's part of summarizeNumbersBy().
class NumbersByKey {
public:
    NumbersByKey(const FieldColumn &column, std::size_t keyCount);

    void add(std::size_t key, Code code)
    {
        if (!m_counts.empty())
            ++m_counts[key * m_codeLimit + code];
        else if (const std::optional<double> number = m_column.numberOf(code))
            m_distributions[key].add(*number);
    }

    void absorb(const NumbersByKey &other);
    std::vector<NumberSummary> summaries() const;

private:
    const FieldColumn &m_column;
    std::size_t m_keyCount;
    std::size_t m_codeLimit;
    std::vector<std::uint64_t> m_counts; ///< For each key and code, unless those are too many.
    absl::flat_hash_map<std::size_t, Distribution> m_distributions;
};

/// The figures of a numeric column for each of `keyCount` kinds of event. Each thread has a copy of
/// `keyOf`, which gives `keyCount` or more for an event that is to be left out.
template <typename KeyOf>
[[nodiscard]] Result<std::vector<NumberSummary>>
summarizeNumbersBy(const FieldColumn &column, const EventSet &events, std::size_t keyCount,
                   const KeyOf &keyOf, int threads = 0, const Progress &progress = {})
{
    std::deque<NumbersByKey> parts;
    const auto createVisitor = [&]() -> SliceVisitor {
        return [&, &part = parts.emplace_back(column, keyCount),
                keyOf = keyOf](const Slice &slice) mutable {
            column.forEach(slice, [&](EventNumber event, Code code) {
                if (const std::size_t key = keyOf(event); key < keyCount)
                    part.add(key, code);
            });
            return Result<>();
        };
    };
    RETURN_IF_ERROR(forEachSlice(events, threads, createVisitor, progress));
    for (; parts.size() > 1; parts.pop_back())
        parts.front().absorb(parts.back());
    return parts.front().summaries();
}

} // namespace thresher
