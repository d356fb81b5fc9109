#include "format/headers/request.h"

#include "format/text/textview.h"

#include <array>

namespace thresher::parsing {

namespace {

bool isStatus(std::string_view word)
{
    return word.size() == 3 && word[0] >= '1' && word[0] <= '5' && consistsOf(word, isAsciiDigit);
}

/// Removes the text up to the end of the next quotation, and returns what was quoted.
std::optional<std::string_view> takeQuoted(std::string_view &text)
{
    const std::size_t open = text.find('"');
    if (open == NotFound)
        return {};
    // Apache escapes quotes and backslashes: "GET /a\\" 404
    const auto isEscaped = [&](std::size_t at) {
        return (at - text.find_last_not_of('\\', at - 1)) % 2 == 0;
    };
    std::size_t close = text.find('"', open + 1);
    while (close != NotFound && isEscaped(close))
        close = text.find('"', close + 1);
    if (close == NotFound)
        return {};
    const std::string_view quoted = text.substr(open + 1, close - open - 1);
    text = withoutIndent(text.substr(close + 1));
    return quoted;
}

/// Proxies write the status before the request. HAProxy has it after its timers, and writes -1
/// where there was no answer: `10/0/30/-1/109 -1 212`
std::string_view firstStatusIn(std::string_view text)
{
    for (std::string_view previous; !text.empty();) {
        const std::string_view word = takeWord(text);
        if (isStatus(word) || (word == "-1" && std::ranges::count(previous, '/') >= 2))
            return word;
        previous = word;
    }
    return {};
}

/// Proxies write the client with its port: `192.0.2.1:33317`, `2001:db8::5:50718`
std::string_view firstEndpointIn(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view word = takeWord(text);
        const std::size_t colon = word.rfind(':');
        const std::string_view address = word.substr(0, colon);
        if (colon != NotFound && consistsOf(word.substr(colon + 1), isAsciiDigit)
            && consistsOf(address, [](char c) { return isHexDigit(c) || isOneOf(c, ".:[]"); })
            && (std::ranges::count(address, '.') == 3 || std::ranges::count(address, ':') >= 2))
            return word;
    }
    return {};
}

using StatusPhrase = std::pair<std::string_view, std::string_view>;

/// The last five stand for the rest of their classes.
constexpr auto StatusPhrases = std::to_array<StatusPhrase>({
    {"200", " OK"},
    {"304", " Not Modified"},
    {"404", " Not Found"},
    {"201", " Created"},
    {"204", " No Content"},
    {"206", " Partial Content"},
    {"301", " Moved Permanently"},
    {"302", " Found"},
    {"400", " Bad Request"},
    {"401", " Unauthorized"},
    {"403", " Forbidden"},
    {"405", " Method Not Allowed"},
    {"408", " Request Timeout"},
    {"409", " Conflict"},
    {"429", " Too Many Requests"},
    {"500", " Internal Server Error"},
    {"502", " Bad Gateway"},
    {"503", " Service Unavailable"},
    {"504", " Gateway Timeout"},
    {"1", " Informational"},
    {"2", " Success"},
    {"3", " Redirection"},
    {"4", " Client Error"},
    {"5", " Server Error"},
});

/// Masking hides the number, so it is these words that keep outcomes in clusters of their own.
std::string_view phraseOf(std::string_view status)
{
    if (!isStatus(status))
        return {};
    return std::ranges::find_if(
               StatusPhrases,
               [&](const StatusPhrase &phrase) { return status.starts_with(phrase.first); })
        ->second;
}

/// `TCP_DENIED/403 4099 GET http://a/b`, `POST /a => generated 47 bytes in 9 msecs (HTTP/1.1 200)`
std::optional<Request> findBareRequest(std::string_view text)
{
    constexpr int reach = 5; // Words before the method.
    Request request;
    std::string_view beforeSize;
    for (int words = 0; words <= reach && !text.empty(); ++words) {
        const std::string_view word = takeWord(text);
        if (word.size() < 3 || !consistsOf(word, isAsciiUpper)) {
            beforeSize = std::exchange(request.size, word);
            continue;
        }
        request.method = word;
        request.target = takeWord(text);
        const std::size_t protocol = text.starts_with("=> ") ? text.find("(HTTP/") : NotFound;
        if (protocol != NotFound) {
            text.remove_prefix(protocol + 1);
            request.protocol = takeWord(text);
            request.status = takeUntil(text, ')');
        } else if (contains(beforeSize, "/") && consistsOf(request.size, isAsciiDigit)) {
            request.status = beforeSize.substr(beforeSize.rfind('/') + 1);
        }
        return isStatus(request.status) ? std::optional(request) : std::nullopt;
    }
    return {};
}

/// `| 404 |  1.2ms |  192.0.2.1 | GET  "/cart"`, or with the path in a cell of its own.
std::optional<Request> findRequestInCells(std::string_view text)
{
    Request request;
    while (!text.empty() && request.target.empty()) {
        std::string_view cell = trimmed(takeUntil(text, '|'));
        const std::string_view word = takeWord(cell);
        if (request.status.empty() && isStatus(word)) {
            request.status = word;
        } else if (word.size() >= 3 && consistsOf(word, isAsciiUpper)) {
            request.method = word;
            request.target = cell.empty() ? trimmed(takeUntil(text, '|')) : cell;
        } else if (!word.empty() && isAsciiDigit(word.front()) && word.back() == 's') {
            request.duration = word;
        } else if (std::ranges::count(word, '.') == 3 || std::ranges::count(word, ':') >= 2) {
            request.client = word;
        } else if (!word.empty()) {
            return {};
        }
    }
    if (request.target.starts_with('"'))
        request.target = takeQuoted(request.target).value_or("");
    return !request.status.empty() && request.target.starts_with('/') ? std::optional(request)
                                                                      : std::nullopt;
}

std::string_view pathOf(std::string_view target)
{
    return target.substr(0, target.find('?'));
}

/// What a site adds to the combined format: pairs, and nginx's seconds for the request and for its
/// upstream server, as in `"curl/8.5" "-" 0.041 0.039 cache=HIT`.
void appendExtraFields(std::string_view text, std::vector<Field> &fields)
{
    static constexpr std::array<std::string_view, 2> timeNames = {"request_time", "upstream_time"};
    std::size_t times = 0;
    while (!text.empty()) {
        const std::size_t equals = text.front() == '"' ? NotFound : firstWord(text).find('=');
        const std::string_view name = text.substr(0, equals == NotFound ? 0 : equals);
        text.remove_prefix(name.empty() ? 0 : equals + 1);
        const auto quoted = text.starts_with('"') ? takeQuoted(text) : std::nullopt;
        const std::string_view value = quoted ? *quoted : takeWord(text);
        const bool isSeconds = std::ranges::count(value, '.') == 1 && consistsOf(value, [](char c) {
                                   return isAsciiDigit(c) || c == '.';
                               });
        if (!name.empty() && !value.empty() && value != "-")
            fields.push_back({name, value});
        else if (name.empty() && isSeconds && times < timeNames.size())
            fields.push_back({timeNames[times++], value});
        if (value.empty() && !quoted)
            return;
    }
}

} // namespace

