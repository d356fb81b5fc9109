#include "log/blockreader.h"

namespace thresher {

namespace {

/// So many NULs are no text in any encoding.
constexpr std::size_t ShortestHole = 16;

/// Room to see the start of the event after the longest one.
constexpr std::size_t MaxBlockSize = MaxEventSize + (std::size_t{1} << 20);

} // namespace

BlockReader::BlockReader(const std::vector<Input> &inputs, const ScanTotals &totals,
                         const ScanSettings &settings, Extent extent, Patience patience)
    : m_inputs(inputs)
    , m_settings(settings)
    , m_extent(extent)
    , m_patience(std::move(patience))
{
    for (const ScanTotals::SourceEntry &source : totals.sources)
        m_positions.push_back({source.stretches.empty() ? LayoutStretch() : source.stretches.back(),
                               source.stretches.size(), source.size, source.timeGuess});
}

Result<bool> BlockReader::read(Block &block)
{
    while (m_source < m_inputs.size()) {
        ASSIGN_OR_RETURN(const bool hasBlock, readFromSource(block));
        const bool hasNextStretch = hasBlock && !m_positions[m_source].stretch.format;
        if (!hasNextStretch && (m_isAtEnd || block.isTooLong)) {
            ++m_source;
            m_isAtEnd = false;
            m_carried.clear();
        }
        if (hasBlock) {
            const std::scoped_lock lock(m_mutex);
            m_uncommitted.push_back(block.source);
            return true;
        }
    }
    return false;
}

void BlockReader::noteCommitted()
{
    const std::scoped_lock lock(m_mutex);
    m_uncommitted.pop_front();
}

std::size_t BlockReader::failedSource() const
{
    return m_uncommitted.empty() ? m_source : indexOf(m_uncommitted.front());
}

Result<bool> BlockReader::readFromSource(Block &block)
{
    Position &position = m_positions[m_source];
    block.source = static_cast<SourceId>(m_source);
    block.offset = position.offset;
    block.buffer.resize(std::max(block.buffer.size(), m_carried.size()));
    block.size = m_carried.copy(block.buffer.data(), m_carried.size());

    block.isTooLong = false;

    std::size_t more = m_settings.blockSize;
    if (!position.stretch.format) {
        ASSIGN_OR_RETURN(const bool hasStarted, startStretch(block));
        if (!hasStarted)
            return false;
        // Where stretches are short, the bytes that are carried on must not pile up.
        more = position.stretchCount > 1 ? 0 : more;
    }
    block.format = position.stretch.format;
    block.stretchStart = position.stretch.start;

    for (;; more = std::max({more, block.size, m_settings.blockSize})) {
        RETURN_IF_ERROR(fill(block, std::min(block.size + more, MaxBlockSize)));
        const Format::Cut found = findCut(block);
        if (found.endsStretch)
            position.stretch = {};
        block.isTooLong = found.size == 0 && !found.endsStretch && block.size == MaxBlockSize;
        if (found.size > 0 || found.endsStretch || m_isAtEnd || block.isTooLong) {
            cut(block, block.isTooLong ? block.size : found.size);
            return true;
        }
    }
}

/// Returns false if more bytes could yet change the format.
Result<bool> BlockReader::startStretch(Block &block)
{
    RETURN_IF_ERROR(readSample(block));
    if (block.size < FormatSampleSize && m_extent == Extent::Settled)
        return false;
    const Input &input = m_inputs[m_source];
    Position &position = m_positions[m_source];
    ASSIGN_OR_RETURN(position.stretch.format,
                     inferFormat(block.bytes().substr(0, FormatSampleSize), input.modified,
                                 m_settings.format.forSource(input.name), position.timeGuess));
    position.stretch.start = block.offset;
    ++position.stretchCount;
    return true;
}

Format::Cut BlockReader::findCut(const Block &block) const
{
    const Position &position = m_positions[m_source];
    const Format::Place place{.isStart = block.offset == position.stretch.start,
                              .isAll = m_isAtEnd && m_extent == Extent::All};
    if (position.stretchCount < MaxStretches)
        return block.format->cut(block.bytes(), place);
    return {place.isAll ? block.size : block.format->lastBoundary(block.bytes())};
}

Result<> BlockReader::fill(Block &block, std::size_t size)
{
    const ByteSource &source = *m_inputs[m_source].bytes;
    block.buffer.resize(std::max(block.buffer.size(), size + ParsePadding));
    while (block.size < size && !m_isAtEnd) {
        const bool mayDeliverMore = source.isOpenPipe();
        const std::span room = std::span(block.buffer).first(size).subspan(block.size);
        ASSIGN_OR_RETURN(const std::size_t count, source.readAt(block.offset + block.size, room));
        block.size += count;
        if (block.size < size) {
            ASSIGN_OR_RETURN(const bool waits, mayDeliverMore ? m_patience() : false);
            m_isAtEnd = !waits;
        }
    }
    return {};
}

/// A log that was truncated under its writer starts with a hole of any size, and the format must
/// be inferred from what follows that.
Result<> BlockReader::readSample(Block &block)
{
    for (std::size_t shortestHole = ShortestHole;; shortestHole = 1) {
        RETURN_IF_ERROR(fill(block, FormatSampleSize));
        const std::size_t hole = std::min(block.bytes().find_first_not_of('\0'), block.size);
        if (hole < shortestHole)
            return {};
        std::shift_left(block.buffer.data(), block.buffer.data() + block.size,
                        static_cast<std::ptrdiff_t>(hole));
        block.offset += hole;
        block.size -= hole;
        RETURN_IF_ERROR(m_patience());
    }
}

void BlockReader::cut(Block &block, std::size_t size)
{
    m_carried = block.bytes().substr(size);
    block.size = size;
    m_positions[m_source].offset = block.offset + size;
}

} // namespace thresher
