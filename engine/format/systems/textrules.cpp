#include "format/systems/textrules.h"

#include "format/text/textview.h"

#include <array>

namespace thresher::parsing {

bool startsRailsRequest(std::string_view line)
{
    return (line.starts_with("Started ") && contains(line, "\" for "))
           || (line.starts_with("Processing ") && contains(line, " (for "));
}

LevelMatch matchRedisLevel(std::string_view text)
{
    constexpr std::array levels = {Level::Trace, Level::Debug, Level::Info, Level::Warn};
    const std::size_t index = std::string_view(".-*#").find(charAt(text, 0));
    if (index == NotFound || charAt(text, 1) != ' ')
        return {};
    return {levels[index], true, true, 1};
}

bool isToolBanner(std::string_view line)
{
    return line.starts_with("--------- beginning of ") || line.starts_with("--------- switch to ")
           || line == "-- Reboot --" || (line.starts_with("-- Boot ") && line.ends_with(" --"));
}

LevelMatch matchJavaLoggingLevel(std::string_view secondLine)
{
    const LevelMatch level = matchLevel(secondLine);
    return level && secondLine[level.length - 1] == ':' && isAsciiUpper(secondLine[1])
               ? level
               : LevelMatch();
}

} // namespace thresher::parsing
