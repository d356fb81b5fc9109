#include "input/slice.h"

namespace thresher {

namespace {

class Slice final : public ByteSource {
public:
    Slice(SourcePointer source, Offset start, Offset size)
        : m_source(std::move(source))
        , m_start(start)
        , m_size(size)
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        const auto count = std::min<Offset>(into.size(), m_size - std::min(from, m_size));
        return m_source->readAt(m_start + from, into.first(count));
    }

    Offset expectedSize() const override
    {
        return std::min(std::max(m_source->expectedSize(), m_start) - m_start, m_size);
    }

    bool isOpenPipe() const override { return m_source->isOpenPipe(); }
    bool canReadAgain() const override { return m_source->canReadAgain(); }
    bool wasReplaced() const override { return m_source->wasReplaced(); }
    QString fileName() const override { return m_source->fileName(); }

private:
    SourcePointer m_source;
    Offset m_start;
    Offset m_size;
};

} // namespace

SourcePointer slice(SourcePointer source, Offset start, Offset size)
{
    return std::make_shared<Slice>(std::move(source), start, size);
}

} // namespace thresher
