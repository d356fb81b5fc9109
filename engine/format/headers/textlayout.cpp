#include "core/tr.h"
#include "format/headers/header.h"
#include "format/layouts.h"
#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// Every line without a header is tried against each of them.
constexpr std::size_t MaxHeaders = 3;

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
        if (readHeader(event))
            return Opening::Record;
        const Opening opening = openWithoutHeader(event);
        return opening == Opening::Loose && readPasted(event) ? Opening::Record : opening;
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
        return {};
    }

    Result<bool> complete(Event &event) override
    {
        const bool hasHeader = open(event) == Opening::Record;
        const std::string_view later = textFrom(event.raw, firstLine(event.raw).size() + 1);
        const LevelMatch level =
            hasHeader && event.level == Level::None ? matchJavaLoggingLevel(later) : LevelMatch();
        if (level && countPlainWords(event.message) <= 1) {
            Event body{later, withoutIndent(textFrom(firstLine(later), level.length))};
            extendMessage(body, m_context.arena);
            event.level = level.level;
            event.message = body.message;
        } else {
            extendMessage(event, m_context.arena);
        }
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
    bool readHeader(Event &event)
    {
        for (const Header &header : m_layout.headers) {
            if (header.read(event, m_context))
                return true;
        }
        return false;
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
        if (!readHeader(spaced) && !readPlainLine(spaced, m_context.times))
            return false;
        event = spaced;
        return true;
    }

    Opening openWithoutHeader(Event &event)
    {
        const std::string_view line = event.message;
        if (isToolBanner(line))
            return Opening::Header;
        if (const std::size_t priority = priorityLength(line)) {
            event.level = levelOfPriority(valueOfDigits(line.substr(1, priority - 2)));
            event.message.remove_prefix(priority);
            if (const std::optional<FoundTime> found = findTime(line))
                event.time = m_context.times.read(line.substr(found->start)).time;
            return Opening::Record;
        }
        if (readPlainLine(event, m_context.times))
            return Opening::Record;
        event.level = levelAtStart(line);
        return Opening::Loose;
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
            [](ReaderContext &) { return std::make_unique<LineReader>(); }};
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
    fit.layout = withPayloads(makeLayout<TextReader>(description, looseLines, std::move(layout)),
                              starts, times, Payloads::AlsoWholeLines);
    return fit;
}

} // namespace thresher::parsing
