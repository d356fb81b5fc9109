#include "format/layouts.h"

namespace thresher::parsing {

namespace {

struct PayloadLayout {
    Layout outer;
    Layout json;
    Layout logfmt;
    Payloads payloads = Payloads::InMessages;
};

bool isJson(std::string_view message)
{
    return message.starts_with("{\"") && message.ends_with('}');
}

/// Many messages hold pairs; those of a logger start with one, and have their own message.
bool isLogfmt(std::string_view message)
{
    return message.starts_with("msg=\"")
           || (contains(firstWord(message), "=") && contains(message, "level=")
               && contains(message, " msg="));
}

/// Reads what a structured logger wrote behind the header of syslog or `kubectl logs`, in the
/// message of a collector's record, or among lines of text.
class PayloadReader final : public RecordReader {
public:
    PayloadReader(ReaderContext &context, const PayloadLayout &layout)
        : m_context(context)
        , m_readsWholeLines(layout.payloads == Payloads::AlsoWholeLines)
        , m_outer(layout.outer.createReader(context))
        , m_json(layout.json.createReader(context))
        , m_logfmt(layout.logfmt.createReader(context))
    {
    }

    Opening open(Event &event) override { return read(event).opening; }

    Sequel sequel(std::string_view line) override { return m_outer->sequel(line); }

    bool joins(std::string_view previous, std::string_view line) override
    {
        return m_outer->joins(previous, line);
    }

    bool surelyStarts(std::string_view previous, std::string_view line) override
    {
        return m_outer->surelyStarts(previous, line);
    }

    std::optional<Output> relayed(std::string_view line) override { return m_outer->relayed(line); }

    bool takesTraces() const override { return m_outer->takesTraces(); }

    Result<bool> complete(Event &event) override
    {
        Event first{event.message, event.message};
        if (read(first).payload.empty())
            return m_outer->complete(event);
        take(first, event);
        extendMessage(event, m_context.arena);
        return true;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        Event event{firstLine(raw), firstLine(raw)};
        const std::string_view payload = read(event).payload;
        if (payload.data() != raw.data())
            m_outer->appendFields(raw, fields);
        if (!payload.empty())
            (isJson(payload) ? m_json : m_logfmt)->appendFields(payload, fields);
    }

private:
    struct Reading {
        Opening opening = Opening::Record;
        std::string_view payload; ///< The structured part of the line, if it has one.
    };

    /// Reads the line in `event.message`.
    Reading read(Event &event)
    {
        const std::string_view line = event.message;
        // Without a time and a level, it is more likely data that the event before it printed.
        if (const std::optional<Event> whole = m_readsWholeLines ? readPayload(line) : std::nullopt;
            whole && !whole->time.isNull() && whole->level != Level::None) {
            take(*whole, event);
            return {Opening::Record, line};
        }
        const Opening opening = m_outer->open(event);
        const std::string_view message = event.message;
        const std::optional<Event> payload =
            opening == Opening::Record ? readPayload(message) : std::nullopt;
        if (!payload)
            return {opening, {}};
        take(*payload, event);
        return {opening, message};
    }

    std::optional<Event> readPayload(std::string_view text)
    {
        Event payload{text, text};
        const bool isRead = isJson(text)
                                ? m_json->open(payload) == Opening::Record
                                : isLogfmt(text) && m_logfmt->open(payload) == Opening::Record;
        return isRead ? std::optional(payload) : std::nullopt;
    }

    static void take(const Event &payload, Event &event)
    {
        event.message = payload.message;
        if (payload.level != Level::None)
            event.level = payload.level;
        event.impliedLevel = std::max(event.impliedLevel, payload.impliedLevel);
        if (event.time.isNull())
            event.time = payload.time;
    }

    ReaderContext &m_context;
    bool m_readsWholeLines;
    std::unique_ptr<RecordReader> m_outer;
    std::unique_ptr<RecordReader> m_json;
    std::unique_ptr<RecordReader> m_logfmt;
};

} // namespace

Layout withPayloads(Layout outer, const Column &lines, const TimeReader &times, Payloads payloads)
{
    // Below this share, the records are more likely data that some messages quote.
    constexpr double leastShare = 0.05;
    ReaderContext context{times, {}};
    const std::unique_ptr<RecordReader> reader = outer.createReader(context);
    const Column messages = lines.thinned(ExaminedLines).map([&](std::string_view line) {
        Event event{line, line};
        if (payloads == Payloads::AlsoWholeLines && isJson(line))
            return line;
        const bool isRecord = reader->open(event) == Opening::Record;
        return isRecord && event.message != line ? event.message : std::string_view();
    });
    if (messages.share(isJson) + messages.share(isLogfmt) < leastShare)
        return outer;
    const QString description = outer.description;
    const LooseLines looseLines = outer.looseLines;
    // Only the usual keys count, as the records may be those of several programs.
    const Column none;
    const Sample empty{none, context.times, Evidence::Demanded};
    return makeLayout<PayloadReader>(description, looseLines,
                                     PayloadLayout{std::move(outer), *fitJson(empty).layout,
                                                   *fitLogfmt(empty).layout, payloads});
}

} // namespace thresher::parsing
