#include "statistics/chance.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>

#include <cmath>

namespace thresher::statistics {

namespace {

namespace policies = boost::math::policies;
using Policy = policies::policy<policies::promote_double<false>,
                                policies::overflow_error<policies::ignore_error>,
                                policies::evaluation_error<policies::ignore_error>>;

/// Beyond this a probability is too small for a double, and the surprise is within 1% of the
/// evidence.
constexpr double OverwhelmingEvidence = 600;

} // namespace

double evidenceOfCount(double count, double expected)
{
    if (count <= 0)
        return expected;
    return std::max(0.0, count * std::log(count / expected) + expected - count);
}

double surpriseOfEvidence(double evidence)
{
    if (evidence <= 0 || evidence > OverwhelmingEvidence)
        return std::max(evidence, 0.0);
    const boost::math::chi_squared_distribution<double, Policy> distribution(1);
    return -std::log(cdf(complement(distribution, 2 * evidence)) / 2);
}

double surpriseOfShare(double hits, double total, double share)
{
    if (hits < 1 || share <= 0 || hits <= total * share)
        return 0;
    const double evidence =
        evidenceOfCount(hits, total * share) + evidenceOfCount(total - hits, total * (1 - share));
    if (evidence > OverwhelmingEvidence)
        return evidence;
    const boost::math::binomial_distribution<double, Policy> distribution(total, share);
    return -std::log(cdf(complement(distribution, hits - 1)));
}

} // namespace thresher::statistics
