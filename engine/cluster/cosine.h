#pragma once

#include "cluster/clustersettings.h"
#include "platform/compiler.h"

#include <cmath>
#include <compare>

namespace thresher {

/// The similarity of two vectors that are not empty, in whole numbers, so that no comparison is
/// decided by rounding.
class Cosine {
public:
    /// The norms are squared.
    Cosine(std::uint64_t dot, std::uint64_t probeNorm, std::uint64_t otherNorm)
        : m_squaredDot(squared(dot))
        , m_probeNorm(probeNorm)
        , m_otherNorm(otherNorm)
    {
    }

    bool reaches(int threshold) const
    {
        return m_squaredDot * squared(MaxThreshold)
               >= squared(threshold) * m_probeNorm * m_otherNorm;
    }

    /// Both must have the same probe.
    std::strong_ordering operator<=>(const Cosine &right) const
    {
        // Multiplying the fractions out could overflow, so their whole parts are compared first.
        if (const auto order =
                m_squaredDot / m_otherNorm <=> right.m_squaredDot / right.m_otherNorm;
            std::is_neq(order))
            return order;
        return m_squaredDot % m_otherNorm * right.m_otherNorm
               <=> right.m_squaredDot % right.m_otherNorm * m_otherNorm;
    }

    float approximately() const
    {
        const double norms = static_cast<double>(m_probeNorm) * static_cast<double>(m_otherNorm);
        return static_cast<float>(std::sqrt(static_cast<double>(m_squaredDot) / norms));
    }

private:
    using Wide = platform::UInt128;

    static Wide squared(std::uint64_t number) { return Wide{number} * number; }

    Wide m_squaredDot;
    std::uint64_t m_probeNorm;
    std::uint64_t m_otherNorm;
};

} // namespace thresher
