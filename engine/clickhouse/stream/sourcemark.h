#pragma once

#include "input/bytesource.h"

#include <vector>

namespace thresher::clickhouse {

/// A point between two events of a file, by which the file is also known under another name.
struct SourceMark {
    static constexpr std::size_t HeadBytes = 4096;
    static constexpr std::size_t TailBytes = 1024;

    std::uint64_t node = 0; ///< The file's number in its file system.
    std::uint64_t headSize = 0;
    std::uint64_t headHash = 0; ///< Of the file's first `headSize` bytes.
    std::uint64_t offset = 0; ///< Where an event starts.
    std::uint64_t tailHash = 0; ///< Of the TailBytes before `offset`, or of all if they are fewer.
    std::uint64_t events = 0; ///< So many events from `offset` on are before the point too.

    bool operator==(const SourceMark &) const = default;

    static SourceMark of(std::string_view head, Offset offset, std::string_view tail);

    /// Whether `text` has the marked bytes. Any text has those of an empty file.
    bool fits(const ByteSource &text) const;
};

/// How far one followed file is loaded.
struct SourcePlace {
    SourceMark stored;
    SourceMark sent; ///< Equal to `stored` unless `inDoubt` is set.
    std::uint64_t inDoubt = 0; ///< The events of the batch that come from this file.
    bool isClosed = false; ///< It was read to its end, and no more is expected.

    bool operator==(const SourcePlace &) const = default;
};

using SourcePlaces = std::vector<SourcePlace>;

/// Up to `size` bytes. None if they cannot be read.
std::string bytesAt(const ByteSource &source, Offset from, std::size_t size);

} // namespace thresher::clickhouse
