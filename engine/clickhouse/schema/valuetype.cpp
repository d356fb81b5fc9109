#include "clickhouse/schema/valuetype.h"

#include "core/text.h"

#include <absl/strings/substitute.h>

#include <bit>
#include <unordered_set>

namespace thresher::clickhouse {

namespace {

using Kind = ValueType::Kind;

constexpr int HexDigitsInANumber = 16;

bool isHex(const ValueType &type)
{
    return type.kind == Kind::Hex || type.kind == Kind::UpperHex;
}

bool isByteString(const ValueType &type)
{
    return isHex(type) && type.digits > HexDigitsInANumber;
}

std::string integerType(const ValueType &type, std::span<const std::string_view> values)
{
    constexpr int SpareBits = 6;
    int bits = 0;
    for (std::string_view value : values) {
        value.remove_prefix(value.starts_with('-') ? 1 : 0);
        bits = std::max(bits, static_cast<int>(std::bit_width(type.number(value))));
    }
    bits = std::clamp(static_cast<int>(std::bit_ceil<unsigned>(bits + SpareBits)), 16, 64);
    return (type.kind == Kind::Signed ? "Int" : "UInt") + std::to_string(bits);
}

std::string textType(std::span<const std::string_view> values)
{
    const std::size_t distinct = std::unordered_set(values.begin(), values.end()).size();
    return distinct <= 10'000 && distinct * 10 <= values.size() ? "LowCardinality(String)"
                                                                : "String";
}

std::string printHex(const ValueType &type, const std::string &value)
{
    std::string hex =
        absl::Substitute(type.kind == Kind::Hex ? "lower(hex($0))" : "hex($0)", value);
    if (isByteString(type))
        return hex;
    // hex() pads to whole bytes.
    if (type.digits == 0)
        return "replaceRegexpOne(" + hex + ", '^0', '')";
    return absl::Substitute("right(leftPad($0, 16, '0'), $1)", hex, type.digits);
}

} // namespace

bool ValueType::isNumber() const
{
    return kind != Kind::Text && kind != Kind::Uuid && !isByteString(*this);
}

const char *ValueType::name() const
{
    constexpr std::array Names = {"text", "integer", "signed", "decimal", "hex",
                                  "hex",  "uuid",    "ip",     "time"};
    return Names[static_cast<std::size_t>(kind)];
}

std::string ValueType::regex() const
{
    const char *letters = kind == Kind::Hex ? "a-f" : "A-F";
    switch (kind) {
    case Kind::Text:
        return ".*?";
    case Kind::Integer:
        return digits > 0 ? absl::Substitute("[0-9]{$0}", digits) : "0|[1-9][0-9]{0,18}";
    case Kind::Signed:
        return "0|-?[1-9][0-9]{0,18}";
    case Kind::Decimal:
        return absl::Substitute("-?(?:0|[1-9][0-9]{0,$0})[.][0-9]{$1}", 17 - digits, digits);
    case Kind::Hex:
    case Kind::UpperHex:
        return digits > 0 ? absl::Substitute("[0-9$0]{$1}", letters, digits)
                          : absl::Substitute("0|[1-9$0][0-9$0]{0,15}", letters);
    case Kind::Uuid:
        return "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
    case Kind::Ipv4:
        return "(?:0|[1-9][0-9]{0,2})(?:[.](?:0|[1-9][0-9]{0,2})){3}";
    case Kind::Time:
        return time.regex();
    }
    Q_UNREACHABLE();
}

std::string ValueType::sqlType(std::span<const std::string_view> values) const
{
    switch (kind) {
    case Kind::Text:
        return textType(values);
    case Kind::Integer:
    case Kind::Signed:
    case Kind::Hex:
    case Kind::UpperHex:
        return isByteString(*this) ? absl::Substitute("FixedString($0)", digits / 2)
                                   : integerType(*this, values);
    case Kind::Decimal:
        return absl::Substitute("Decimal64($0)", digits);
    case Kind::Uuid:
        return "UUID";
    case Kind::Ipv4:
        return "IPv4";
    case Kind::Time:
        return time.sqlType();
    }
    Q_UNREACHABLE();
}

std::string ValueType::parse(const std::string &text, const std::string &sqlType) const
{
    switch (kind) {
    case Kind::Text:
        return text;
    case Kind::Integer:
    case Kind::Signed:
    case Kind::Uuid:
    case Kind::Ipv4:
        return absl::Substitute("to$0OrZero($1)", sqlType, text);
    case Kind::Decimal:
        return absl::Substitute("toDecimal64OrZero($0, $1)", text, digits);
    case Kind::Hex:
    case Kind::UpperHex:
        return isByteString(*this)
                   ? absl::Substitute("toFixedString(left(unhex($0), $1), $1)", text, digits / 2)
                   : absl::Substitute("reinterpretAs$0(reverse(unhex($1)))", sqlType, text);
    case Kind::Time:
        return time.parse(text);
    }
    Q_UNREACHABLE();
}

std::string ValueType::print(const std::string &value) const
{
    switch (kind) {
    case Kind::Text:
    case Kind::Signed:
    case Kind::Uuid:
    case Kind::Ipv4:
        return "toString(" + value + ")";
    case Kind::Integer:
        return absl::Substitute(digits > 0 ? "leftPad(toString($0), $1, '0')" : "toString($0)",
                                value, digits);
    case Kind::Decimal:
        return absl::Substitute("toDecimalString($0, $1)", value, digits);
    case Kind::Hex:
    case Kind::UpperHex:
        return printHex(*this, value);
    case Kind::Time:
        return time.print(value);
    }
    Q_UNREACHABLE();
}

std::uint64_t ValueType::number(std::string_view value) const
{
    std::uint64_t result = 0;
    std::uint64_t octets = 0;
    for (const char c : value) {
        if (isHexDigit(c)) {
            result = result * (isHex(*this) ? 16 : 10)
                     + (isAsciiDigit(c) ? c - '0' : toAsciiLower(c) - 'a' + 10);
        } else if (kind == Kind::Ipv4) {
            octets = (octets + std::exchange(result, 0)) << 8;
        }
    }
    return value.starts_with('-') ? 0 - result : octets + result;
}

} // namespace thresher::clickhouse
