#include "clickhouse/stream/sourcemark.h"

#include <xxhash.h>

namespace thresher::clickhouse {

namespace {

std::uint64_t hashOfMarked(std::string_view bytes)
{
    return bytes.empty() ? 0 : XXH32(bytes.data(), bytes.size(), 0);
}

} // namespace

SourceMark SourceMark::of(std::string_view head, Offset offset, std::string_view tail)
{
    return {.headSize = head.size(),
            .headHash = hashOfMarked(head),
            .offset = offset,
            .tailHash = hashOfMarked(tail)};
}

bool SourceMark::fits(const ByteSource &text) const
{
    const std::size_t tailSize = std::min<Offset>(offset, TailBytes);
    return hashOfMarked(bytesAt(text, 0, std::min<Offset>(headSize, HeadBytes))) == headHash
           && hashOfMarked(bytesAt(text, offset - tailSize, tailSize)) == tailHash;
}

std::string bytesAt(const ByteSource &source, Offset from, std::size_t size)
{
    std::string bytes(size, '\0');
    bytes.resize(source.readAt(from, bytes).value_or(0));
    return bytes;
}

} // namespace thresher::clickhouse
