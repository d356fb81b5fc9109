#include "input/sequentialsource.h"

#include "core/tr.h"
#include "input/content.h"

#include <mutex>

namespace thresher {

namespace {

constexpr std::size_t HeadSize = std::size_t{1} << 20;

class SequentialSource final : public ByteSource {
public:
    explicit SequentialSource(std::unique_ptr<Feed> feed)
        : m_feed(std::move(feed))
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        const std::scoped_lock lock(m_mutex);
        const std::size_t kept =
            from < m_head.size() ? m_head.copy(into.data(), into.size(), from) : 0;
        if (kept == into.size())
            return kept;
        RETURN_IF_ERROR(moveTo(from + kept, into.subspan(kept)));
        if (m_position != from + kept)
            return kept;
        ASSIGN_OR_RETURN(const std::size_t fresh, take(into.subspan(kept)));
        // Every file's start is looked at before the first is read. A decompressor that waited for
        // its turn in each of thousands of files would fill the memory.
        if (from == 0 && into.size() <= ContentSampleSize && m_feed->canRewind())
            rewind();
        return kept + fresh;
    }

    Offset expectedSize() const override
    {
        if (isOpenPipe())
            return 0;
        const double share = m_feed->shareRead();
        const auto estimate = share > 0 ? static_cast<double>(m_position) / share : 0;
        return std::max<Offset>(static_cast<Offset>(estimate), m_furthest);
    }

    bool isOpenPipe() const override { return m_feed->isOpenPipe(); }
    bool canReadAgain() const override { return m_feed->canRewind(); }

private:
    void rewind() const
    {
        m_feed->rewind();
        m_position = 0;
    }

    /// Stops short of `target` if the bytes end before it.
    Result<> moveTo(Offset target, std::span<char> scratch) const
    {
        if (target < m_position) {
            if (!m_feed->canRewind())
                return failure(Tr::tr("A pipe cannot be read twice."));
            rewind();
        }
        for (std::size_t skipped = 1; skipped > 0 && m_position < target;) {
            const auto wanted = std::min<Offset>(target - m_position, scratch.size());
            ASSIGN_OR_RETURN(skipped, take(scratch.first(wanted)));
        }
        return {};
    }

    Result<std::size_t> take(std::span<char> into) const
    {
        // A pipe that trickles is never silent for long, and must not hold the caller either.
        const auto deadline = std::chrono::steady_clock::now() + PipePatience;
        std::size_t filled = 0;
        while (filled < into.size()) {
            ASSIGN_OR_RETURN(const std::size_t count, m_feed->read(into.subspan(filled)));
            remember({into.data() + filled, count});
            filled += count;
            if (count == 0 || (isOpenPipe() && std::chrono::steady_clock::now() > deadline))
                break;
        }
        return filled;
    }

    void remember(std::string_view bytes) const
    {
        if (!m_feed->canRewind())
            m_head += bytes.substr(0, HeadSize - m_head.size());
        m_position += bytes.size();
        m_furthest = std::max<Offset>(m_furthest, m_position);
    }

    std::unique_ptr<Feed> m_feed;
    mutable std::mutex m_mutex;
    mutable std::string m_head;
    mutable std::atomic<Offset> m_position = 0;
    mutable std::atomic<Offset> m_furthest = 0;
};

} // namespace

SourcePointer sequentialSource(std::unique_ptr<Feed> feed)
{
    return std::make_shared<SequentialSource>(std::move(feed));
}

} // namespace thresher
