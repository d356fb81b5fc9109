#include "archive/unpack.h"

#include "archive/framereader.h"
#include "archive/workers.h"
#include "core/pipeline.h"

#include <deque>
#include <limits>

namespace thresher {

using namespace archive;

namespace {

/// One pass through an archive, which can be made in several steps.
class Unpacking {
public:
    using Receiver = std::function<Result<>(std::string block)>;

    Unpacking(ByteStream &archive, const UnpackSettings &settings, const Progress &progress)
        : m_settings(settings)
        , m_reader(archive, settings.recover)
        , m_progress(progress, settings.expectedSize)
    {
    }

    /// Hands up to `count` more blocks to `receiver`, in order.
    Result<> run(std::uint64_t count, const Receiver &receiver)
    {
        m_blocksWanted = count;
        return runPipeline(workerCount(m_settings.threads),
                           [&] { return std::make_unique<Worker>(*this, receiver); });
    }

    UnpackSummary finish()
    {
        if (m_reader.originalSize() != m_nextOffset)
            m_summary.lost.push_back({m_nextOffset, m_reader.originalSize()});
        m_summary.hasTrailingBytes = m_reader.goesOn();
        m_summary.modified = m_reader.modified();
        return std::move(m_summary);
    }

private:
    class Worker final : public PipelineWorker {
    public:
        Worker(Unpacking &unpacking, const Receiver &receiver)
            : m_unpacking(unpacking)
            , m_receiver(receiver)
        {
        }

        Result<bool> fetch() override
        {
            if (m_unpacking.m_blocksWanted == 0)
                return false;
            --m_unpacking.m_blocksWanted;
            const std::uint64_t before = m_unpacking.m_reader.position();
            ASSIGN_OR_RETURN(m_frame, m_unpacking.m_reader.next());
            m_bytesRead = m_unpacking.m_reader.position() - before;
            return m_frame.has_value();
        }

        Result<> process() override
        {
            const FrameHeader &header = m_frame->header;
            m_block = decodePayload(m_frame->payload, header.originalSize,
                                    m_unpacking.m_progress.pulse());
            if (!m_block && m_block.error().kind == Error::Kind::Cancelled)
                return cancellation();
            if (!m_block || checksum(*m_block) != header.originalChecksum)
                m_block = damagedBlock(header, m_frame->position);
            if (!m_unpacking.m_settings.recover && !m_block)
                return tl::unexpected(m_block.error());
            return {};
        }

        Result<> commit() override
        {
            if (m_block) {
                m_unpacking.noteBlock(m_frame->header);
                RETURN_IF_ERROR(m_receiver(std::move(*m_block)));
            }
            return m_unpacking.m_progress.advance(m_bytesRead);
        }

    private:
        Unpacking &m_unpacking;
        const Receiver &m_receiver;
        std::optional<Frame> m_frame;
        std::uint64_t m_bytesRead = 0;
        Result<std::string> m_block;
    };

    void noteBlock(const FrameHeader &header)
    {
        if (header.offset != m_nextOffset)
            m_summary.lost.push_back({m_nextOffset, header.offset});
        m_nextOffset = header.offset + header.originalSize;
        m_summary.writtenSize += header.originalSize;
    }

    UnpackSettings m_settings;
    FrameReader m_reader;
    SharedProgress m_progress;
    std::uint64_t m_blocksWanted = 0;
    std::uint64_t m_nextOffset = 0;
    UnpackSummary m_summary;
};

class UnpackingStream final : public ByteStream {
public:
    explicit UnpackingStream(std::unique_ptr<ByteStream> archive)
        : m_archive(std::move(archive))
        , m_unpacking(*m_archive, {}, {})
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        if (m_blocks.empty() && m_outcome)
            unpackMore();
        if (m_blocks.empty())
            return m_outcome.map([] { return std::size_t{0}; });
        const std::size_t size = m_blocks.front().copy(into.data(), into.size(), m_bytesTaken);
        m_bytesTaken += size;
        if (m_bytesTaken == m_blocks.front().size()) {
            m_blocks.pop_front();
            m_bytesTaken = 0;
        }
        return size;
    }

private:
    void unpackMore()
    {
        // Only the last block can be empty, so asking for two always reaches bytes or the end.
        m_outcome = m_unpacking.run(std::max(workerCount(0), 2), [this](std::string block) {
            if (!block.empty())
                m_blocks.push_back(std::move(block));
            return Result<>();
        });
    }

    std::unique_ptr<ByteStream> m_archive;
    Unpacking m_unpacking;
    std::deque<std::string> m_blocks;
    std::size_t m_bytesTaken = 0; ///< Of the first block.
    Result<> m_outcome;
};

} // namespace

bool isArchive(std::string_view start)
{
    static_assert(magic.size() == archiveMagicSize);
    return start.starts_with(magic);
}

std::optional<std::int64_t> originalTime(std::string_view start)
{
    return parseDatedStart(start);
}

Result<UnpackSummary> unpack(ByteStream &archive, ByteSink &original,
                             const UnpackSettings &settings, const Progress &progress)
{
    Unpacking unpacking(archive, settings, progress);
    RETURN_IF_ERROR(unpacking.run(std::numeric_limits<std::uint64_t>::max(),
                                  [&](const std::string &block) { return original.write(block); }));
    return unpacking.finish();
}

std::unique_ptr<ByteStream> unpackingStream(std::unique_ptr<ByteStream> archive)
{
    return std::make_unique<UnpackingStream>(std::move(archive));
}

} // namespace thresher
