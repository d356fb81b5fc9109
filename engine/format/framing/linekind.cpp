#include "format/framing/linekind.h"

#include "format/framing/lines.h"
#include "format/headers/headeritems.h"
#include "format/headers/loneheader.h"
#include "format/structured/pairs.h"
#include "format/structured/xmlrecord.h"
#include "format/systems/textrules.h"

namespace thresher::parsing {

namespace {

/// The marks of a layout are at the start of a line.
constexpr std::size_t GlanceLength = 256;

LineKind kindOfCleanLine(std::string_view line)
{
    if (line.starts_with(ByteOrderMark))
        line.remove_prefix(ByteOrderMark.size());
    if (isSignatureLine(line))
        return LineKind::Signature;
    if (line.empty() || isOneOf(line.front(), " \t\r#"))
        return LineKind::Unmarked;
    // A short object without a time is more likely data that an event printed: `{"order":7}`
    if (line.front() == '{')
        return trimmed(line).size() == 1 || line.size() >= GlanceLength / 2 || findTime(line)
                   ? LineKind::Json
                   : LineKind::Unmarked;
    if (startsWithXmlRecord(line))
        return LineKind::Xml;
    if (startsWithPair(line))
        return contains(textFrom(line, firstWord(line).size()), "=") && findTime(line)
                   ? LineKind::Pairs
                   : LineKind::Unmarked;
    if (const std::optional<LoneHeader> header =
            mayHaveHeader(line) ? peelHeader(line) : std::nullopt) {
        // How the time is spelt, whether it comes first, and whether there is a level.
        const int traits = (header->written ? header->written->spelling : 0) << 2
                           | (header->isTimeFirst ? 2 : 0)
                           | (header->level != Level::None && !header->hasRelayLevel ? 1 : 0);
        return static_cast<LineKind>(static_cast<int>(LineKind::FirstTimed) + traits);
    }
    if (const auto time = isAsciiDigit(line.front()) ? scanTime(line) : std::nullopt;
        time && time->kind == DateKind::Epoch)
        return LineKind::EpochFirst;
    // ERROR:root:stuck, W/Battery( 380): low
    const LevelMatch level = matchLevel(line);
    const bool hasLetter =
        charAt(line, 1) == '/' && contains(line, "): ") && matchLevel(line, LevelSpelling::Letter);
    // fail: Shop.Cart[0]
    const bool isBeforeLogger = level && contains(firstWord(afterGap(line, level.length)), ".")
                                && trimmed(line).ends_with(']');
    return hasLetter || (level && level.isMarked && (!level.isEverydayWord || isBeforeLogger))
               ? LineKind::LevelFirst
               : LineKind::Unmarked;
}

} // namespace

LineKind kindOfLine(std::string_view line)
{
    line = line.substr(0, GlanceLength);
    if (!hasEscapes(line))
        return kindOfCleanLine(line);
    std::string clean;
    appendWithoutEscapes(clean, line);
    return kindOfCleanLine(clean);
}

} // namespace thresher::parsing
