#include "core/tr.h"
#include "format/headers/header.h"
#include "format/headers/loneheader.h"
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

struct TextLayout {
    std::vector<Header> headers; ///< The commonest first.
    bool indentContinues = true;
    bool claimsLooseLines = false;
};

class TextReader final : public RecordReader {
public:
    TextReader(ReaderContext &context, const TextLayout &layout)
        : m_context(context)
        , m_layout(layout)
    {
    }

    Opening open(Event &event) override
    {
        const std::string_view line = event.message;
        if (const Header *header = readHeader(event)) {
            if (event.level != Level::None || !header->hasLevel() || !isOfAnotherLogger(line))
                return Opening::Record;
            event.message = line;
            event.time = {};
            return Opening::Loose;
        }
        return openWithoutHeader(event);
    }

    bool joins(std::string_view previous, std::string_view line) override
    {
        return m_layout.indentContinues ? continuesUnaided(previous, line) : isTraceLine(line);
    }

    bool surelyStarts(std::string_view previous, std::string_view line) override
    {
        return RecordReader::surelyStarts(previous, line)
               || (!m_layout.claimsLooseLines && !joins(previous, line));
    }

    std::optional<Output> relayed(std::string_view line) override
    {
        for (const Header &header : m_layout.headers) {
            if (header.anchor().find(line, m_context.times).isFound)
                return header.relayed(line, m_context);
        }
        const std::optional<std::string_view> rest = behindUsualPrefix(line);
        return rest ? std::optional(Output{*rest}) : std::nullopt;
    }

    Result<bool> complete(Event &event) override
    {
        if (open(event) == Opening::Record)
            extendHeadedMessage(event, m_context.arena);
        else
            extendMessage(event, m_context.arena);
        return true;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        for (const Header &header : m_layout.headers) {
            if (header.appendFields(firstLine(raw), m_context.times, fields))
                return;
        }
    }

private:
    const Header *readHeader(Event &event)
    {
        for (const Header &header : m_layout.headers) {
            if (header.read(event, m_context))
                return &header;
        }
        return nullptr;
    }

    /// For a line that has the usual time but not the usual level.
    static bool isOfAnotherLogger(std::string_view line)
    {
        const std::optional<LoneHeader> header =
            mayHaveHeader(line) ? peelHeader(line) : std::nullopt;
        return header && (header->level != Level::None || header->isSyslog || header->request);
    }

    std::optional<std::string_view> behindUsualPrefix(std::string_view line) const
    {
        return m_layout.headers.empty() ? std::nullopt
                                        : m_layout.headers.front().behindUsualPrefix(line);
    }

    /// A record can follow a progress bar that has no line end.
    bool readBehindProgressBar(Event &event)
    {
        Event behind = event;
        behind.message = withoutProgressBar(event.message);
        if (behind.message.size() == event.message.size() || behind.message.empty()
            || !readAnyHeader(behind))
            return false;
        event = behind;
        return true;
    }

    bool readAnyHeader(Event &event)
    {
        if (readHeader(event))
            return true;
        const std::optional<LoneHeader> header = peelHeader(event.message);
        if (header)
            header->applyTo(event, m_context);
        return header.has_value();
    }

    /// Lines copied from a web page or a chat can have no-break spaces for their blanks.
    bool readPasted(Event &event)
    {
        constexpr std::size_t headerLength = 40;
        if (!contains(event.message.substr(0, headerLength), "\u00A0"))
            return false;
        Event spaced = event;
        spaced.message =
            m_context.arena.store(toQString(event.message).replace(QChar::Nbsp, ' ').toStdString());
        if (!readAnyHeader(spaced))
            return false;
        event = spaced;
        return true;
    }

    Opening openWithoutHeader(Event &event)
    {
        const std::string_view line = event.message;
        if (isToolBanner(line))
            return Opening::Header;
        if (readPasted(event) || readBehindProgressBar(event))
            return Opening::Record;
        event.level = levelAtStart(line);
        const std::optional<std::string_view> rest = behindUsualPrefix(line);
        if (!rest || isBlankLine(*rest) || isTraceLine(*rest) || isBlank(rest->front())
            || (mayHaveHeader(line) && peelHeader(line)))
            return Opening::Loose;
        event.message = trimmed(*rest);
        if (event.level == Level::None)
            event.level = levelAtStart(event.message);
        return Opening::Record;
    }

    ReaderContext &m_context;
    const TextLayout &m_layout;
};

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
    const Column &lines = sample.lines;
    TimeReader &times = sample.times;
    const auto isFlush = [](std::string_view line) { return !isBlank(line.front()); };
    TextLayout layout;
    layout.indentContinues =
        lines.size() == 0 || isFlush(*lines.begin()) || lines.share(isFlush) > LeastFlushShare;
    // Traces can outnumber the lines with headers, so they are left out before the sample is
    // thinned.
    const Column starts = lines.where(
        [&](std::string_view line) { return !layout.indentContinues || isFlush(line); });
    const Column examined = starts.thinned(ExaminedLines);
    layout.headers = inferHeaders(examined, times);
    const Column headed = examined.where([&](std::string_view line) {
        return std::ranges::any_of(layout.headers, [&](const Header &header) {
            return header.anchor().find(line, times).isFound;
        });
    });
    Fit fit{shareOf(headed.size(), examined.size()),
            QString("%1 of %2 lines at the margin have one of %3 kinds of header")
                .arg(headed.size())
                .arg(examined.size())
                .arg(layout.headers.size())};
    if (!layout.headers.empty()) {
        const Anchor &anchor = layout.headers.front().anchor();
        layout.claimsLooseLines = !anchor.isInSentence || anchor.opensRequest;
    }
    const LooseLines looseLines =
        layout.claimsLooseLines ? LooseLines::Continue : LooseLines::AreEvents;
    const QString description = describe(layout);
    const bool isSure =
        !layout.headers.empty() && areSureHeaders(layout.headers.front(), headed, examined);
    const bool isSyslog = std::ranges::any_of(layout.headers, &Header::isSyslog);
    fit.layout = makeLayout<TextReader>(description, looseLines, std::move(layout));
    fit.layout->hasSyslogEscapes = isSyslog;
    if (!isSure)
        fit.layout->claimedLines = WeaklyClaimedLines;
    return fit;
}

} // namespace thresher::parsing
