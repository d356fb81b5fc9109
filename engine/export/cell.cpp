#include "export/cell.h"

#include "core/bytelanes.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace thresher {

namespace {

template <typename... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

template <typename... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

template <typename... Number>
void appendNumber(std::string &text, Number... number)
{
    std::array<char, 512> digits;
    text +=
        std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number...).ptr);
}

/// Two decimals, or as many as give two digits, so that one event in a million is not 0.
void appendDecimal(std::string &text, double number)
{
    // Rounding is slow, and rows that are ordered by size repeat their shares.
    thread_local std::pair<double, std::string> latest(0, "0.00");
    if (number != latest.first) {
        const double magnitude = number == 0 ? 0 : std::floor(std::log10(std::abs(number)));
        const int decimals = static_cast<int>(std::clamp(1 - magnitude, 2.0, 20.0));
        latest = {number, {}};
        appendNumber(latest.second, number, std::chars_format::fixed, decimals);
    }
    text += latest.second;
}

void appendEscape(std::string &json, char c)
{
    constexpr std::string_view Named = "\"\\\n\r\t";
    constexpr std::string_view Hex = "0123456789abcdef";
    json += '\\';
    if (const std::size_t index = Named.find(c); index != Named.npos)
        json += "\"\\nrt"[index];
    else
        json.append("u00").append({Hex[c >> 4], Hex[c & 0xF]});
}

/// How many bytes at the start of `text` JSON takes as they are.
std::size_t plainLength(std::string_view text)
{
    if (text.size() < ByteLanes::Size) {
        const auto needsEscape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
        return std::ranges::find_if(text, needsEscape) - text.begin();
    }
    // The last lanes overlap those before them.
    const std::size_t last = text.size() - ByteLanes::Size;
    for (std::size_t at = 0;; at = std::min(at + ByteLanes::Size, last)) {
        const ByteLanes::Marks special = ByteLanes(text.data() + at).firstSpecialInJson();
        if (special != 0 || at == last)
            return at + ByteLanes::countUnmarked(special);
    }
}

void appendString(std::string &json, std::string_view text)
{
    json += '"';
    for (std::size_t plain = 0; (plain = plainLength(text)) < text.size();
         text.remove_prefix(plain + 1)) {
        json += text.substr(0, plain);
        appendEscape(json, text[plain]);
    }
    json += text;
    json += '"';
}

/// Empty for null. A row of one event has its time twice.
std::string_view spell(Timestamp time)
{
    thread_local std::pair<std::uint64_t, std::string> latest(Timestamp().bits(), {});
    if (time.bits() != latest.first) {
        latest.first = time.bits();
        latest.second.clear();
        time.appendIso(latest.second);
    }
    return latest.second;
}

void appendItem(std::string &json, std::string_view value)
{
    appendString(json, value);
}

void appendItem(std::string &json, const Field &field)
{
    appendString(json, field.name);
    json += ':';
    appendString(json, field.value);
}

template <typename Item>
void appendList(std::string &json, std::span<const Item> items, std::string_view brackets)
{
    json += brackets.front();
    for (const Item &item : items) {
        if (&item != items.data())
            json += ',';
        appendItem(json, item);
    }
    json += brackets.back();
}

} // namespace

void appendText(std::string &text, const Cell &cell)
{
    std::visit(
        Overloaded{
            [](std::monostate) {},
            [&](std::uint64_t number) { appendNumber(text, number); },
            [&](double number) { appendDecimal(text, number); },
            [&](Figure figure) { appendNumber(text, figure.number, std::chars_format::fixed); },
            [&](std::string_view value) { text += value; },
            [&](Timestamp time) { text += spell(time); },
            [&](Level level) { text += levelName(level); },
            [&](std::span<const std::string_view> values) { appendList(text, values, "[]"); },
            [&](std::span<const Field> fields) { appendList(text, fields, "{}"); },
        },
        cell);
}

void appendJson(std::string &json, const Cell &cell)
{
    const auto appendName = [&](std::string_view name) {
        if (name.empty())
            json += "null";
        else
            appendString(json, name);
    };
    std::visit(Overloaded{
                   [&](std::monostate) { appendName({}); },
                   [&](std::string_view value) { appendString(json, value); },
                   [&](Timestamp time) { appendName(spell(time)); },
                   [&](Level level) { appendName(levelName(level)); },
                   [&](const auto &) { appendText(json, cell); },
               },
               cell);
}

bool isNumber(const Cell &cell)
{
    return std::holds_alternative<std::uint64_t>(cell) || std::holds_alternative<double>(cell)
           || std::holds_alternative<Figure>(cell);
}

} // namespace thresher
