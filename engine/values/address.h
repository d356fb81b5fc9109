#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace thresher {

/// An IP address, which sorts by value. One of IPv4 is kept as `::ffff:10.2.0.1`.
struct Address {
    std::array<std::uint8_t, 16> bytes{};

    bool isIpv4() const;
    auto operator<=>(const Address &) const = default;
};

/// Reads `10.2.0.1` or `2001:db8::1`, with nothing around it.
std::optional<Address> parseAddress(std::string_view text);

/// Also reads an address as logs write a peer: `10.2.0.1:443`, `[::1]:443`, `fe80::1%eth0`, or
/// Java's `/10.2.0.1:443`.
std::optional<Address> parsePeerAddress(std::string_view text);

/// The addresses that begin with the same bits.
struct AddressRange {
    Address base;
    int bits = 0; ///< Of the 128 in Address::bytes.

    /// A range of IPv6 such as `::/0` has no address of IPv4.
    bool contains(const Address &address) const;
};

/// Reads `10.2.0.0/16` or `2001:db8::/32`. An address alone is a range of one.
std::optional<AddressRange> parseAddressRange(std::string_view text);

} // namespace thresher
