#pragma once

#include "core/ids.h"
#include "core/result.h"

#include <memory>
#include <span>

namespace thresher {

/// Random access to a log that may grow, shrink or be rotated while it is open.
/// Safe to call from several threads: there is no shared cursor.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Returns the number of bytes copied. Fewer than asked for means that the data ends there
    /// now, even if it was longer before. A pipe is waited on for a moment only.
    [[nodiscard]] virtual Result<std::size_t> readAt(Offset from, std::span<char> into) const = 0;

    /// The size now. For packed bytes it is an estimate that improves as they are read, and for a
    /// pipe that is still open it is 0.
    virtual Offset expectedSize() const = 0;

    /// True for a pipe whose writer has not closed it. When this is false before a short read,
    /// that read has reached the end.
    virtual bool isOpenPipe() const { return false; }

    /// False for bytes that are gone once they were read, as those of a pipe that is not spooled.
    virtual bool canReadAgain() const { return true; }

    /// True when the path that was opened names another file by now, as it does after rotation.
    virtual bool wasReplaced() const { return false; }

    /// For messages, if these are the bytes of a regular file as it stores them. Else empty.
    virtual QString fileName() const { return {}; }
};

using SourcePointer = std::shared_ptr<const ByteSource>;

} // namespace thresher
