#include "format/framing/titles.h"

#include "format/framing/nestingreader.h"
#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// A longer run of lines above the first record is output, and no title.
constexpr std::size_t MaxTitleLines = 30;

/// Whether a loose line could be something that the program logged, or the end of a cut record.
bool mayBeLogged(const Event &event)
{
    const QString text = toQString(event.raw);
    const bool tellsOfTrouble = std::ranges::any_of(
        std::array{u"failed", u" fault", u"cannot ", u"could not ", u"unable to ", u"denied",
                   u"not found"},
        [&](QStringView words) { return text.contains(words, Qt::CaseInsensitive); });
    return tellsOfTrouble || isSignatureLine(event.raw) || !event.time.isNull()
           || event.level != Level::None || isTraceLine(event.raw) || isExceptionLine(event.raw)
           || event.raw.ends_with('}') || event.raw.starts_with("panic");
}

} // namespace

std::vector<std::string> findTitles(const Column &lines, const Framing &framing)
{
    if (framing.layout.looseLines == LooseLines::AreEvents)
        return {};
    ReaderContext context{TimeReader(framing.timeRules), {}};
    NestingReader reader(context, framing.layout);
    std::vector<std::string> titles;
    for (const std::string_view line : lines) {
        Event event{line, line};
        const Opening opening = reader.open(event);
        if (opening != Opening::Loose && opening != Opening::Header)
            return titles;
        if (titles.size() == MaxTitleLines || mayBeLogged(event))
            break;
        titles.emplace_back(line);
    }
    return {};
}

} // namespace thresher::parsing
