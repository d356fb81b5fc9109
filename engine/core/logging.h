#pragma once

#include <QLoggingCategory>

namespace thresher {

// For maintainers, and silent unless QT_LOGGING_RULES asks. What users should hear is a Notice.
// Names and log text go in as QString, which QDebug quotes and escapes. Passwords never go in.

Q_DECLARE_LOGGING_CATEGORY(lcInput)
Q_DECLARE_LOGGING_CATEGORY(lcScan)
Q_DECLARE_LOGGING_CATEGORY(lcQuery)
Q_DECLARE_LOGGING_CATEGORY(lcClickHouse)

} // namespace thresher
