#pragma once

#include "clickhouse/schema/design.h"
#include "filter/eventview.h"
#include "log/log.h"

namespace thresher::clickhouse {

struct ServiceSample {
    std::string name;
    std::vector<SampledLine> lines;
};

/// It is a usage error if `byField` is given and `log` has no such field.
[[nodiscard]] Result<> checkServiceField(const Log &log, const QString &byField);

/// Empty for an event without the field, and for no field.
std::string_view serviceOf(const EventView &event, std::string_view byField);

/// Runs of events from all over `log`, or all of a small one, by service: the largest first.
[[nodiscard]] Result<std::vector<ServiceSample>>
sampleServices(const Log &log, const QString &byField, const Progress &progress);

} // namespace thresher::clickhouse
