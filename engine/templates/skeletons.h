#pragma once

#include "core/progress.h"
#include "templates/terms.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace thresher {

using Hash = std::uint64_t;

/// Two words in one place are as likely to be opposites, such as "succeeded" and "failed".
constexpr std::uint32_t ValuesOfASlot = 3;

inline Hash combine(Hash seed, Hash value)
{
    Hash hash = (std::rotl(seed, 23) ^ value) * 0x9E3779B97F4A7C15 + 1;
    hash ^= hash >> 32;
    return hash * 0xD6E8FEB86659FD93;
}

/// What the miner compares of a shape, or of a template that is growing.
struct Skeleton {
    Hash partition = 0; ///< Skeletons of different partitions never merge.
    std::vector<Symbol> symbols;

    Hash identity() const;
};

/// Identifies all that surrounds any stretch of a skeleton, in constant time.
class Contexts {
public:
    void read(const Skeleton &skeleton)
    {
        const std::size_t size = skeleton.symbols.size();
        if (m_before.size() <= size) {
            m_before.resize(size + 1);
            m_after.resize(size + 1);
        }
        m_before[0] = skeleton.partition;
        m_after[size] = 0;
        for (std::size_t at = 0, back = size; at < size; ++at, --back) {
            m_before[at + 1] = combine(m_before[at], skeleton.symbols[at].identity());
            m_after[back - 1] = combine(m_after[back], skeleton.symbols[back - 1].identity());
        }
    }

    Hash before(std::size_t start) const { return m_before[start]; }

    Hash around(std::size_t start, std::size_t length = 1) const
    {
        return combine(m_before[start], m_after[start + length]);
    }

private:
    std::vector<Hash> m_before;
    std::vector<Hash> m_after;
};

/// The skeletons of a census, which passes loosen until those of one statement are equal.
class Skeletons {
public:
    /// There is one for each shape. `progress` gets an estimate, since the passes go on for as
    /// long as they find something.
    Skeletons(std::vector<Skeleton> skeletons, Progress progress);

    std::size_t size() const { return m_skeletons.size(); }
    const Skeleton &operator[](std::uint32_t index) const { return m_skeletons[index]; }

    /// For each shape, the skeleton that covers it now: it has the shape's constant symbols, and a
    /// variable one for each stretch of one or more others.
    const std::vector<std::uint32_t> &coverOfShape() const { return m_coverOfShape; }

    /// Keeps one of each set of equal skeletons.
    [[nodiscard]] Result<> uniteEquals();

    /// Calls `visit` with each skeleton and its index.
    template <typename Visit>
    [[nodiscard]] Result<> forEach(Visit visit)
    {
        constexpr std::size_t SkeletonsPerReport = 512;
        constexpr std::uint64_t UsualSweeps = 36;
        ++m_sweeps;
        for (std::uint32_t index = 0; index < m_skeletons.size(); ++index) {
            if (index % SkeletonsPerReport == 0)
                RETURN_IF_ERROR(m_progress.report({m_sweeps, std::max(m_sweeps, UsualSweeps)}));
            visit(m_skeletons[index], index);
        }
        return {};
    }

    /// Visits each term that could be a value, with its context as it was before the visits.
    /// A place is doubtful where little else is said, and at the start of a short message, where
    /// the subject stands.
    template <typename Visit>
    [[nodiscard]] Result<> forEachPlace(Visit visit)
    {
        constexpr std::size_t WordsAfterASubject = 4;
        return forEach([&](Skeleton &skeleton, std::uint32_t) {
            m_contexts.read(skeleton);
            const std::size_t words =
                std::ranges::count_if(skeleton.symbols, &Symbol::isConstantWord);
            bool sawValue = false;
            for (std::size_t at = 0; at < skeleton.symbols.size(); ++at) {
                Symbol &symbol = skeleton.symbols[at];
                const std::size_t otherWords = words - symbol.isConstantWord();
                const bool followsValue = std::exchange(sawValue, sawValue || symbol.isVariable());
                if (symbol.role() >= Role::Key && (otherWords > 0 || followsValue))
                    visit(symbol, m_contexts.around(at),
                          otherWords < (at == 0 ? WordsAfterASubject : 2));
            }
        });
    }

private:
    std::vector<Skeleton> m_skeletons;
    std::vector<std::uint32_t> m_coverOfShape;
    Progress m_progress;
    std::uint64_t m_sweeps = 0;
    Contexts m_contexts;
};

} // namespace thresher
