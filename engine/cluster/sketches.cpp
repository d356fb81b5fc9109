#include "cluster/sketches.h"

#include "cluster/clustersettings.h"
#include "platform/largepages.h"

#include <algorithm>
#include <bit>
#include <cmath>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cluster/sketches.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace thresher::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using SketchTag = hn::CappedTag<std::uint32_t, 16>;

/// For each lane, how many bits the sketch there has in common with `probe`.
HWY_INLINE auto countSharedBits(const std::uint32_t *probe, std::size_t words,
                                const std::uint32_t *block, std::size_t stride)
{
    const SketchTag tag;
    const auto shared = [&](std::size_t word) HWY_ATTR {
        return hn::And(hn::Set(tag, probe[word]), hn::LoadU(tag, block + word * stride));
    };
    auto sum = hn::Zero(tag);
#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_SCALAR
    for (std::size_t word = 0; word < words; ++word)
        sum = hn::Add(sum, hn::PopulationCount(shared(word)));
    return sum;
#else
    // These sets count the bits of bytes, so the bytes of a lane are added up only at the end.
    const hn::Repartition<std::uint8_t, SketchTag> bytes;
    for (std::size_t word = 0; word < words; ++word)
        sum = hn::Add(sum, hn::BitCast(tag, hn::PopulationCount(hn::BitCast(bytes, shared(word)))));
    const auto evenBytes = hn::Set(tag, 0x00FF'00FF);
    sum = hn::Add(hn::And(sum, evenBytes), hn::And(hn::ShiftRight<8>(sum), evenBytes));
    return hn::ShiftRight<16>(hn::Add(sum, hn::ShiftLeft<16>(sum)));
#endif
}

std::size_t findCloseSketch(const Sketches &sketches, const std::uint32_t *probe,
                            const std::uint32_t *block, std::size_t stride, std::size_t from,
                            std::size_t end)
{
    const SketchTag tag;
    const hn::Rebind<std::int32_t, SketchTag> integers;
    const hn::Rebind<float, SketchTag> floats;
    const std::size_t words = sketches.width() - 2;
    const auto unit = hn::BitCast(floats, hn::Set(tag, probe[words]));
    const auto hidden = hn::BitCast(floats, hn::Set(tag, probe[words + 1]));
    const auto least = hn::Set(floats, sketches.least());
    for (; from < end; from += hn::Lanes(tag)) {
        const std::uint32_t *others = block + from;
        const auto shared = hn::ConvertTo(
            floats, hn::BitCast(integers, countSharedBits(probe, words, others, stride)));
        const auto otherUnit = hn::BitCast(floats, hn::LoadU(tag, others + words * stride));
        const auto otherHidden = hn::BitCast(floats, hn::LoadU(tag, others + (words + 1) * stride));
        const auto squaredBound =
            hn::Mul(hn::MulAdd(shared, unit, hidden), hn::MulAdd(shared, otherUnit, otherHidden));
        if (const auto lane = hn::FindFirstTrue(floats, hn::Ge(squaredBound, least)); lane >= 0)
            return from + static_cast<std::size_t>(lane);
    }
    return end;
}

} // namespace thresher::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace thresher {

HWY_EXPORT(findCloseSketch);

Sketches::Sketches(const VectorSet &vectors, int threshold)
{
    // Bits that meet by chance must stay well short of what the threshold asks for.
    constexpr double BitsPerFeature = 2.2;
    constexpr double MostWords = 31; // A byte must hold eight bits of each.
    const double share = std::pow(static_cast<double>(threshold) / MaxThreshold, 2);
    const double length =
        static_cast<double>(vectors.totalLength()) / static_cast<double>(vectors.size() + 1);
    const double words = std::ceil(length * BitsPerFeature / share / 32);
    m_width = static_cast<std::size_t>(std::clamp(words, 2.0, MostWords)) + 2;
    m_least = static_cast<float>(share - 1e-5);
    platform::resizeLarge(m_words, vectors.size() * m_width);
}

/// After the bits come two shares of the squared norm: that of a weight of 1, and what is left
/// when each bit has taken one such.
void Sketches::drawPart(Features part, std::uint64_t partNorm, std::uint64_t norm,
                        std::uint32_t *sketch) const
{
    const std::size_t words = m_width - 2;
    std::uint32_t bits = 0;
    for (const FeatureNumber feature : part) {
        // The golden ratio spreads neighbours, so that the commonest features get different bits.
        const std::uint32_t spread = feature * 0x9E37'79B9U;
        const std::uint64_t bit = spread * std::uint64_t{words * 32} >> 32;
        bits += ~sketch[bit / 32] >> bit % 32 & 1;
        sketch[bit / 32] |= 1U << bit % 32;
    }
    const float unit = 1 / static_cast<float>(std::max<std::uint64_t>(norm, 1));
    sketch[words] = std::bit_cast<std::uint32_t>(unit);
    sketch[words + 1] = std::bit_cast<std::uint32_t>(static_cast<float>(partNorm - bits) * unit);
}

bool Sketches::mayReach(std::uint64_t dot, VectorIndex left, VectorIndex right) const
{
    const auto share = [&](VectorIndex vector) {
        return static_cast<float>(dot) * std::bit_cast<float>(of(vector)[m_width - 2]);
    };
    return share(left) * share(right) >= m_least;
}

void SketchBlock::reset(std::size_t count)
{
    constexpr std::size_t MostLanes = 16;
    m_stride = count + MostLanes;
    if (const std::size_t size = m_stride * m_sketches.width(); size > m_words.size())
        m_words.resize(size);
    // Lanes past the end are computed too, and stray bits could be numbers that are slow to
    // multiply.
    for (std::size_t word = m_sketches.width() - 2; word < m_sketches.width(); ++word)
        std::fill_n(&m_words[word * m_stride + count], MostLanes, 0);
}

void SketchBlock::aimFrom(VectorIndex vector, Features features, FeatureNumber first)
{
    // So many features fill the sketch, and drawing it again would gain nothing.
    if (features.size() > 32 * m_sketches.width()) {
        aim(vector);
        return;
    }
    const Features part(std::ranges::lower_bound(features, first), features.end());
    m_partOfProbe.assign(m_sketches.width(), 0);
    m_sketches.drawPart(part, squaredNorm(part), squaredNorm(features), m_partOfProbe.data());
    m_probe = m_partOfProbe.data();
}

std::size_t SketchBlock::findClose(std::size_t from, std::size_t end) const
{
    return HWY_DYNAMIC_DISPATCH(findCloseSketch)(m_sketches, m_probe, m_words.data(), m_stride,
                                                 from, end);
}

} // namespace thresher
#endif
