#pragma once

// Inlined, since most of what is hashed is a few bytes long.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace thresher {

inline std::uint64_t hashOf(std::string_view text)
{
    return XXH3_64bits(text.data(), text.size());
}

/// Wide enough to stand for a text: no two texts of any log share one by chance.
struct Fingerprint {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    /// Stands for the text together with a small number.
    Fingerprint with(std::uint64_t number) const
    {
        return {low + number * 0x9E37'79B9'7F4A'7C15, high};
    }

    bool operator==(const Fingerprint &) const = default;

    struct Hash {
        std::size_t operator()(const Fingerprint &fingerprint) const { return fingerprint.low; }
    };
};

/// The fingerprint of `text` under a group-by value.
inline Fingerprint fingerprintOf(std::string_view text, std::string_view by = {})
{
    const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
    return {by.empty() ? hash.low64 : hash.low64 + hashOf(by), hash.high64};
}

} // namespace thresher
