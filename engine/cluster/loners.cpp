#include "cluster/loners.h"

#include "cluster/pairtest.h"
#include "core/pipeline.h"
#include "core/sharedprogress.h"

#include <algorithm>
#include <atomic>

namespace thresher {

namespace {

/// Marks the vectors of one list after another that have a similar one in it. It belongs to one
/// thread. Marks that others set meanwhile save it work, and do not change the result.
class ListSearch {
public:
    using Entry = PrefixLists::Entry;

    ListSearch(const PrefixLists &lists, std::span<std::atomic<bool>> marks,
               SharedProgress &progress)
        : m_lists(lists)
        , m_marks(marks)
        , m_progress(progress)
        , m_block(lists.sketches())
        , m_test(lists)
    {
    }

    Result<> search(std::size_t firstFeature, std::size_t end)
    {
        constexpr std::size_t ListsAhead = 2;
        constexpr std::size_t EntriesAhead = 32;
        for (auto feature = static_cast<FeatureNumber>(firstFeature); feature < end; ++feature) {
            if (feature + ListsAhead < end) {
                const std::span later = m_lists.listOf(feature + ListsAhead);
                for (const Entry entry : later.first(std::min(later.size(), EntriesAhead)))
                    m_lists.sketches().prepare(entry.vector);
            }
            const std::span list = m_lists.listOf(feature);
            m_entriesDone += list.size();
            if (list.size() > 1) {
                m_feature = feature;
                load(list);
                RETURN_IF_ERROR(searchLoaded());
            }
        }
        return {};
    }

private:
    /// Orders the list by depth, so that all that an entry can reach come first.
    void load(std::span<const Entry> list)
    {
        m_ends = {};
        for (const Entry entry : list) {
            m_lists.sketches().prepare(entry.vector);
            ++m_ends[entry.depth];
        }
        std::uint32_t start = 0;
        for (std::uint32_t &end : m_ends)
            start += std::exchange(end, start);
        m_entries.resize(list.size());
        m_block.reset(list.size());
        for (const Entry entry : list)
            put(m_ends[entry.depth]++, entry);
    }

    void put(std::size_t place, Entry entry)
    {
        m_entries[place] = entry;
        m_block.set(place, entry.vector);
    }

    /// An entry without a partner has met all that follow it, so they need not meet it again. One
    /// with a partner stops looking, and moves to the front, where those that follow will look.
    Result<> searchLoaded()
    {
        constexpr std::size_t WorkPerReport = 1'000'000;
        std::size_t moved = 0;
        for (std::size_t place = 0; place < m_entries.size(); ++place) {
            const Entry entry = m_entries[place];
            const auto isInReach = [&](Entry other) { return other.depth <= entry.reach(); };
            const std::span front = std::span(m_entries).first(moved);
            if (m_marks[entry.vector].load(std::memory_order_relaxed)
                || markPartner(entry.vector, place + 1, m_ends[entry.reach()])
                || markPartner(entry.vector, 0,
                               std::ranges::partition_point(front, isInReach) - front.begin())) {
                put(moved++, entry);
            }
            m_work += ExactWork / 8;
            if (m_work >= WorkPerReport) {
                m_work = 0;
                RETURN_IF_ERROR(m_progress.advance(std::exchange(m_entriesDone, 0)));
            }
        }
        return {};
    }

    bool markPartner(VectorIndex vector, std::size_t from, std::size_t end)
    {
        if (from >= end)
            return false;
        m_work += end - from;
        m_block.aim(vector);
        from = m_block.findClose(from, end);
        if (from >= end)
            return false;
        const Features features = m_lists.vectors().features(vector);
        // Vectors that are nearly similar meet in many lists, and need testing only in the first.
        m_block.aimFrom(vector, features, m_feature);
        for (; (from = m_block.findClose(from, end)) < end; ++from) {
            m_work += ExactWork + features.size();
            if (const VectorIndex other = m_entries[from].vector;
                m_test.areSimilarFrom(m_feature, vector, other)) {
                m_marks[vector].store(true, std::memory_order_relaxed);
                m_marks[other].store(true, std::memory_order_relaxed);
                return true;
            }
        }
        return false;
    }

    /// About how many sketches are compared in the time of one exact comparison.
    static constexpr std::size_t ExactWork = 256;

    const PrefixLists &m_lists;
    std::span<std::atomic<bool>> m_marks;
    SharedProgress &m_progress;
    FeatureNumber m_feature = 0; ///< Whose list is loaded.
    std::vector<Entry> m_entries;
    SketchBlock m_block; ///< In step with m_entries.
    PairTest m_test;
    std::array<std::uint32_t, PrefixLists::Depths> m_ends{}; ///< Of each depth's entries.
    std::size_t m_work = 0; ///< Since the last report, like the next.
    std::size_t m_entriesDone = 0;
};

} // namespace

Result<std::vector<VectorIndex>> findAccompanied(const PrefixLists &lists, const Progress &progress)
{
    constexpr std::size_t EntriesPerThread = 16'384;
    const VectorSet &vectors = lists.vectors();
    const std::size_t features = vectors.featureCount();
    const auto threads =
        std::clamp<std::size_t>(lists.entryCount() / EntriesPerThread, 1, usualThreadCount());
    std::vector<std::atomic<bool>> marks(vectors.size());
    SharedProgress shared(progress, lists.entryCount());

    // The last lists are the longest, so the threads take ever fewer at a time.
    std::mutex taking;
    std::size_t next = vectors.firstSharedFeature();
    const auto take = [&] {
        const std::lock_guard lock(taking);
        const std::size_t end = std::min(next + 1 + (features - next) / 256, features);
        return std::pair(std::exchange(next, end), end);
    };
    RETURN_IF_ERROR(runSideBySide(static_cast<int>(threads), [&]() -> Task {
        return [&]() -> Result<> {
            ListSearch search(lists, marks, shared);
            for (auto taken = take(); taken.first < features; taken = take())
                RETURN_IF_ERROR(search.search(taken.first, taken.second));
            return {};
        };
    }));

    std::vector<VectorIndex> accompanied;
    for (VectorIndex vector = 0; vector < marks.size(); ++vector) {
        if (marks[vector].load(std::memory_order_relaxed))
            accompanied.push_back(vector);
    }
    return accompanied;
}

} // namespace thresher
