#pragma once

#include "core/bytes.h"
#include "core/progress.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace thresher {

/// How many of a file's first bytes isArchive() needs.
inline constexpr std::size_t archiveMagicSize = 4;

/// Whether a file that begins with `start` is an archive, of any version.
[[nodiscard]] bool isArchive(std::string_view start);

/// PackSettings::modified of the archive that begins with `start`. None for any other file.
[[nodiscard]] std::optional<std::int64_t> originalTime(std::string_view start);

struct UnpackSettings {
    bool recover = false; ///< Go past damage: write every sound block, and list what is lost.
    int threads = 0; ///< At most this many; 0 is one for each core.
    std::uint64_t expectedSize = 0; ///< The archive's size, as progress's total. 0 is unknown.
};

/// Bytes of the original that a damaged archive no longer holds.
struct LostRange {
    std::uint64_t begin = 0;
    std::optional<std::uint64_t> end; ///< Exclusive. None when the archive's own end is lost.

    bool operator==(const LostRange &) const = default;
};

struct UnpackSummary {
    std::uint64_t writtenSize = 0;
    std::vector<LostRange> lost; ///< In order. Always empty unless recovering.
    bool hasTrailingBytes = false; ///< After the archive's end. Likewise only when recovering.
    std::optional<std::int64_t> modified; ///< As in PackSettings.
};

/// Writes the original bytes, each block only after its checksum has matched. Progress counts the
/// archive's bytes. An error says where the archive is damaged or cut, but does not name the file.
[[nodiscard]] Result<UnpackSummary> unpack(ByteStream &archive, ByteSink &original,
                                           const UnpackSettings &settings = {},
                                           const Progress &progress = {});

/// The original bytes of `archive`, which stands at its first byte, unpacked as they are read.
/// A read fails as unpack() does, once the sound blocks before the damage have been read.
[[nodiscard]] std::unique_ptr<ByteStream> unpackingStream(std::unique_ptr<ByteStream> archive);

} // namespace thresher
