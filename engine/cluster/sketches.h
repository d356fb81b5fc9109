#pragma once

#include "cluster/vectorset.h"
#include "platform/compiler.h"

namespace thresher {

/// A few words for each vector, from which most pairs can be told to fall short of a threshold.
/// A sketch has the vector's features folded into bits. Each bit that the other sketch lacks takes
/// at least one feature from what the two can share.
class Sketches {
public:
    /// Makes room for them. They get more bits for longer vectors and for a lower threshold.
    Sketches(const VectorSet &vectors, int threshold);

    /// Different vectors may be drawn side by side.
    void draw(VectorIndex vector, Features features)
    {
        const std::uint64_t norm = squaredNorm(features);
        drawPart(features, norm, norm, &m_words[vector * m_width]);
    }

    /// Draws some of the features of a vector as if the others were lost. `sketch` must be zeros.
    void drawPart(Features part, std::uint64_t partNorm, std::uint64_t norm,
                  std::uint32_t *sketch) const;

    /// The words of one sketch. The last two are not bits; see drawPart().
    std::size_t width() const { return m_width; }
    const std::uint32_t *of(VectorIndex vector) const { return &m_words[vector * m_width]; }
    Q_ALWAYS_INLINE void prepare(VectorIndex vector) const { platform::prefetch(of(vector)); }

    /// False if two vectors with a dot product of at most `dot` are surely not similar enough.
    bool mayReach(std::uint64_t dot, VectorIndex left, VectorIndex right) const;

    /// The square of the threshold, less a margin for rounding.
    float least() const { return m_least; }

private:
    std::size_t m_width;
    float m_least;
    std::vector<std::uint32_t> m_words;
};

/// Some sketches side by side, so that one instruction compares several. It belongs to one thread.
class SketchBlock {
public:
    /// `sketches` must outlive the block.
    explicit SketchBlock(const Sketches &sketches)
        : m_sketches(sketches)
    {
    }

    /// Forgets the sketches, and makes room for `count`.
    void reset(std::size_t count);

    void set(std::size_t place, VectorIndex vector)
    {
        const std::uint32_t *sketch = m_sketches.of(vector);
        for (std::size_t word = 0; word < m_sketches.width(); ++word)
            m_words[word * m_stride + place] = sketch[word];
    }

    /// Makes `vector` the probe.
    void aim(VectorIndex vector) { m_probe = m_sketches.of(vector); }

    /// As aim(), for those who need only the vectors that share no rarer feature with it than
    /// `first`. It costs more, and rules out more.
    void aimFrom(VectorIndex vector, Features features, FeatureNumber first);

    /// The first place from `from` to below `end` whose vector may be as similar to the probe as
    /// the threshold. If there is none, it is not below `end`.
    std::size_t findClose(std::size_t from, std::size_t end) const;

private:
    const Sketches &m_sketches;
    std::vector<std::uint32_t> m_words; ///< The first word of each sketch, then the second, …
    std::size_t m_stride = 0;
    const std::uint32_t *m_probe = nullptr;
    std::vector<std::uint32_t> m_partOfProbe;
};

} // namespace thresher
