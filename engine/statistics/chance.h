#pragma once

namespace thresher::statistics {

// *Evidence* is the logarithm of a likelihood ratio, and *surprise* is minus the logarithm of a
// probability. So both add up, and testing n things calls for log(n) more surprise.

/// For a count's own rate against the expected one. It is 0 if they agree, and never negative.
double evidenceOfCount(double count, double expected);

/// Of at least so much evidence for a difference in one given direction: the G-test.
double surpriseOfEvidence(double evidence);

/// Of at least `hits` among `total` events, each of which is one with the probability `share`.
double surpriseOfShare(double hits, double total, double share);

} // namespace thresher::statistics
