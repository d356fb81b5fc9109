#pragma once

#include "summary/logsummary.h"

namespace thresher {

/// A ScanShortcut for an archive whose summary holds for these settings. A census and counts over
/// time then need none of its blocks, and a filter only those that it could find something in.
[[nodiscard]] Result<LogPointer> scanBySummary(const Input &input, const ScanSettings &settings,
                                               const Progress &progress);

using SummaryPointer = std::shared_ptr<const LogSummary>;

/// The SummaryPart::Overview of a lone archive. Null unless a scan with these settings would find
/// the same.
SummaryPointer overviewOf(std::span<const Input> inputs, const ScanSettings &settings);

} // namespace thresher
