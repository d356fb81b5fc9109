#pragma once

#include "core/ids.h"
#include "core/outcome.h"
#include "filter/messagefields.h"
#include "format/format.h"

#include <functional>

namespace thresher {

/// What an event's level and fields say of its outcome, without its message.
inline Outcome outcomeOfLevels(const Event &event)
{
    return outcomeOf(std::max(event.level, event.impliedLevel));
}

Outcome outcomeOf(const Event &event);

/// A parsed event with access to its fields by name. It is valid until its parser's next call.
class EventView {
public:
    EventView(const Event &event, Parser &parser, std::string_view source, LineNumber line,
              MessageFields::Reader *messageReader = nullptr);

    std::string_view raw() const { return m_event->raw; }
    std::string_view message() const { return m_event->message; }
    Timestamp time() const { return m_event->time; }
    Level level() const { return m_event->level; }
    Outcome outcome() const { return outcomeOf(*m_event); }
    std::string_view source() const { return m_source; }
    LineNumber line() const { return m_line; }

    /// The fields that come from the format.
    std::span<const Field> fields() const;

    /// Those inside the message. None unless the log has ScanSettings::messageFields.
    std::span<const Field> messageFields() const;

    /// One of fields() or messageFields(), or `message`, `_raw`, `time`, `level` or `source`. Empty
    /// if the event has no such field. `outcome` is the outcome's name, unless it is in fields().
    std::optional<std::string_view> field(std::string_view name) const;

private:
    const Event *m_event;
    Parser *m_parser;
    std::string_view m_source;
    LineNumber m_line;
    MessageFields::Reader *m_messageReader;
    mutable std::optional<std::span<const Field>> m_fields;
    mutable std::optional<std::span<const Field>> m_messageFields;
    mutable std::string m_isoTime;
};

/// Whether `part` is a view into `whole`.
inline bool isInside(std::string_view part, std::string_view whole)
{
    return std::less_equal()(whole.data(), part.data())
           && std::less_equal()(part.data() + part.size(), whole.data() + whole.size());
}

/// The names that EventView::field() knows in every format.
QStringList builtInFields();

/// Whether `name` is a built-in one that always wins over a field of the format.
inline bool hidesField(std::string_view name)
{
    return name == "message" || name == "_raw" || name == "source" || name == "level"
           || name == "time";
}

} // namespace thresher
