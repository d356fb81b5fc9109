#include "cluster/vectors.h"

#include "cluster/hashnumbering.h"
#include "core/pipeline.h"
#include "core/progresspart.h"
#include "platform/compiler.h"
#include "platform/largepages.h"
#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/tokenizer.h"
#include "shape/wildcard.h"

#include <absl/container/flat_hash_map.h>

#include <numeric>

namespace thresher {

namespace {

/// Calls `visit` with each three consecutive code points, or with the single ones of a shorter
/// text.
template <typename Visit>
void forEachNgram(std::string_view text, Visit visit)
{
    const auto next = [text](std::size_t at) {
        for (++at; at < text.size() && continuesCharacter(text[at]);)
            ++at;
        return at;
    };
    std::size_t end = next(next(0)) < text.size() ? next(next(next(0))) : next(0);
    for (std::size_t start = 0; end <= text.size(); start = next(start), end = next(end))
        visit(text.substr(start, end - start));
}

using Partition = std::pair<std::pair<std::string_view, Outcome>, std::string_view>;

/// The features of some consecutive shapes, as hashes. It belongs to one thread.
class FeatureHasher {
public:
    struct Entry {
        Partition partition;
        std::uint64_t vector = 0; ///< Equal for equal vectors.
        std::size_t end = 0; ///< In hashes().
    };

    FeatureHasher(const Census &census, const ComparedTexts &texts, Match match)
        : m_census(census)
        , m_texts(texts)
        , m_match(match)
        , m_tokenizer(census.settings.delimiters)
    {
    }

    void read(std::size_t first, std::size_t end)
    {
        m_entries.clear();
        m_hashes.clear();
        for (std::size_t index = first; index < end; ++index)
            add(static_cast<ShapeIndex>(index));
    }

    std::span<const Entry> entries() const { return m_entries; }
    std::span<const std::uint64_t> hashes() const { return m_hashes; }

private:
    void add(ShapeIndex index)
    {
        constexpr std::uint64_t GoldenRatio = 0x9E37'79B9'7F4A'7C15;
        const Partition partition{m_census.partitionOf(m_census.shapes[index]),
                                  m_texts.causeOf(index)};
        if (m_entries.empty() || partition != m_entries.back().partition) {
            const auto [by, outcome] = partition.first;
            m_salt = XXH3_64bits_withSeed(by.data(), by.size(),
                                          hashOf(partition.second) + static_cast<int>(outcome));
        }

        // A masked token is the same as a `*` in the log.
        const std::string_view text = m_texts.textOf(index, m_text);
        m_starred.resize(text.size());
        std::ranges::replace_copy(text, m_starred.begin(), Wildcard, '*');

        // A sum does not depend on the order of the features, which a vector does not have.
        std::uint64_t vector = m_salt;
        const std::uint64_t step = m_match == Match::TermList ? GoldenRatio : 0;
        std::uint64_t offset = m_salt;
        const auto addFeature = [&](std::size_t start, std::size_t size) {
            const std::uint64_t hash = hashOf({m_starred.data() + start, size}) + offset;
            offset += step;
            m_hashes.push_back(hash);
            const platform::UInt128 mixed = platform::UInt128{hash} * (hash ^ GoldenRatio);
            vector += static_cast<std::uint64_t>(mixed) ^ static_cast<std::uint64_t>(mixed >> 64);
        };
        if (m_match == Match::NgramSet) {
            forEachNgram(text, [&](std::string_view ngram) {
                addFeature(ngram.data() - text.data(), ngram.size());
            });
        } else {
            for (const WordPlace &token : m_tokenizer.placesOfTokens(text, m_tokens))
                addFeature(token.start, token.end - token.start);
        }
        m_entries.push_back({partition, vector, m_hashes.size()});
    }

    const Census &m_census;
    const ComparedTexts &m_texts;
    Match m_match;
    Tokenizer m_tokenizer;
    std::vector<Entry> m_entries;
    std::vector<std::uint64_t> m_hashes;
    std::uint64_t m_salt = 0; ///< Of the last entry's partition.
    std::string m_text;
    std::string m_starred;
    std::vector<WordPlace> m_tokens;
};

/// Puts each feature after as many as are smaller. That takes more comparisons than std::sort, but
/// the compiler makes several at once, and there is no branch to guess.
template <std::size_t Room>
void sortByCounting(std::span<FeatureNumber> features)
{
    std::array<FeatureNumber, Room> unsorted{};
    std::ranges::copy(features, unsorted.begin());
    std::array<std::uint32_t, Room> places{};
    for (const FeatureNumber feature : features) {
        for (std::size_t at = 0; at < Room; ++at)
            places[at] += feature < unsorted[at] ? 1 : 0;
    }
    // Equal features get one place, and leave gaps after it.
    std::array<FeatureNumber, Room> sorted{};
    for (std::size_t at = 0; at < features.size(); ++at)
        sorted[places[at]] = unsorted[at];
    FeatureNumber last = 0;
    for (std::size_t at = 0; at < features.size(); ++at)
        features[at] = last = std::max(last, sorted[at]);
}

void sortFeatures(std::span<FeatureNumber> features)
{
    if (features.size() <= 16)
        sortByCounting<16>(features);
    else if (features.size() <= 48)
        sortByCounting<48>(features);
    else
        std::ranges::sort(features);
}

} // namespace

class VectorBuilder {
public:
    VectorBuilder(CensusPointer census, const ComparedTexts &texts, Match match)
        : m_texts(texts)
        , m_vectors(census->shapes.size())
    {
        m_result.m_vectorOfShape.reserve(census->shapes.size());
        m_result.m_partitionOfVector.reserve(census->shapes.size());
        platform::reserveLarge(m_result.m_starts, census->shapes.size() + 1);
        m_result.m_census = std::move(census);
        m_result.m_match = match;
    }

