#include "templates/slotreader.h"

#include "core/text.h"
#include "values/quantity.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

namespace thresher {
namespace {

constexpr SlotType Duration = SlotType::Duration;
constexpr SlotType Size = SlotType::Size;

struct Number {
    SlotType type;
    double value;
};

std::optional<Number> readNumber(std::string_view text, std::string_view bareUnit)
{
    const std::size_t firstDigit = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    const std::size_t digitsEnd = text.find_first_not_of("0123456789", firstDigit);
    // Without a point, "12e45678" is an id.
    if (digitsEnd == firstDigit || (digitsEnd != text.npos && toAsciiLower(text[digitsEnd]) == 'e'))
        return std::nullopt;
    constexpr double Largest = 1e100;
    const std::optional<Quantity> quantity = parseQuantity(text, bareUnit);
    if (!quantity || quantity->dimension == Dimension::Other
        || std::abs(quantity->number) > Largest)
        return std::nullopt;
    // "1234d" is more likely hex than a number of days.
    if (text.ends_with('d') && digitsEnd == text.size() - 1)
        return std::nullopt;
    if (quantity->dimension == Dimension::Duration)
        return Number{Duration, quantity->number / NanosecondsInASecond};
    if (quantity->dimension == Dimension::Size)
        return Number{Size, quantity->number};
    return Number{digitsEnd == text.npos ? SlotType::Integer : SlotType::Decimal, quantity->number};
}

SlotType typeBySpelling(std::string_view text)
{
    static const std::pair<SlotType, RE2> spellings[] = {
        {SlotType::Hex, "(0[xX])?[[:xdigit:]]*[0-9fF][[:xdigit:]]*"},
        {SlotType::Uuid, "[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}"},
        {SlotType::Ip, R"(/?(\d{1,3}(\.\d{1,3}){3}(:\d+)?|[[:xdigit:]:]*::[[:xdigit:]:.]*)"
                       R"(|[[:xdigit:]]{1,4}(:[[:xdigit:]]{1,4}){7}))"},
        {SlotType::Time,
         R"(\d{4}[-/.]\d\d[-/.]\d\d([T ].*)?|(.*[ ,:])?\d\d?:\d\d:\d\d([ .,+Z-].*)?)"},
        {SlotType::Duration, R"((\d+(\.\d+)?(d|h|m|s|ms))+)"},
        {SlotType::Path, R"((\w+://|[A-Za-z]:\\|\\\\|[\w.~-]*/)\S*( HTTP/[\d.]+)?)"},
    };
    for (const auto &[type, spelling] : spellings) {
        if (RE2::FullMatch({text.data(), text.size()}, spelling))
            return type;
    }
    return SlotType::Text;
}

SlotType widened(SlotType left, SlotType right)
{
    const auto [narrow, wide] = std::minmax(left, right);
    if (narrow == wide)
        return narrow;
    const bool takesIntegers =
        wide == SlotType::Decimal || wide == SlotType::Hex || wide == Duration || wide == Size;
    return narrow == SlotType::Integer && takesIntegers ? wide : SlotType::Text;
}

std::string_view unitAtStartOf(std::string_view literal)
{
    literal.remove_prefix(literal.starts_with(' '));
    const std::string_view word(literal.begin(),
                                std::ranges::find_if_not(literal, isAsciiWordCharacter));
    const bool isKey = literal.substr(word.size()).starts_with('=');
    return canBeUnit(word) && !isKey ? word : std::string_view();
}

} // namespace

SlotReader::SlotReader(std::string_view following)
    : m_unit(unitAtStartOf(following))
{
}

std::optional<double> SlotReader::read(std::string_view value)
{
    if (value.empty() || m_type == SlotType::Text)
        return std::nullopt;
    const std::optional<Number> number = readNumber(value, m_unit);
    const SlotType type = number ? number->type : typeBySpelling(value);
    m_type = widened(m_type.value_or(type), type);
    return number ? std::optional(number->value) : std::nullopt;
}

} // namespace thresher
