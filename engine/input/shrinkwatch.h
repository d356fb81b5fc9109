#pragma once

#include "input/bytesource.h"

namespace thresher {

/// Tells whether a file was truncated while it was read, as logrotate's `copytruncate` does.
/// To its reader that looks like the end. Other sources than files never shrink.
class ShrinkWatch {
public:
    /// Notes how `source` is before it is read.
    explicit ShrinkWatch(SourcePointer source);

    /// Fails if the file is shorter now, or has grown back with another start.
    [[nodiscard]] Result<> check() const;

private:
    std::size_t hashOfStart() const;

    SourcePointer m_file;
    Offset m_size = 0;
    std::size_t m_start = 0;
};

} // namespace thresher
