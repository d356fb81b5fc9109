#pragma once

#include "core/result.h"

#include <QString>

#include <span>
#include <string>
#include <vector>

namespace thresher::test {

/// How well found groups agree with true ones.
struct Accuracy {
    double ofLines = 0; ///< GA: the share of lines whose group is exactly their true group.
    double ofGroups = 0; ///< FGA: twice the number of such groups, over all found and true groups.
    /// Each true group that was split and each found group that mixes several, the largest first.
    std::vector<std::string> mistakes;
};

/// Both have a label for each line. Equal labels make a group.
Accuracy accuracyOf(std::span<const std::string> found, std::span<const std::string> truth);

struct LogAccuracy {
    Accuracy templates;
    Accuracy clusters;
};

/// Groups `NAME.log` with the default settings, and compares with the column `template` of
/// `NAME.labels.csv`, which has a row for each line.
[[nodiscard]] Result<LogAccuracy> measureAccuracy(const QString &logPath);

} // namespace thresher::test
