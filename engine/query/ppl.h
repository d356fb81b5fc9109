#pragma once

#include "cluster/clustersettings.h"
#include "query/query.h"

namespace thresher {

/// The `cluster` command of OpenSearch's PPL and Splunk's SPL, in our terms.
struct PplCluster {
    QString field;
    ClusterSettings cluster;
    ShapeSettings shape;
    ClusterColumns columns;
    bool labelOnly = true;
};

/// Reads `cluster FIELD name=value…`. Whatever it cannot read is a usage error.
[[nodiscard]] Result<PplCluster> parsePpl(const QString &command);

} // namespace thresher
