#include "input/spool.h"

#include <mutex>

namespace thresher {

namespace {

constexpr std::size_t KeptHeadSize = std::size_t{64} << 10;

class SpooledSource final : public ByteSource {
public:
    explicit SpooledSource(SourcePointer source)
        : m_source(std::move(source))
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        if (from + into.size() > m_spool.expectedSize()) {
            const std::scoped_lock lock(m_filling);
            if (from == m_spool.expectedSize())
                return spoolNext(into);
            RETURN_IF_ERROR(spoolUpTo(from + into.size(), into));
        }
        return m_spool.readAt(from, into);
    }

    Offset expectedSize() const override { return m_source->expectedSize(); }
    bool isOpenPipe() const override { return m_source->isOpenPipe(); }

private:
    Result<> spoolUpTo(Offset end, std::span<char> scratch) const
    {
        while (!scratch.empty() && m_spool.expectedSize() < end) {
            const auto wanted = std::min<Offset>(end - m_spool.expectedSize(), scratch.size());
            ASSIGN_OR_RETURN(const std::size_t count, spoolNext(scratch.first(wanted)));
            if (count < wanted)
                break;
        }
        return {};
    }

    /// Bytes that were taken but could not be kept are gone, so a failure is for good.
    Result<std::size_t> spoolNext(std::span<char> into) const
    {
        RETURN_IF_ERROR(Result<>(m_health));
        ASSIGN_OR_RETURN(const std::size_t count, m_source->readAt(m_spool.expectedSize(), into));
        m_health = m_spool.append({into.data(), count});
        return m_health.map([count] { return count; });
    }

    SourcePointer m_source;
    mutable std::mutex m_filling;
    mutable Spool m_spool;
    mutable Result<> m_health;
};

} // namespace

Result<> Spool::append(std::string_view bytes)
{
    const std::string_view forHead = bytes.substr(0, KeptHeadSize - m_head.size());
    if (forHead.size() < bytes.size()) {
        // Readers look at the file only once m_size says that it has bytes.
        if (!m_tail) {
            ASSIGN_OR_RETURN(m_tail, platform::File::createTemporary());
        }
        RETURN_IF_ERROR(m_tail->write(bytes.substr(forHead.size())));
    }
    const std::unique_lock lock(m_mutex);
    m_head += forHead;
    m_size += bytes.size();
    return {};
}

Result<std::size_t> Spool::readAt(Offset from, std::span<char> into) const
{
    std::shared_lock lock(m_mutex);
    into = into.first(std::min<Offset>(into.size(), m_size - std::min(from, m_size)));
    const std::size_t kept = from < m_head.size() ? m_head.copy(into.data(), into.size(), from) : 0;
    lock.unlock();
    if (kept == into.size())
        return kept;
    ASSIGN_OR_RETURN(const std::size_t count,
                     m_tail->readAt(from + kept - KeptHeadSize, into.subspan(kept)));
    return kept + count;
}

Offset Spool::expectedSize() const
{
    const std::shared_lock lock(m_mutex);
    return m_size;
}

SourcePointer spooled(SourcePointer source)
{
    return std::make_shared<SpooledSource>(std::move(source));
}

} // namespace thresher
