#include "values/address.h"

#include "core/text.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include <arpa/inet.h>

namespace thresher {

namespace {

constexpr int AddressBits = 128;
constexpr int Ipv4Bits = 32;
constexpr std::array<std::uint8_t, 12> Ipv4Prefix = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

bool isSpelledAsIpv6(std::string_view text)
{
    return text.find(':') != text.npos;
}

std::string_view withoutPort(std::string_view text)
{
    const std::size_t colon = text.rfind(':');
    const bool hasPort = colon != text.npos && colon > 0
                         && (text[colon - 1] == ']' || text.find(':') == colon)
                         && std::ranges::all_of(text.substr(colon + 1), isAsciiDigit);
    return hasPort ? text.substr(0, colon) : text;
}

} // namespace

bool Address::isIpv4() const
{
    return std::equal(Ipv4Prefix.begin(), Ipv4Prefix.end(), bytes.begin());
}

std::optional<Address> parseAddress(std::string_view text)
{
    std::array<char, INET6_ADDRSTRLEN> terminated{};
    if (text.size() >= terminated.size() || text.find('\0') != text.npos)
        return {};
    std::ranges::copy(text, terminated.begin());

    Address address;
    const bool isIpv6 = isSpelledAsIpv6(text);
    const auto rest =
        isIpv6 ? address.bytes.begin() : std::ranges::copy(Ipv4Prefix, address.bytes.begin()).out;
    if (inet_pton(isIpv6 ? AF_INET6 : AF_INET, terminated.data(), &*rest) != 1)
        return {};
    return address;
}

std::optional<Address> parsePeerAddress(std::string_view text)
{
    text = withoutPort(text.substr(text.starts_with('/') ? 1 : 0));
    if (text.starts_with('[') && text.ends_with(']'))
        text = text.substr(1, text.size() - 2);
    return parseAddress(isSpelledAsIpv6(text) ? text.substr(0, text.find('%')) : text);
}

bool AddressRange::contains(const Address &address) const
{
    if (address.isIpv4() != base.isIpv4())
        return false;
    const auto [theirs, ours] = std::ranges::mismatch(address.bytes, base.bytes);
    if (ours == base.bytes.end())
        return true;
    const auto difference = static_cast<std::uint8_t>(*theirs ^ *ours);
    return (ours - base.bytes.begin()) * 8 + std::countl_zero(difference) >= bits;
}

std::optional<AddressRange> parseAddressRange(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const std::optional<Address> base = parseAddress(text.substr(0, slash));
    if (!base)
        return {};
    if (slash == text.npos)
        return AddressRange{*base, AddressBits};

    const int width = isSpelledAsIpv6(text) ? AddressBits : Ipv4Bits;
    const char *end = text.data() + text.size();
    int bits = 0;
    const auto read = std::from_chars(text.data() + slash + 1, end, bits);
    if (read.ec != std::errc() || read.ptr != end || bits < 0 || bits > width)
        return {};
    return AddressRange{*base, AddressBits - width + bits};
}

} // namespace thresher
