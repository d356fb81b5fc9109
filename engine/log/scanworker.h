#pragma once

#include "core/pipeline.h"
#include "log/blockreader.h"
#include "shape/masker.h"
#include "shape/shapetable.h"

#include <atomic>

namespace thresher {

/// What the workers of one pass over the sources share.
struct ScanPass {
    const ScanSettings &settings;
    const std::vector<Input> &inputs;
    const Filter &filter;
    const Masker &masker;
    BlockReader &reader;
    ShapeIds &ids;
    ScanTotals &totals; ///< Complete once the workers are destroyed, and useless after an error.
    std::function<Result<>(const Block &)> afterCommit;
    /// Whether blocks may still be skimmed. If they were, and the totals turn out not to allow it,
    /// the pass must be made again without.
    mutable std::atomic<bool> skims = false;
};

/// A worker that parses blocks, reduces their events to shapes, and counts them in the totals.
std::unique_ptr<PipelineWorker> createScanWorker(const ScanPass &pass);

} // namespace thresher
