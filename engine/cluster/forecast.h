#pragma once

#include "cluster/prefixlists.h"

namespace thresher {

/// What linking will be like, judged by fixed samples of the vectors.
/// It is the same on every machine and with any number of threads.
struct Forecast {
    bool setsLonersAside = false; ///< Whether findAccompanied() saves more than it costs.
    /// For the pairs to compare. What every vector costs anyway, as it does to read, is left out.
    Steps steps = 0;
};

[[nodiscard]] Result<Forecast> forecastLinking(const PrefixLists &lists,
                                               const ClusterSettings &settings,
                                               const Progress &progress);

/// The error for settings whose forecast of `steps` is past their maxSteps. It names a threshold
/// whose forecast is not. Only `thresh` sets a limit, so it names options.
Error refusalOf(const VectorSet &vectors, const ClusterSettings &settings, Steps steps,
                const Progress &progress);

} // namespace thresher
