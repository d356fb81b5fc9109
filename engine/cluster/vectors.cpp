#include "cluster/vectors.h"

#include "core/progresspart.h"
#include "shape/characters.h"
#include "shape/hash.h"
#include "shape/tokenizer.h"
#include "shape/wildcard.h"

#include <absl/container/flat_hash_map.h>

#include <cmath>
#include <numeric>

namespace thresher {

namespace {

constexpr std::size_t ShapesPerReport = 1024;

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

/// A masked token is the same as a `*` in the log.
std::uint64_t hashAsStars(std::string_view text, std::string &buffer)
{
    if (text.find(Wildcard) == std::string_view::npos)
        return hashOf(text);
    buffer = text;
    std::ranges::replace(buffer, Wildcard, '*');
    return hashOf(buffer);
}

} // namespace

class VectorBuilder {
public:
    VectorBuilder(CensusPointer census, ComparedTexts texts, Match match)
        : m_tokenizer(census->settings.delimiters)
    {
        m_result.m_vectorOfShape.reserve(census->shapes.size());
        m_result.m_vectors.reserve(census->shapes.size());
        m_vectorIndexes.reserve(census->shapes.size());
        m_result.m_census = std::move(census);
        m_result.m_texts = std::move(texts);
        m_result.m_match = match;
    }

    void add(ShapeIndex index)
    {
        const Shape &shape = m_result.m_census->shapes[index];
        const Partition key{m_result.m_census->partitionOf(shape), m_result.m_texts.causeOf(index)};
        const auto partition = m_partitions.try_emplace(key, m_partitions.size()).first->second;
        hashFeatures(m_result.m_texts.textOf(index, m_text), partition);

        // A sum does not depend on the order of the features, which a vector does not have.
        Fingerprint fingerprint{0, partition};
        for (const std::uint64_t hash : m_hashes) {
            fingerprint.low += hash * (hash >> 32 | 1);
            fingerprint.high += std::rotl(hash, 32) * (hash | 1);
        }
        const auto [entry, isNew] = m_vectorIndexes.try_emplace(fingerprint, m_result.size());
        if (isNew)
            appendVector(partition);
        m_result.m_vectorOfShape.push_back(entry->second);
    }

    Result<Vectors> finish(const Progress &progress)
    {
        const std::vector<std::uint32_t> ranks = rankFeaturesByRarity();
        for (VectorIndex index = 0; index < m_result.size(); ++index) {
            if (index % ShapesPerReport == 0)
                RETURN_IF_ERROR(progress.report({m_result.size() + index, 2 * m_result.size()}));
            const Vectors::Vector &vector = m_result.m_vectors[index];
            const std::span terms(m_result.m_terms.data() + vector.start, vector.size);
            for (Vectors::Term &term : terms)
                term.feature = ranks[term.feature];
            std::ranges::sort(terms, {}, &Vectors::Term::feature);
        }
        m_result.m_featureCount = ranks.size();
        m_result.m_partitionCount = m_partitions.size();
        return std::move(m_result);
    }

private:
    /// The keys are hashes already.
    struct Identity {
        std::size_t operator()(std::uint64_t hash) const { return hash; }
    };

    struct Feature {
        std::uint32_t vectors = 0; ///< How many hold it.
        std::size_t latestTerm = 0; ///< Its place in Vectors::m_terms.
    };

    void hashFeatures(std::string_view text, std::uint64_t partition)
    {
        m_hashes.clear();
        const std::uint64_t salt = XXH3_64bits(&partition, sizeof partition);
        const auto addFeature = [&](std::string_view part) {
            constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
            const std::uint64_t position =
                m_result.m_match == Match::TermList ? m_hashes.size() : 0;
            m_hashes.push_back(hashAsStars(part, m_part) + position * goldenRatio + salt);
            m_featureNumbers.prefetch(m_hashes.back());
        };
        if (m_result.m_match == Match::NgramSet)
            forEachNgram(text, addFeature);
        else
            m_tokenizer.forEachToken(text, addFeature);
    }

