#include "cluster/similarityindex.h"

#include "platform/compiler.h"
#include "platform/largepages.h"

#include <bit>
#include <cfloat>
#include <cmath>
#include <utility>

namespace thresher {

namespace {

/// More features than this fill a signature, which then rules nothing out.
constexpr std::size_t MaxLengthForSignatures = 24;

/// At least the squared length of a vector's part once the features in `lost` are taken out.
float squaredLengthLeft(float length, float unit, Signature lost)
{
    // The subtraction can cancel nearly every digit, so its rounding is made up for here.
    return length * length * (1 + 16 * FLT_EPSILON)
           - static_cast<float>(std::popcount(lost)) * unit;
}

} // namespace

SimilarityIndex::SimilarityIndex(const VectorSet &vectors, int threshold,
                                 std::span<const VectorIndex> members)
    : m_vectors(vectors)
    , m_threshold(threshold)
    , m_lists(vectors.featureCount() - vectors.firstSharedFeature())
    , m_scores(vectors.size())
    , m_squaredNorms(vectors.size())
    , m_probeWeights(vectors.featureCount())
    , m_touched(vectors.size() + 1)
{
    // Each list gets room for every vector that could join it, so that all fit one allocation.
    const std::size_t count = members.empty() ? vectors.size() : members.size();
    for (VectorIndex place = 0; place < count; ++place) {
        m_prefix.assign(vectors, members.empty() ? place : members[place], threshold);
        for (const Prefix::Term &term : m_prefix.terms())
            ++listOf(term).size;
    }
    std::size_t room = 0;
    for (PostingList &list : m_lists) {
        list.start = room;
        room += std::exchange(list.size, 0);
    }
    platform::resizeLarge(m_postings, room);
    platform::resizeLarge(m_signatures, room + SignaturePadding);
}

std::span<const SimilarityIndex::Candidate> SimilarityIndex::candidates(VectorIndex probe)
{
    makeCurrent(probe);
    for (const Prefix::Term &term : m_prefix.terms())
        platform::prefetch(m_signatures.data() + listOf(term).start);

    if (m_vectors.features(probe).size() <= MaxLengthForSignatures)
        findBySignature();
    else
        findByAddingUp();
    spreadProbe(true);
    m_steps += 5 * m_candidates.size();
    return m_candidates;
}

Cosine SimilarityIndex::cosine(const Candidate &candidate)
{
    m_steps += 15 + m_vectors.features(candidate.vector).size() / 2;
    std::uint64_t dot = 0;
    for (const FeatureNumber feature : m_vectors.features(candidate.vector))
        dot += m_probeWeights[feature];
    return {dot, m_prefix.squaredNorm(), m_squaredNorms[candidate.vector]};
}

void SimilarityIndex::addProbe()
{
    for (const Prefix::Term &term : m_prefix.terms()) {
        PostingList &list = listOf(term);
        m_postings[list.start + list.size] = {m_probe, term.weight, term.after, m_prefix.unit()};
        m_signatures[list.start + list.size++] = term.signature;
    }
    m_scores[m_probe].otherRest = m_prefix.rest();
    m_squaredNorms[m_probe] = m_prefix.squaredNorm();
}

void SimilarityIndex::add(VectorIndex vector)
{
    makeCurrent(vector);
    addProbe();
}

void SimilarityIndex::makeCurrent(VectorIndex probe)
{
    spreadProbe(false);
    m_candidates.clear();
    m_probe = probe;
    m_prefix.assign(m_vectors, probe, m_threshold);
}

SimilarityIndex::PostingList &SimilarityIndex::listOf(const Prefix::Term &term)
{
    return m_lists[term.feature - m_vectors.firstSharedFeature()];
}

/// Takes each posting for the first feature that the two vectors share. If they are similar, the
/// other has most of the probe's later features, and both have enough length left.
void SimilarityIndex::findBySignature()
{
    for (const Prefix::Term &term : m_prefix.terms()) {
        const PostingList list = listOf(term);
        if (term.allowedLosses < 0 || list.size == 0)
            continue;
        findSignatures({m_signatures.data() + list.start, list.size}, term.signature,
                       term.allowedLosses, m_found);
        m_steps += list.size / 2 + 8 * m_found.size();
        for (const std::uint32_t found : m_found) {
            const Posting &posting = m_postings[list.start + found];
            const Signature other = m_signatures[list.start + found];
            const float later = std::sqrt(
                squaredLengthLeft(term.after, m_prefix.unit(), term.signature & ~other)
                * squaredLengthLeft(posting.after, posting.unit, other & ~term.signature));
            offer(posting.vector, term.weight * posting.weight + later);
        }
    }
    // A vector may be found under several features, and the first gave its highest bound.
    std::erase_if(m_candidates, [this](const Candidate &candidate) {
        return std::exchange(m_scores[candidate.vector].shared, 1) > 0;
    });
    for (const Candidate &candidate : m_candidates)
        m_scores[candidate.vector].shared = 0;
}

/// Adds up what the prefixes share. Anything else that two vectors share comes after the last such
/// feature, and lies outside the prefix of one of them.
void SimilarityIndex::findByAddingUp()
{
    std::size_t touched = 0;
    for (const Prefix::Term term : m_prefix.terms()) {
        const PostingList list = listOf(term);
        m_steps += 2 * list.size;
        for (const Posting &posting : std::span(m_postings).subspan(list.start, list.size)) {
            Score &score = m_scores[posting.vector];
            m_touched[touched] = posting.vector;
            touched += score.shared <= 0;
            score.shared += term.weight * posting.weight;
            score.otherAfter = posting.after;
            score.probeAfter = term.after;
        }
    }
    for (const VectorIndex vector : std::span(m_touched).first(touched)) {
        Score &score = m_scores[vector];
        const float unseen =
            std::max(m_prefix.rest() * score.otherAfter, score.otherRest * score.probeAfter);
        offer(vector, std::exchange(score.shared, 0) + unseen);
    }
}

void SimilarityIndex::offer(VectorIndex vector, float bound)
{
    // Rounding may only let too many through: each operation lost less than one epsilon.
    bound += static_cast<float>(m_prefix.terms().size() + 16) * FLT_EPSILON;
    if (bound * MaxThreshold >= static_cast<float>(m_threshold))
        m_candidates.push_back({vector, bound});
}

/// Writes the probe's weights where cosine() can look them up, or takes them away again.
void SimilarityIndex::spreadProbe(bool isCurrent)
{
    if (m_candidates.empty())
        return;
    for (const FeatureNumber feature : m_vectors.features(m_probe))
        m_probeWeights[feature] = isCurrent ? m_probeWeights[feature] + 1 : 0;
}

} // namespace thresher
