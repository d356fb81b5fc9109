#pragma once

#include "core/bytes.h"
#include "core/progress.h"
#include "input/shrinkwatch.h"

namespace thresher {

/// Reads a ByteSource from its start to its end, which for a pipe is when the writer closes it.
/// A file that shrinks meanwhile is an error.
class SourceStream final : public ByteStream {
public:
    /// `progress` counts the source's bytes, and can cancel the wait for a silent pipe.
    explicit SourceStream(SourcePointer source, Progress progress = {});

    Result<std::size_t> read(std::span<char> into) override;

private:
    SourcePointer m_source;
    ShrinkWatch m_watch;
    Progress m_progress;
    Offset m_position = 0;
};

} // namespace thresher
