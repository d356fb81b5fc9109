#pragma once

#include <cstring>
#include <string_view>

namespace thresher::platform {

/// As `text.find(literal)`, but in linear time for any text.
inline std::size_t positionOf(std::string_view literal, std::string_view text)
{
    if (literal.empty())
        return 0;
    const void *found = ::memmem(text.data(), text.size(), literal.data(), literal.size());
    return found ? static_cast<const char *>(found) - text.data() : std::string_view::npos;
}

} // namespace thresher::platform
