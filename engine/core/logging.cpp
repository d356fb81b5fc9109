#include "core/logging.h"

namespace thresher {

Q_LOGGING_CATEGORY(lcInput, "thresher.input", QtWarningMsg)
Q_LOGGING_CATEGORY(lcScan, "thresher.scan", QtWarningMsg)
Q_LOGGING_CATEGORY(lcQuery, "thresher.query", QtWarningMsg)
Q_LOGGING_CATEGORY(lcClickHouse, "thresher.clickhouse", QtWarningMsg)

} // namespace thresher
