#pragma once

#include "format/framing/recordreader.h"

namespace thresher::parsing {

/// Reads what other programs have put into a log, one line at a time: a text header, JSON or
/// logfmt. Where `fields` is not null, it gets their fields. It belongs to one thread.
class GuestReader {
public:
    /// The context must outlive it.
    GuestReader(ReaderContext &context, bool hasSyslogEscapes);
    ~GuestReader();

    /// Reads the line in `event.message`, which its log's layout does not know. Returns false, and
    /// leaves the event alone, if the line may well continue the event before it.
    bool readStray(Event &event, std::vector<Field> *fields = nullptr)
    {
        return !isBlank(event.message.front()) && readStrayAtMargin(event, fields);
    }

    /// Peels further headers off an event's message. The event gets the innermost level, and keeps
    /// the outermost time that has a date.
    ///     2026-03-01T10:00:02.1Z 26/03/01 10:00:02 ERROR Executor: task 1 was lost
    void readInside(Event &event, std::vector<Field> *fields = nullptr)
    {
        // Behind a logger's own header, one look at the message rules out nearly all.
        const bool isLoggers =
            event.level != Level::None && !event.notes.hasRelayLevel && !m_hasSyslogEscapes;
        if (!event.message.empty() && (!isLoggers || mayStartGuest(event.message)))
            readLayers(event, fields);
    }

private:
    struct Records;

    /// As `2026-`, `I0301`, `[`, `{`, `ts=`, `msg=`, `time=` and `level=` do.
    static bool mayStartGuest(std::string_view message)
    {
        const char first = message.front();
        if (message.size() < 6)
            return false;
        return isAsciiDigit(first) || first == '[' || first == '{' || isAsciiDigit(message[1])
               || message[2] == '=' || message[3] == '=' || message[4] == '=' || message[5] == '=';
    }

    bool readStrayAtMargin(Event &event, std::vector<Field> *fields);
    void readLayers(Event &event, std::vector<Field> *fields);
    bool readPayload(Event &event, std::vector<Field> *fields);
    bool readInnerHeader(Event &event, std::vector<Field> *fields);
    void readEscapes(Event &event);
    std::optional<Event> readRecord(std::string_view text);

    ReaderContext &m_context;
    bool m_hasSyslogEscapes;
    std::unique_ptr<Records> m_records; ///< Null until the first is met.
};

} // namespace thresher::parsing
