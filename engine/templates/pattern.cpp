#include "templates/pattern.h"

#include "platform/textsearch.h"
#include "shape/wildcard.h"

namespace thresher {
namespace {

void appendHexEscape(std::string &regex, unsigned char code)
{
    constexpr std::string_view Digits = "0123456789ABCDEF";
    regex.append("\\x").append(1, Digits[code >> 4]).append(1, Digits[code & 0xF]);
}

/// RE2::QuoteMeta would also escape every space, and leave line ends as they are.
void appendEscaped(std::string &regex, std::string_view literal)
{
    constexpr std::string_view Special = R"(\.+*?()|[]{}^$)";
    for (std::size_t at = 0; at < literal.size(); ++at) {
        const auto byte = static_cast<unsigned char>(literal[at]);
        const auto next = static_cast<unsigned char>(at + 1 < literal.size() ? literal[at + 1] : 0);
        if (byte == '\n') {
            regex += "\\n";
        } else if (byte == '\t') {
            regex += "\\t";
        } else if (byte < 0x20 || byte == 0x7F) {
            appendHexEscape(regex, byte);
        } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {
            appendHexEscape(regex, next);
            ++at;
        } else {
            if (Special.find(literal[at]) != std::string_view::npos)
                regex += '\\';
            regex += literal[at];
        }
    }
}

} // namespace

std::vector<std::string_view> patternLiterals(std::string_view pattern)
{
    std::vector<std::string_view> literals;
    for (std::size_t at = 0; (at = pattern.find(Wildcard)) != std::string_view::npos;) {
        literals.push_back(pattern.substr(0, at));
        pattern.remove_prefix(at + 1);
    }
    literals.push_back(pattern);
    return literals;
}

std::string patternRegex(std::string_view pattern)
{
    const std::vector<std::string_view> literals = patternLiterals(pattern);
    std::string regex = literals.size() > 1 ? "(?s)^" : "^";
    appendEscaped(regex, literals.front());
    for (const std::string_view literal : std::span(literals).subspan(1)) {
        regex += "(.*?)";
        appendEscaped(regex, literal);
    }
    return regex + '$';
}

bool splitValues(std::span<const std::string_view> literals, std::string_view text,
                 std::vector<std::string_view> &values)
{
    values.clear();
    if (literals.size() == 1)
        return text == literals.front();
    if (!text.starts_with(literals.front()))
        return false;
    text.remove_prefix(literals.front().size());
    if (!text.ends_with(literals.back()))
        return false;
    text.remove_suffix(literals.back().size());

    for (const std::string_view literal : literals.subspan(1, literals.size() - 2)) {
        const std::size_t at = platform::positionOf(literal, text);
        if (at == std::string_view::npos)
            return false;
        values.push_back(text.substr(0, at));
        text.remove_prefix(at + literal.size());
    }
    values.push_back(text);
    return true;
}

std::optional<std::vector<std::string_view>> splitValues(std::string_view pattern,
                                                         std::string_view text)
{
    std::vector<std::string_view> values;
    if (!splitValues(patternLiterals(pattern), text, values))
        return std::nullopt;
    return values;
}

} // namespace thresher
