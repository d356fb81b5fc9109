#pragma once

#include "core/progress.h"
#include "log/eventset.h"
#include "log/log.h"
#include "platform/compiler.h"

namespace thresher {

/// The most events that a slice spans. It starts at a multiple of this.
constexpr EventNumber SliceSize = 8192;

/// The members of an EventSet that lie in some of its words.
struct Slice {
    const EventSet *events = nullptr;
    std::size_t firstWord = 0;
    std::size_t endWord = 0;

    /// Calls `visit` with each member, in order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (std::size_t word = firstWord; word < endWord; ++word) {
            for (std::uint64_t bits = events->words()[word]; bits != 0; bits &= bits - 1)
                visit(word * EventSet::WordBits + std::countr_zero(bits));
        }
    }

    /// Calls `visit` with each member, its shape, its time and its level, in order.
    template <typename Visit>
    void forEach(const EventIndex &index, Visit visit) const
    {
        for (std::size_t word = firstWord; word < endWord; ++word) {
            if (events->words()[word] == 0)
                continue;
            const EventIndex::Word shapes = index.word(word, EventIndex::ShapeColumn);
            const EventIndex::Word times = index.word(word, EventIndex::TimeColumn);
            const EventIndex::Word levels = index.word(word, EventIndex::LevelColumn);
            for (std::uint64_t bits = events->words()[word]; bits != 0; bits &= bits - 1) {
                const int at = std::countr_zero(bits);
                visit(word * EventSet::WordBits + at, static_cast<ShapeId>(shapes[at]),
                      Timestamp::fromBits(times[at]), static_cast<Level>(levels[at]));
            }
        }
    }
};

using SliceVisitor = std::function<Result<>(const Slice &)>;

/// Goes through `events` a slice at a time on `threads` threads (0: one for each core).
/// `createVisitor` is called on the calling thread, once for each of them, and a visitor gets its
/// slices in ascending order.
[[nodiscard]] Result<> forEachSlice(const EventSet &events, int threads,
                                    const std::function<SliceVisitor()> &createVisitor,
                                    const Progress &progress);

/// The bit of `event` in its word of an EventSet if `condition` holds, and otherwise 0.
inline std::uint64_t bitIf(bool condition, EventNumber event)
{
    return std::uint64_t{condition} << event % EventSet::WordBits;
}

/// The members of `within` whose value in one column of the index is one that `accepts`. It is
/// called from several threads, and for other values too.
template <typename Accepts>
[[nodiscard]] Result<EventSet> selectByColumn(const Log &log, const EventSet &within,
                                              EventIndex::Column column, Accepts accepts,
                                              const Progress &progress = {})
{
    std::vector<std::uint64_t> words = within.words();
    const auto visit = [&](const Slice &slice) {
        for (std::size_t word = slice.firstWord; word < slice.endWord; ++word) {
            if (words[word] == 0)
                continue;
            const EventIndex::Word values = log.events.word(word, column);
            std::uint64_t accepted = 0;
            THRESHER_UNROLL(8)
            for (std::size_t at = values.size(); at > 0; --at)
                accepted = 2 * accepted + (accepts(values[at - 1]) ? 1 : 0);
            words[word] &= accepted;
        }
        return Result<>();
    };
    RETURN_IF_ERROR(
        forEachSlice(within, log.settings.threads, [&] { return SliceVisitor(visit); }, progress));
    return EventSet(std::move(words));
}

} // namespace thresher
