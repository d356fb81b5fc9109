#include "format/structured/interpreter.h"

#include "core/outcome.h"
#include "format/headers/request.h"
#include "format/systems/trace.h"
#include "format/text/levels.h"

namespace thresher::parsing {

void Interpreter::read(const Record &record, Event &event)
{
    choose(record);
    event.time = readTime();
    event.level = readLevel();
    event.message = readMessage(record);
    if (event.level == Level::None && chosen(Role::Message))
        event.level = levelAtStart(event.message);
    event.impliedLevel = impliedLevel(record);
    applyStatus(valueOf(Role::Status), event);
    if (event.message.empty())
        event.message = event.raw;
}

void Interpreter::appendOthers(const Record &record, std::vector<Field> &fields)
{
    choose(record);
    readTime();
    readLevel();
    std::ranges::copy_if(record, std::back_inserter(fields),
                         [this](const Field &field) { return !isUsedUp(field); });
}

bool Interpreter::isUsedUp(const Field &field)
{
    return std::ranges::any_of(std::array{Role::Time, Role::Date, Role::Level, Role::Message},
                               [&](Role role) { return chosen(role) == &field; });
}

const Interpreter::KnownKey &Interpreter::lookUp(std::string_view key)
{
    // Some logs have ids in their keys, which would fill the memory.
    constexpr std::size_t maxSeenKeys = 4096;
    if (m_seenKeys.size() == maxSeenKeys)
        m_seenKeys.clear();
    const auto [entry, isNew] = m_seenKeys.try_emplace(m_text.assign(key));
    if (isNew)
        entry->second = {entry->first, m_keys.meaningOf(key), mayTellOutcome(key)};
    return entry->second;
}

void Interpreter::choose(const Record &record)
{
    if (m_knownKeys.size() < record.size())
        m_knownKeys.resize(record.size());
    m_chosen = {};
    std::array<std::uint8_t, RoleCount> ranks{};
    for (std::size_t i = 0; i < record.size(); ++i) {
        KnownKey &known = m_knownKeys[i];
        if (known.key != record[i].name)
            known = lookUp(record[i].name);
        const auto role = static_cast<std::size_t>(known.meaning.role);
        if (!record[i].value.empty() && (!m_chosen[role] || known.meaning.rank < ranks[role])) {
            m_chosen[role] = &record[i];
            ranks[role] = known.meaning.rank;
        }
    }
}

// A field that turns out to hold no time, or no level, is left as an ordinary one.
Timestamp Interpreter::readTime()
{
    const std::string_view date = valueOf(Role::Date);
    const std::string_view clock = valueOf(Role::Time);
    const bool isSplit = !date.empty() && (charAt(clock, 1) == ':' || charAt(clock, 2) == ':');
    if (isSplit)
        return m_context.times.readValue(m_text.assign(date).append(" ").append(clock));
    Timestamp time =
        m_keys.hasDayNumbers() ? timeOfDayNumber(clock) : m_context.times.readValue(clock);
    if (time.isNull()) {
        chosen(Role::Time) = nullptr;
        time = m_context.times.readValue(date);
    }
    if (time.isNull() || chosen(Role::Time))
        chosen(Role::Date) = nullptr;
    return time;
}

Level Interpreter::readLevel()
{
    const std::string_view value = valueOf(Role::Level);
    const bool isTerseNumber =
        !value.empty() && chosen(Role::Level)->name.size() == 1 && isAsciiDigit(value[0]);
    if (const Level level = isTerseNumber ? Level::None : levelOfValue(value); level != Level::None)
        return level;
    chosen(Role::Level) = nullptr;
    const std::string_view number = valueOf(Role::SeverityNumber);
    return number.size() <= 2 && consistsOf(number, isAsciiDigit)
               ? levelOfSeverityNumber(valueOfDigits(number))
               : Level::None;
}

Level Interpreter::impliedLevel(const Record &record)
{
    Outcome worst = Outcome::Routine;
    for (std::size_t i = 0; i < record.size(); ++i) {
        if (m_knownKeys[i].mayTellOutcome && !isUsedUp(record[i]))
            worst = std::max(worst, outcomeOfField(record[i].name, record[i].value));
    }
    if (worst == Outcome::Failed || hasTrace(valueOf(Role::Trace)))
        return Level::Error;
    return worst == Outcome::Warned ? Level::Warn : Level::None;
}

/// What a record gives as its error, in words that `message` lacks: `err="no route to host"`
std::string_view Interpreter::reason(std::string_view message)
{
    for (const Role role : {Role::Reason, Role::Trace}) {
        const std::string_view value = firstLine(trimmed(valueOf(role)));
        if (!value.empty() && value != "true" && !isOneOf(value[0], "[{")
            && outcomeOfField("error", value) == Outcome::Failed && !contains(message, value))
            return value;
    }
    return {};
}

std::string_view Interpreter::readMessage(const Record &record)
{
    const std::string_view message =
        chosen(Role::Message) ? trimmed(valueOf(Role::Message)) : describe(record);
    const std::string_view first = firstLine(message);
    const std::string_view later = textFrom(message, first.size());
    const std::string_view trace =
        chosen(Role::Message) ? valueOf(Role::Trace) : std::string_view();
    const bool hasReason = chosen(Role::Message) && chosen(Role::Reason);
    if (later.empty() && trace.empty() && !hasReason)
        return message;
    if (hasTrace(later) || hasTrace(trace)) {
        m_text = trimmed(first);
        appendTraceSummary(m_text, later);
        appendTraceSummary(m_text, trace);
    } else {
        m_text = message;
    }
    if (const std::string_view why = reason(m_text); !why.empty() && chosen(Role::Message))
        m_text.append("\n").append(why);
    return m_text == message ? message : m_context.arena.store(m_text);
}

/// The message of a record that has none: its request, or else all that it says.
std::string_view Interpreter::describe(const Record &record)
{
    if (chosen(Role::Path) && (chosen(Role::Method) || chosen(Role::Status))) {
        std::string_view target = valueOf(Role::Path);
        std::string_view method = valueOf(Role::Method);
        if (contains(target, " HTTP/")) {
            method = takeWord(target);
            target = firstWord(target);
        }
        return messageOfRequest(
            {.method = method, .target = target, .status = valueOf(Role::Status)}, m_context.arena);
    }
    m_text.clear();
    for (const Field &field : record) {
        if (!isUsedUp(field))
            m_text.append(m_text.empty() ? "" : " ")
                .append(field.name)
                .append("=")
                .append(field.value);
    }
    return m_context.arena.store(m_text);
}

void readBrokenRecord(Event &event, TimeReader &times)
{
    event.message = event.raw;
    const std::optional<FoundTime> found = findTime(event.raw);
    if (found && found->time.kind != DateKind::None && found->time.kind != DateKind::Epoch)
        event.time = times.read(event.raw.substr(found->start)).time;
}

} // namespace thresher::parsing