    void appendVector(std::uint32_t partition)
    {
        std::vector<Vectors::Term> &terms = m_result.m_terms;
        Vectors::Vector vector{.start = terms.size(), .partition = partition};
        for (const std::uint64_t hash : m_hashes) {
            const auto [entry, isNew] = m_featureNumbers.try_emplace(hash, m_features.size());
            Feature &feature = isNew ? m_features.emplace_back() : m_features[entry->second];
            if (isNew || feature.latestTerm < vector.start) {
                ++feature.vectors;
                feature.latestTerm = terms.size();
                terms.push_back({entry->second, 0});
            }
            // (w + 1)² = w² + 2w + 1
            vector.squaredNorm += 2 * std::uint64_t{terms[feature.latestTerm].weight++} + 1;
        }
        vector.size = static_cast<std::uint32_t>(terms.size() - vector.start);
        m_result.m_vectors.push_back(vector);
    }

    /// A counting sort.
    std::vector<std::uint32_t> rankFeaturesByRarity()
    {
        std::vector<std::uint32_t> nextRank(m_result.size() + 3);
        for (const Feature &feature : m_features)
            ++nextRank[feature.vectors + 1];
        std::partial_sum(nextRank.begin(), nextRank.end(), nextRank.begin());
        m_result.m_firstSharedFeature = nextRank[2];

        std::vector<std::uint32_t> ranks;
        ranks.reserve(m_features.size());
        for (const Feature &feature : m_features)
            ranks.push_back(nextRank[feature.vectors]++);
        return ranks;
    }

    Vectors m_result;
    Tokenizer m_tokenizer;
    using Partition = std::pair<std::pair<std::string_view, Outcome>, std::string_view>;
    absl::flat_hash_map<Partition, std::uint32_t> m_partitions;
    absl::flat_hash_map<Fingerprint, VectorIndex, Fingerprint::Hash> m_vectorIndexes;
    absl::flat_hash_map<std::uint64_t, std::uint32_t, Identity> m_featureNumbers;
    std::vector<Feature> m_features;
    std::vector<std::uint64_t> m_hashes;
    std::string m_text;
    std::string m_part;
};

Result<std::shared_ptr<const Vectors>> Vectors::build(CensusPointer census, Match match,
                                                      const Progress &progress)
{
    const std::vector<Shape> &shapes = census->shapes;
    ASSIGN_OR_RETURN(ComparedTexts texts, ComparedTexts::of(census, partOf(progress, 0, 40)));
    const Progress building = partOf(progress, 40, 100);
    VectorBuilder builder(std::move(census), std::move(texts), match);
    for (ShapeIndex index = 0; index < shapes.size(); ++index) {
        if (index % ShapesPerReport == 0)
            RETURN_IF_ERROR(building.report({index, 2 * shapes.size()}));
        builder.add(index);
    }
    ASSIGN_OR_RETURN(Vectors vectors, builder.finish(building));
    return std::make_shared<const Vectors>(std::move(vectors));
}

std::uint64_t Vectors::dot(VectorIndex left, VectorIndex right) const
{
    const std::span<const Term> a = terms(left);
    const std::span<const Term> b = terms(right);
    std::uint64_t sum = 0;
    for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
        const Term x = a[i];
        const Term y = b[j];
        sum += x.feature == y.feature ? std::uint64_t{x.weight} * y.weight : 0;
        i += x.feature <= y.feature;
        j += y.feature <= x.feature;
    }
    return sum;
}

double Vectors::similarity(VectorIndex left, VectorIndex right) const
{
    const auto norms =
        static_cast<double>(squaredNorm(left)) * static_cast<double>(squaredNorm(right));
    return norms == 0 ? 0 : static_cast<double>(dot(left, right)) / std::sqrt(norms);
}

} // namespace thresher