    Result<Vectors> build(const Progress &progress)
    {
        RETURN_IF_ERROR(runInChunks(m_result.m_census->shapes.size(), partOf(progress, 0, 80), [&] {
            const auto hasher =
                std::make_shared<FeatureHasher>(*m_result.census(), m_texts, m_result.match());
            return ChunkWorker{std::bind_front(&FeatureHasher::read, hasher), [this, hasher] {
                                   add(*hasher);
                                   return Result<>();
                               }};
        }));
        m_result.m_featureCount = m_features.size();
        m_vectors = HashNumbering();
        m_features = HashNumbering();
        const std::vector<FeatureNumber> ranks = rankFeaturesByRarity();
        const auto finish = std::bind_front(&VectorBuilder::orderFeatures, this, std::span(ranks));
        RETURN_IF_ERROR(runInChunks(m_result.size(), partOf(progress, 80, 100),
                                    [&] { return ChunkWorker{finish}; }));
        m_result.m_partitionCount = m_partitions.size();
        return std::move(m_result);
    }

private:
    void add(const FeatureHasher &hasher)
    {
        const std::span entries = hasher.entries();
        reserveFeatures(hasher.hashes().size(), entries.size());
        for (const FeatureHasher::Entry &entry : entries)
            m_vectors.prepare(entry.vector);
        std::size_t start = 0;
        for (const FeatureHasher::Entry &entry : entries) {
            const VectorIndex vector = m_vectors.numberOf(entry.vector);
            if (vector == m_result.size())
                appendVector(numberOf(entry.partition), hasher.hashes(), start, entry.end);
            m_result.m_vectorOfShape.push_back(vector);
            start = entry.end;
        }
    }

    /// The first shapes tell about how many features all will have, which saves copying them.
    void reserveFeatures(std::size_t features, std::size_t shapes)
    {
        constexpr std::size_t MostFeaturesAhead = 128;
        std::vector<FeatureNumber> &all = m_result.m_features;
        const std::size_t usual = std::min(features / shapes + 2, MostFeaturesAhead);
        const std::size_t expected = all.empty() ? usual * m_result.m_census->shapes.size() : 0;
        platform::reserveLarge(all, std::max(expected, all.size() + features));
    }

    std::uint32_t numberOf(const Partition &partition)
    {
        if (m_partitions.empty() || partition != m_lastPartition.first)
            m_lastPartition = *m_partitions.try_emplace(partition, m_partitions.size()).first;
        return m_lastPartition.second;
    }

    void appendVector(std::uint32_t partition, std::span<const std::uint64_t> hashes,
                      std::size_t start, std::size_t end)
    {
        constexpr std::size_t LookAhead = 32;
        for (std::size_t at = start; at < end; ++at) {
            m_features.prepare(hashes[std::min(at + LookAhead, hashes.size() - 1)]);
            m_result.m_features.push_back(m_features.numberOf(hashes[at]));
        }
        m_result.m_starts.push_back(m_result.m_features.size());
        m_result.m_partitionOfVector.push_back(partition);
    }

    /// A counting sort. A feature that a vector has twice counts twice, and so seems a little less
    /// rare than it is.
    std::vector<FeatureNumber> rankFeaturesByRarity()
    {
        const auto most = static_cast<std::uint32_t>(m_result.size());
        std::vector<FeatureNumber> ranks;
        platform::resizeLarge(ranks, m_result.featureCount());
        for (const FeatureNumber feature : m_result.m_features)
            ranks[feature] = std::min(ranks[feature] + 1, most);
        std::vector<FeatureNumber> nextRank(most + 3);
        for (const std::uint32_t count : ranks)
            ++nextRank[count + 1];
        std::partial_sum(nextRank.begin(), nextRank.end(), nextRank.begin());
        m_result.m_firstSharedFeature = nextRank[2];
        for (FeatureNumber &rank : ranks)
            rank = nextRank[rank]++;
        return ranks;
    }

    void orderFeatures(std::span<const FeatureNumber> ranks, std::size_t first, std::size_t end)
    {
        const auto between = [this](std::size_t from, std::size_t to) {
            FeatureNumber *all = m_result.m_features.data();
            return std::span(all + m_result.m_starts[from], all + m_result.m_starts[to]);
        };
        for (FeatureNumber &feature : between(first, end))
            feature = ranks[feature];
        for (std::size_t vector = first; vector < end; ++vector)
            sortFeatures(between(vector, vector + 1));
    }

    /// Outside m_result for now, where writing its neighbours would slow the threads that read it.
    const ComparedTexts &m_texts;
    Vectors m_result;
    absl::flat_hash_map<Partition, std::uint32_t> m_partitions;
    std::pair<Partition, std::uint32_t> m_lastPartition;
    HashNumbering m_vectors;
    HashNumbering m_features;
};

Result<std::shared_ptr<const Vectors>> Vectors::build(CensusPointer census, Match match,
                                                      const Progress &progress)
{
    ASSIGN_OR_RETURN(ComparedTexts texts, ComparedTexts::of(census, partOf(progress, 0, 40)));
    VectorBuilder builder(std::move(census), texts, match);
    ASSIGN_OR_RETURN(Vectors vectors, builder.build(partOf(progress, 40, 100)));
    vectors.m_texts = std::move(texts);
    return std::make_shared<const Vectors>(std::move(vectors));
}

} // namespace thresher
