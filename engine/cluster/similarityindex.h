#pragma once

#include "cluster/cosine.h"
#include "cluster/prefix.h"

namespace thresher {

/// Finds, among the vectors added to it, all that may be as similar to another as a threshold.
/// It is an inverted index of their prefixes.
class SimilarityIndex {
public:
    struct Candidate {
        VectorIndex vector = 0;
        float bound = 0; ///< At least the true similarity, if that reaches the threshold.
    };

    /// `threshold` must be above 0. `vectors` must outlive the index. If there are `members`, no
    /// other vector may be added.
    SimilarityIndex(const VectorSet &vectors, int threshold,
                    std::span<const VectorIndex> members = {});

    /// Makes `probe` the current vector, and returns its candidates in no particular order.
    /// They hold until the next call.
    std::span<const Candidate> candidates(VectorIndex probe);

    /// The exact similarity of the current vector and one of its candidates.
    Cosine cosine(const Candidate &candidate);

    /// Adds the current vector. Each may be added once.
    void addProbe();

    /// Adds a vector without looking for its candidates. There is then no current vector.
    void add(VectorIndex vector);

    /// Spent on entries and candidates so far. The factors in it were measured.
    Steps steps() const { return m_steps; }

private:
    struct Posting {
        VectorIndex vector = 0;
        float weight = 0;
        float after = 0;
        float unit = 0;
    };

    struct PostingList {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    /// What the current vector's prefix shares with another's.
    struct Score {
        float shared = 0; ///< 0 between calls.
        float otherAfter = 0; ///< Prefix::Term::after of the last shared feature.
        float probeAfter = 0;
        float otherRest = 0;
    };

    void makeCurrent(VectorIndex probe);
    PostingList &listOf(const Prefix::Term &term);
    void findBySignature();
    void findByAddingUp();
    void offer(VectorIndex vector, float bound);
    void spreadProbe(bool isCurrent);

    const VectorSet &m_vectors;
    int m_threshold;
    std::vector<PostingList> m_lists;
    std::vector<Posting> m_postings;
    std::vector<Signature> m_signatures; ///< One for each posting.
    std::vector<Score> m_scores; ///< By vector.
    std::vector<std::uint64_t> m_squaredNorms; ///< Of the vectors that were added.

    VectorIndex m_probe = 0;
    Prefix m_prefix;
    std::vector<std::uint32_t> m_probeWeights; ///< By feature, while there are candidates.
    std::vector<std::uint32_t> m_found;
    std::vector<VectorIndex> m_touched;
    std::vector<Candidate> m_candidates;
    Steps m_steps = 0;
};

} // namespace thresher
