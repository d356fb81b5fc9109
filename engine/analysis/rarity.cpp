#include "analysis/rarity.h"

#include "analysis/oneoffruns.h"
#include "core/progresspart.h"
#include "shape/tokenizer.h"
#include "shape/wildcard.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <cmath>
#include <numeric>

namespace thresher {
namespace {

/// From this resemblance on, a rare group is a near-variant of a common one.
constexpr float VariantResemblance = 0.6F;

/// A word leads to this many common groups only, the largest. That bounds the cost of a rare group,
/// and loses little: a word that more groups have says little about any of them.
constexpr std::size_t MaxGroupsPerWord = 8;

/// What it adds to a group's score to be no near-variant. It decides where nothing else does.
constexpr float UnlikenessWeight = 0.25F;

constexpr std::size_t MaxDifferingWords = 3;

const Shape &firstShapeOf(const Grouping &grouping, GroupIndex group)
{
    return grouping.census()->shapes[grouping.members(group).front()];
}

/// Calls `visit` with each token of the group's first event that is not a value.
template <typename Visit>
void forEachWord(const Grouping &grouping, GroupIndex group, const Tokenizer &tokenizer,
                 Visit visit)
{
    tokenizer.forEachToken(firstShapeOf(grouping, group).text, [&](std::string_view token) {
        if (token.find(Wildcard) == std::string_view::npos)
            visit(token);
    });
}

template <typename T>
void sortAndDeduplicate(std::vector<T> &values)
{
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

/// Finds the common group whose words are most like a rare group's.
class CommonGroups {
public:
    explicit CommonGroups(const Grouping &grouping)
        : m_grouping(grouping)
        , m_tokenizer(grouping.census()->settings.delimiters)
    {
    }

    /// The largest are added first.
    void add(GroupIndex group)
    {
        Common common{group};
        forEachWord(m_grouping, group, m_tokenizer, [&](std::string_view word) {
            const auto nextId = static_cast<WordId>(m_wordIds.size());
            common.words.push_back(m_wordIds.try_emplace(word, nextId).first->second);
        });
        sortAndDeduplicate(common.words);
        m_commonsOfWord.resize(m_wordIds.size());
        for (const WordId word : common.words) {
            if (m_commonsOfWord[word].size() < MaxGroupsPerWord)
                m_commonsOfWord[word].push_back(static_cast<std::uint32_t>(m_commons.size()));
        }
        m_commons.push_back(std::move(common));
    }

    /// After all are added, and in the order of the log.
    Likeness relate(GroupIndex group)
    {
        Likeness rare;
        const std::size_t wordCount = readWords(group);
        rare.ownWords = pickOwnWords();
        for (const WordId word : m_knownWords) {
            for (const std::uint32_t candidate : m_commonsOfWord[word]) {
                Common &common = m_commons[candidate];
                if (std::exchange(common.lastComparedWith, group) != group)
                    consider(common, wordCount, rare);
            }
        }
        if (rare.resemblance < VariantResemblance)
            rare.variantOf.reset();
        return rare;
    }

private:
    using WordId = std::uint32_t;
    /// Whether it was used before, and minus its length.
    using RankedWord = std::tuple<bool, std::ptrdiff_t, std::string_view>;

    struct Common {
        GroupIndex group = 0;
        std::vector<WordId> words; ///< Ascending.
        std::optional<GroupIndex> lastComparedWith;
    };

    /// Returns the number of distinct words.
    std::size_t readWords(GroupIndex group)
    {
        m_knownWords.clear();
        m_unknownWords.clear();
        forEachWord(m_grouping, group, m_tokenizer, [&](std::string_view word) {
            if (const auto found = m_wordIds.find(word); found != m_wordIds.end())
                m_knownWords.push_back(found->second);
            else
                m_unknownWords.push_back(word);
        });
        sortAndDeduplicate(m_knownWords);
        sortAndDeduplicate(m_unknownWords);
        return m_knownWords.size() + m_unknownWords.size();
    }

    std::array<std::string_view, 2> pickOwnWords()
    {
        m_rankedWords.clear();
        for (const std::string_view word : m_unknownWords)
            m_rankedWords.emplace_back(!m_rareWords.insert(word).second, -std::ssize(word), word);
        std::array<RankedWord, 2> best;
        std::ranges::partial_sort_copy(m_rankedWords, best);
        return {std::get<std::string_view>(best[0]), std::get<std::string_view>(best[1])};
    }

    void consider(const Common &common, std::size_t wordCount, Likeness &rare) const
    {
        const auto shared = std::ranges::count_if(m_knownWords, [&](WordId word) {
            return std::ranges::binary_search(common.words, word);
        });
        const auto cosine = static_cast<float>(static_cast<double>(shared)
                                               / std::sqrt(wordCount * common.words.size()));
        if (cosine > rare.resemblance) {
            rare.resemblance = cosine;
            rare.variantOf = common.group;
        }
    }

    const Grouping &m_grouping;
    Tokenizer m_tokenizer;
    absl::flat_hash_map<std::string_view, WordId> m_wordIds;
    std::vector<std::vector<std::uint32_t>> m_commonsOfWord;
    std::vector<Common> m_commons;
    std::vector<WordId> m_knownWords;
    std::vector<std::string_view> m_unknownWords;
    absl::flat_hash_set<std::string_view> m_rareWords;
    std::vector<RankedWord> m_rankedWords;
};

Result<std::vector<RareGroup>> describeRare(const Grouping &grouping, std::uint64_t limit,
                                            const Progress &progress)
{
    CommonGroups commons(grouping);
    std::vector<GroupIndex> rare;
    for (const GroupIndex group : groupsBySize(grouping)) {
        if (grouping.group(group).tally.count > limit)
            commons.add(group);
        else
            rare.push_back(group);
    }
    std::ranges::sort(rare);
    ASSIGN_OR_RETURN(const auto interests, weighGroups(grouping, rare, partOf(progress, 0, 50)));

    const Progress relating = partOf(progress, 50, 100);
    std::vector<RareGroup> rows;
    rows.reserve(rare.size());
    for (const Interest &interest : interests) {
        if (rows.size() % 1024 == 0)
            RETURN_IF_ERROR(relating.report({rows.size(), rare.size()}));
        rows.push_back({interest, commons.relate(interest.group)});
    }
    return rows;
}

/// `rows` are in the order of their groups. Returns the sizes of the runs.
std::vector<std::size_t> markRuns(const Grouping &grouping, std::vector<RareGroup> &rows)
{
    std::vector<bool> isCandidate(grouping.size());
    for (const RareGroup &row : rows)
        isCandidate[row.group] = !standsOut(grouping, row);
    std::vector<std::size_t> sizes;
    for (const OneOffRun &run : findOneOffRuns(grouping, isCandidate)) {
        for (const GroupIndex group : run)
            std::ranges::lower_bound(rows, group, {}, &RareGroup::group)->run = sizes.size();
        sizes.push_back(run.size());
    }
    return sizes;
}

} // namespace

Result<RareGroups> rankRare(const Grouping &grouping, std::uint64_t limit, const Progress &progress)
{
    RareGroups ranked;
    ASSIGN_OR_RETURN(ranked.rows, describeRare(grouping, limit, progress));
    const std::vector<std::size_t> runSizes = markRuns(grouping, ranked.rows);
    for (RareGroup &row : ranked.rows)
        row.score += row.variantOf ? 0 : UnlikenessWeight;

    std::ranges::sort(ranked.rows, [&](const RareGroup &left, const RareGroup &right) {
        if (left.run || right.run)
            return std::pair(left.run, left.group) < std::pair(right.run, right.group);
        const auto keyOf = [&](const RareGroup &row) {
            return std::tuple(row.order(), grouping.group(row.group).tally.count, row.resemblance,
                              row.group);
        };
        return keyOf(left) < keyOf(right);
    });

    std::size_t first = ranked.rows.size() - std::reduce(runSizes.begin(), runSizes.end());
    for (const std::size_t size : runSizes)
        ranked.runs.push_back({std::exchange(first, first + size), size});
    return ranked;
}

std::vector<std::string_view> wordsOnlyIn(const Grouping &grouping, GroupIndex group,
                                          GroupIndex other)
{
    const Tokenizer tokenizer(grouping.census()->settings.delimiters);
    std::vector<std::string_view> known = tokenizer.tokens(firstShapeOf(grouping, other).text);
    sortAndDeduplicate(known);

    std::vector<std::string_view> words;
    forEachWord(grouping, group, tokenizer, [&](std::string_view word) {
        if (words.size() < MaxDifferingWords && !std::ranges::binary_search(known, word)
            && std::ranges::count(words, word) == 0)
            words.push_back(word);
    });
    return words;
}

} // namespace thresher
