#include "format/systems/recordrules.h"

#include "format/format.h"
#include "format/framing/lines.h"
#include "format/text/textview.h"

namespace thresher::parsing {

Specification specificationShownBy(std::string_view key)
{
    if (key == "@t")
        return Specification::Serilog;
    if (key == "short_message")
        return Specification::Gelf;
    return key == "timeUnixNano" || key == "observedTimeUnixNano" ? Specification::OpenTelemetry
                                                                  : Specification::None;
}

std::span<const std::string_view> reservedKeys(Specification specification, Role role)
{
    using Names = std::vector<std::string_view>;
    static const std::array<std::array<Names, 3>, 4> keys = {{
        {},
        {Names{"@t"}, Names{"@l"}, Names{"@m", "@mt"}},
        {Names{"timestamp"}, Names{"level"}, Names{"short_message"}},
        {Names{"timeUnixNano", "observedTimeUnixNano"}, Names{"severityText"},
         Names{"body.stringValue", "body"}},
    }};
    return keys[static_cast<std::size_t>(specification)]
               [role == Role::Time ? 0 : (role == Role::Level ? 1 : 2)];
}

std::optional<Output> lineRelayedIn(const Record &record)
{
    static constexpr auto writerKeys = std::to_array<std::string_view>(
        {"_HOSTNAME", "_PID", "SYSLOG_IDENTIFIER", "CONTAINER_ID", "stream", "source",
         "container_id", "container_name", "kubernetes.pod_name", "kubernetes.container_name"});
    const auto line = std::ranges::find_if(
        record, [](const Field &field) { return field.name == "MESSAGE" || field.name == "log"; });
    if (line == record.end() || contains(trimmed(line->value), "\n"))
        return {};
    Output output{line->value.substr(0, line->value.find_last_not_of("\r\n") + 1), " "};
    for (const std::string_view key : writerKeys) {
        if (const auto field = std::ranges::find(record, key, &Field::name); field != record.end())
            output.writer.append(field->value).push_back(' ');
    }
    return output;
}

void decodeJournalBytes(Field &message, TextArena &arena)
{
    if (message.name != "MESSAGE" || !message.value.starts_with('[')
        || !message.value.ends_with(']'))
        return;
    std::string bytes;
    for (std::string_view rest = message.value.substr(1, message.value.size() - 2);
         !rest.empty();) {
        const std::string_view number = trimmed(takeUntil(rest, ','));
        if (number.size() > 3 || !consistsOf(number, isAsciiDigit)
            || valueOfDigits(number) > UINT8_MAX)
            return;
        bytes += static_cast<char>(valueOfDigits(number));
    }
    std::string text;
    appendCleaned(text, bytes);
    message.value = arena.store(text);
}

std::vector<std::string_view> postgresColumnsOf(std::span<const std::string_view> row)
{
    // Versions 9.0, 13 and 14 each added to the first 22.
    static constexpr auto names = std::to_array<std::string_view>({"log_time",
                                                                   "user_name",
                                                                   "database_name",
                                                                   "process_id",
                                                                   "connection_from",
                                                                   "session_id",
                                                                   "session_line_num",
                                                                   "command_tag",
                                                                   "session_start_time",
                                                                   "virtual_transaction_id",
                                                                   "transaction_id",
                                                                   "error_severity",
                                                                   "sql_state_code",
                                                                   "message",
                                                                   "detail",
                                                                   "hint",
                                                                   "internal_query",
                                                                   "internal_query_pos",
                                                                   "context",
                                                                   "query",
                                                                   "query_pos",
                                                                   "location",
                                                                   "application_name",
                                                                   "backend_type",
                                                                   "leader_pid",
                                                                   "query_id"});
    constexpr std::size_t fewest = 22;
    constexpr std::size_t severity = 11;
    constexpr std::size_t stateLength = 5;
    if (row.size() < fewest || row.size() > names.size()
        || levelOfValue(row[severity]) == Level::None || row[severity + 1].size() != stateLength)
        return {};
    return {names.begin(), names.begin() + row.size()};
}

} // namespace thresher::parsing
