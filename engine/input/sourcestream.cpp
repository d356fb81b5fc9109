#include "input/sourcestream.h"

namespace thresher {

SourceStream::SourceStream(SourcePointer source, Progress progress)
    : m_source(std::move(source))
    , m_watch(m_source)
    , m_progress(std::move(progress))
{
}

Result<std::size_t> SourceStream::read(std::span<char> into)
{
    while (true) {
        RETURN_IF_ERROR(m_progress.report({m_position, m_source->expectedSize()}));
        const bool mayDeliverMore = m_source->isOpenPipe();
        ASSIGN_OR_RETURN(const std::size_t count, m_source->readAt(m_position, into));
        m_position += count;
        if (count > 0)
            return count;
        if (!mayDeliverMore)
            return m_watch.check().map([] { return std::size_t{0}; });
    }
}

} // namespace thresher
