#include "analysis/rarity.h"

#include "core/text.h"
#include "core/tr.h"
#include "shape/tokenizer.h"
#include "shape/wildcard.h"

#include <QLocale>

#include <absl/container/flat_hash_map.h>

#include <cmath>

namespace thresher {
namespace {

/// From this resemblance on, a rare group is a near-variant of a common one.
constexpr float VariantResemblance = 0.6F;

/// A word leads to this many common groups only, the largest. That bounds the cost of a rare group,
/// and loses little: a word that more groups have says little about any of them.
constexpr std::size_t MaxGroupsPerWord = 8;

constexpr std::size_t MaxQuotedWords = 3;
constexpr qsizetype MaxQuotedWordLength = 24;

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

    RareGroup relate(GroupIndex group)
    {
        RareGroup rare{group};
        if (m_commons.empty())
            return rare;
        const std::size_t wordCount = readWords(group);
        for (const WordId word : m_knownWords) {
            for (const std::uint32_t candidate : m_commonsOfWord[word])
                consider(m_commons[candidate], wordCount, rare);
        }
        if (rare.resemblance < VariantResemblance)
            rare.variantOf.reset();
        return rare;
    }

private:
    using WordId = std::uint32_t;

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

    void consider(Common &common, std::size_t wordCount, RareGroup &rare) const
    {
        if (std::exchange(common.lastComparedWith, rare.group) == rare.group)
            return;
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
};

/// The first few words of `group` that `other` lacks.
QStringList wordsOnlyIn(const Grouping &grouping, GroupIndex group, GroupIndex other)
{
    const Tokenizer tokenizer(grouping.census()->settings.delimiters);
    std::vector<std::string_view> known = tokenizer.tokens(firstShapeOf(grouping, other).text);
    sortAndDeduplicate(known);

    QStringList words;
    forEachWord(grouping, group, tokenizer, [&](std::string_view word) {
        if (std::cmp_greater_equal(words.size(), MaxQuotedWords)
            || std::ranges::binary_search(known, word))
            return;
        const QString quoted = Tr::tr("“%1”").arg(toQString(word).left(MaxQuotedWordLength));
        if (!words.contains(quoted))
            words.append(quoted);
    });
    return words;
}

} // namespace

Result<std::vector<RareGroup>> rankRare(const Grouping &grouping, std::uint64_t limit,
                                        const Progress &progress)
{
    const std::vector<Group> &groups = grouping.groups();
    CommonGroups commons(grouping);
    std::vector<RareGroup> rows;
    std::uint64_t done = 0;
    for (const GroupIndex group : groupsBySize(grouping)) {
        if (done++ % 1024 == 0)
            RETURN_IF_ERROR(progress.report({done, groups.size()}));
        if (groups[group].tally.count > limit)
            commons.add(group);
        else
            rows.push_back(commons.relate(group));
    }

    std::ranges::sort(rows, {}, [&](const RareGroup &rare) {
        const Tally &tally = groups[rare.group].tally;
        return std::tuple(-static_cast<int>(groups[rare.group].outcome),
                          -static_cast<int>(tally.level), rare.variantOf.has_value(), tally.count,
                          rare.resemblance, rare.group);
    });
    return rows;
}

QString whyRare(const Grouping &grouping, const RareGroup &rare)
{
    if (!rare.variantOf)
        return Tr::tr("Unlike anything common");

    const QLocale locale;
    const QString count =
        locale.toString(qulonglong{grouping.groups()[*rare.variantOf].tally.count});
    if (const QStringList added = wordsOnlyIn(grouping, rare.group, *rare.variantOf);
        !added.isEmpty())
        return Tr::tr("Like %1 other events, but with %2")
            .arg(count, locale.createSeparatedList(added));
    if (const QStringList lost = wordsOnlyIn(grouping, *rare.variantOf, rare.group);
        !lost.isEmpty())
        return Tr::tr("Like %1 other events, but without %2")
            .arg(count, locale.createSeparatedList(lost));
    if (grouping.groups()[rare.group].outcome > grouping.groups()[*rare.variantOf].outcome)
        return Tr::tr("Like %1 other events, but it went worse").arg(count);
    if (grouping.groups()[rare.group].outcome < grouping.groups()[*rare.variantOf].outcome)
        return Tr::tr("Like %1 other events, but it went better").arg(count);
    if (grouping.groups()[rare.group].by != grouping.groups()[*rare.variantOf].by)
        return Tr::tr("Common for another value of %1").arg(grouping.census()->byField);
    return Tr::tr("Like %1 other events, but arranged otherwise").arg(count);
}

} // namespace thresher
