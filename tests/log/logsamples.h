#pragma once

#include "log/log.h"

#include <string>

namespace thresher::test {

/// A seeded text log of a few kinds of message, some with traces, and with times that mostly rise.
std::string madeUpLog(int events, unsigned seed);

/// Two megabytes in which the layout changes three times: text, batches of JSON, CSV, containers.
std::string changingLog();

/// Everything that a census says, a line for each shape, apart from ids and event numbers.
std::string describe(const Census &census);

/// The same with every event's record.
std::string describe(const Log &log);

LogPointer scanTexts(const std::vector<std::string> &texts, const ScanSettings &settings = {});

} // namespace thresher::test