std::optional<Request> findRequest(std::string_view text)
{
    if (text.starts_with('|') && !contains(text, " HTTP/"))
        return findRequestInCells(text);
    std::string_view rest = text;
    std::optional<std::string_view> line = takeQuoted(rest);
    if (!line)
        return findBareRequest(text);
    const std::string_view before(text.data(), line->data());
    Request request{.before = before};
    request.method = takeWord(*line);
    const std::size_t protocol = line->rfind(" HTTP/");
    request.target = line->substr(0, protocol);
    request.protocol = protocol == NotFound ? std::string_view() : line->substr(protocol + 1);
    const bool isWellFormed = protocol != NotFound && consistsOf(request.method, isAsciiUpper);
    // Envoy writes 0 where there was no answer, and flags after the status: `503 UF,URX 0 91`
    if ((isStatus(firstWord(rest)) && (isWellFormed || before.size() == 1))
        || (isWellFormed && firstWord(rest) == "0")) {
        request.status = takeWord(rest);
        if (consistsOf(firstWord(rest), [](char c) { return isAsciiUpper(c) || c == ','; }))
            request.flags = takeWord(rest);
        while (firstWord(rest) == "-" && !withoutIndent(rest.substr(1)).starts_with('"')
               && rest.size() > 1)
            takeWord(rest);
        request.size = takeWord(rest);
        request.rest = rest;
        return request;
    }
    request.status = firstStatusIn(before);
    // HAProxy could not read it.
    return (isWellFormed || request.method == "<BADREQ>") && !request.status.empty()
               ? std::optional(request)
               : std::nullopt;
}

std::string_view messageOfRequest(const Request &request, TextArena &arena)
{
    const std::string_view path = pathOf(request.target);
    return trimmed(arena.join({request.method, path.empty() ? "" : " ", path, " ", request.status,
                               phraseOf(request.status)}));
}

std::string allStatusPhrases()
{
    std::string all;
    for (const StatusPhrase &phrase : StatusPhrases)
        all += phrase.second;
    return all;
}

void applyStatus(std::string_view status, Event &event)
{
    if (!isStatus(status))
        return;
    const Level level =
        status[0] == '5' ? Level::Error : (status[0] == '4' ? Level::Warn : Level::Info);
    if (event.level == Level::None)
        event.level = level;
    if (level > Level::Info)
        event.impliedLevel = std::max(event.impliedLevel, level);
}

void appendRequestFields(const Request &request, std::vector<Field> &fields)
{
    const auto add = [&](std::string_view name, std::string_view value) {
        if (!value.empty() && value != "-")
            fields.push_back({name, value});
    };
    add("client", request.client);
    if (std::ranges::find(fields, "client", &Field::name) == fields.end()) {
        const std::string_view client = firstEndpointIn(request.before);
        const std::size_t colon = std::min(client.rfind(':'), client.size());
        add("client",
            client.starts_with('[') ? client.substr(1, colon - 2) : client.substr(0, colon));
        add("client_port", textFrom(client, colon + 1));
    }
    add("method", request.method);
    add("path", pathOf(request.target));
    add("query", textFrom(request.target, pathOf(request.target).size() + 1));
    add("protocol", request.protocol);
    add("status", request.status);
    add("duration", request.duration);
    add("flags", request.flags);
    add("size", consistsOf(request.size, isAsciiDigit) ? request.size : "");
    if (std::string_view rest = request.rest; rest.starts_with('"')) {
        add("referer", takeQuoted(rest).value_or(""));
        add("agent", takeQuoted(rest).value_or(""));
        appendExtraFields(rest, fields);
    }
}

} // namespace thresher::parsing
