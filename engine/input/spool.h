#pragma once

#include "input/bytesource.h"
#include "platform/platform.h"

#include <shared_mutex>

namespace thresher {

/// Bytes that are kept to be read again: the first few in memory, so that a small file costs no
/// descriptor, and the rest in a private temporary file. One thread appends while any may read.
class Spool final : public ByteSource {
public:
    [[nodiscard]] Result<> append(std::string_view bytes);

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override;
    Offset expectedSize() const override;

private:
    mutable std::shared_mutex m_mutex;
    std::string m_head;
    std::optional<platform::File> m_tail;
    Offset m_size = 0;
};

/// `source`, which has Access::Sequential, with Access::Random. It is spooled as it is read.
SourcePointer spooled(SourcePointer source);

} // namespace thresher
