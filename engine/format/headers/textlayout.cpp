#include "core/tr.h"
#include "format/headers/textreader.h"
#include "format/layouts.h"
#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// Every line without a header is tried against each of them.
constexpr std::size_t MaxHeaders = 6;

/// How many lines without a header an event takes where headers are no sure sign, as `[INFO]` in a
/// build log is not: other programs print between them.
constexpr std::size_t WeaklyClaimedLines = 30;

/// With fewer lines at the margin, an indent is part of the layout and continues nothing.
constexpr double LeastFlushShare = 0.1;

class LineReader final : public RecordReader {
public:
    Opening open(Event & /*event*/) override { return Opening::Record; }
    Result<bool> complete(Event & /*event*/) override { return true; }
    void appendFields(std::string_view /*raw*/, std::vector<Field> & /*fields*/) override {}
};

/// A second kind of header is believed only if continuation lines could hardly look like it.
bool isUnmistakable(const Header &header, const Anchor &main)
{
    const Anchor &anchor = header.anchor();
    if (anchor.kind == Anchor::Kind::InnerTime && main.kind == anchor.kind && !anchor.isInSentence
        && !main.isInSentence && anchor.maxBlanks <= main.maxBlanks)
        return anchor.dateKind != DateKind::None;
    const bool isDated = anchor.dateKind != DateKind::None && anchor.dateKind != DateKind::Epoch;
    return isDated
           && (anchor.kind == Anchor::Kind::LeadingTime || header.isAccessLog()
               || header.isSyslog());
}

std::vector<Header> inferHeaders(Column lines, TimeReader &times)
{
    std::vector<Header> headers;
    while (headers.size() < MaxHeaders) {
        const std::optional<Anchor> anchor = inferAnchor(lines);
        const auto isAnchored = [&](std::string_view line) {
            return anchor->find(line, times).isFound;
        };
        const Column anchored = anchor ? lines.where(isAnchored) : Column();
        if (anchored.size() == 0)
            break;
        Header header(*anchor, anchored, times);
        if (!headers.empty() && !isUnmistakable(header, headers.front().anchor()))
            break;
        headers.push_back(std::move(header));
        lines = lines.where(std::not_fn(isAnchored));
    }
    return headers;
}

MessageFrame inferFrame(const Header &header, const Column &lines, const TimeReader &times)
{
    if (header.anchor().kind > Anchor::Kind::InnerTime || header.anchor().isInSentence
        || header.isAccessLog())
        return {};
    ReaderContext context{times, {}};
    Column messages;
    std::size_t followed = 0;
    bool isBelowHeader = false;
    for (const std::string_view line : lines) {
        Event event{line, line};
        const bool hasHeader = header.read(event, context);
        followed +=
            isBelowHeader && !hasHeader && !isTraceLine(line) && !isExceptionLine(line) ? 1 : 0;
        if (hasHeader && messages.size() == ExaminedLines)
            break;
        isBelowHeader = hasHeader;
        if (hasHeader && event.message.data() != line.data())
            messages.add(event.message);
    }
    return MessageFrame::infer(messages, messages.size() > 1
                                             && shareOf(followed, messages.size()) > NearlyAll);
}

/// A name that starts only one line may be part of what an event printed.
std::set<std::string, std::less<>> inferSpeakers(const Column &unheaded)
{
    std::set<std::string_view> seen;
    std::set<std::string, std::less<>> speakers;
    for (const std::string_view speaker : unheaded.map(speakerOf)) {
        if (!speaker.empty() && !seen.insert(speaker).second)
            speakers.emplace(speaker);
    }
    return speakers;
}

/// A log that is written by one logger has times, and has them on most lines or from its start.
bool areSureHeaders(const Header &main, const Column &headed, const Column &all)
{
    constexpr std::ptrdiff_t titleLines = 5;
    return main.anchor().kind <= Anchor::Kind::InnerTime
           && (shareOf(headed.size(), all.size()) >= Half
               || std::ranges::find(all, *headed.begin()) - all.begin() < titleLines);
}

QString describe(const TextLayout &layout)
{
    if (layout.headers.empty())
        return Tr::tr("Plain text");
    const Header &header = layout.headers.front();
    if (header.isAccessLog())
        return Tr::tr("Access log");
    if (header.isSyslog())
        return Tr::tr("Syslog");
    if (header.anchor().kind >= Anchor::Kind::Level && header.anchor().dateKind == DateKind::None)
        return Tr::tr("Text without times");
    return header.hasLevel() ? Tr::tr("Text with times and levels") : Tr::tr("Text with times");
}

} // namespace

Layout linesLayout()
{
    return {Tr::tr("Lines"), LooseLines::AreEvents,
            [](ReaderContext &) { return std::make_unique<LineReader>(); }, Guests::None};
}

Fit fitText(const Sample &sample)
{
    TextLayout layout;
    layout.hasSteps = sample.lines.share(isStepLine) > Half;
    const Column lines = sample.lines.map(
        [&](std::string_view line) { return layout.hasSteps ? splitStepLine(line).text : line; });
    TimeReader &times = sample.times;
    const bool hasUptimes = haveBareUptimes(lines);
    const auto isFlush = [&](std::string_view line) {
        return !isBlank(line.front()) || (hasUptimes && startsWithBareUptime(line));
    };
    layout.indentContinues =
        lines.size() == 0 || isFlush(*lines.begin()) || lines.share(isFlush) > LeastFlushShare;
    // Traces can outnumber the lines with headers, so they are left out before the sample is
    // thinned.
    const Column starts = lines.where(
        [&](std::string_view line) { return !layout.indentContinues || isFlush(line); });
    const Column examined = starts.thinned(ExaminedLines);
    layout.headers = inferHeaders(examined, times);
    const auto isHeaded = [&](std::string_view line) {
        return std::ranges::any_of(layout.headers, [&](const Header &header) {
            return header.anchor().find(line, times).isFound;
        });
    };
    const Column headed = examined.where(isHeaded);
    Fit fit{shareOf(headed.size(), examined.size()),
            QString("%1 of %2 lines at the margin have one of %3 kinds of header")
                .arg(headed.size())
                .arg(examined.size())
                .arg(layout.headers.size())};
    if (!layout.headers.empty()) {
        const Anchor &anchor = layout.headers.front().anchor();
        layout.claimsLooseLines = !anchor.isInSentence || anchor.opensRequest;
        if (!layout.hasSteps)
            layout.frame = inferFrame(layout.headers.front(), lines, times);
        if (layout.claimsLooseLines)
            layout.speakers = inferSpeakers(examined.where(std::not_fn(isHeaded)));
    }
    const QString description = describe(layout);
    const bool isSure =
        !layout.headers.empty() && areSureHeaders(layout.headers.front(), headed, examined);
    const bool isSyslog = std::ranges::any_of(layout.headers, &Header::isSyslog);
    const bool hasRequests = isAccessLog(layout);
    fit.layout = makeTextLayout(description, std::move(layout));
    fit.layout->hasSyslogEscapes = isSyslog;
    fit.layout->canBeSkimmed = true;
    if (hasRequests)
        fit.layout->claimedLines = 0;
    else if (!isSure)
        fit.layout->claimedLines = WeaklyClaimedLines;
    return fit;
}

} // namespace thresher::parsing
