#pragma once

#include "format/text/column.h"

namespace thresher::parsing {

/// Names fields that a log leaves unnamed, after what they hold, and each name only once.
class FieldNamer {
public:
    std::string nameFor(const Column &values);
    std::string claim(std::string_view name);

private:
    std::set<std::string, std::less<>> m_taken;
};

} // namespace thresher::parsing
