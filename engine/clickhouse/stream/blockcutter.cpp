#include "clickhouse/stream/blockcutter.h"

#include "core/tr.h"
#include "log/blockreader.h"

namespace thresher::clickhouse {

namespace {

/// So many NULs start a log that was truncated under its writer.
constexpr std::size_t ShortestLeadingHole = 16;

/// Room to see the start of the event after the longest one.
constexpr std::size_t MostPendingBytes = MaxEventSize + (std::size_t{1} << 20);

/// Lines that keep coming and start no event are handed on after so many times the patience.
constexpr int LongestHold = 5;

std::string lastOf(const std::string &before, std::string_view bytes)
{
    const auto tailOf = [](std::string_view text) {
        return text.substr(text.size() - std::min(text.size(), SourceMark::TailBytes));
    };
    return std::string(tailOf(before + std::string(tailOf(bytes))));
}

} // namespace

BlockCutter::BlockCutter(Input input, const StreamSettings &settings,
                         std::optional<Reading::Survey> survey)
    : m_input(std::move(input))
    , m_settings(settings)
{
    if (survey) {
        m_timeGuess = std::move(survey->timeGuess);
        if (!isGrowing())
            m_end = survey->size;
    }
    m_sinceGrowth.start();
    m_sinceCut.start();
}

Result<BlockCutter::Supply> BlockCutter::next()
{
    m_blockSize = 0;
    m_isAtEnd = false;
    const std::size_t step = m_settings.scan.blockSize;
    for (std::size_t size = m_needsStretch ? FormatSampleSize : m_pending.size() + step;;
         size = m_pending.size() + std::max(m_pending.size(), step)) {
        RETURN_IF_ERROR(fill(std::min(size, MostPendingBytes)));
        if (m_wasRewritten && !m_isFinishing)
            return Supply::Rewritten;
        ASSIGN_OR_RETURN(const std::optional<Format::Cut> cut, findCut());
        if (cut) {
            consume(cut->size);
            m_needsStretch = cut->endsStretch;
            return Supply::Block;
        }
        if (m_isAtEnd) {
            // Thousands of files may be waiting.
            std::string().swap(m_block);
            m_pending.shrink_to_fit();
            return m_hasEnded ? Supply::Ended : Supply::Later;
        }
        if (m_pending.size() >= MostPendingBytes) {
            return failure(
                {Tr::tr("An event is longer than the limit of %1 MiB.").arg(MaxEventSize >> 20),
                 {Setting::WholeLines, Tr::tr("If it is many lines, read them apart with %1.")}});
        }
    }
}

Result<> BlockCutter::fill(std::size_t size)
{
    if (!m_hasEnded && m_pending.size() < size) {
        const bool isPipe = m_input.bytes->isOpenPipe();
        RETURN_IF_ERROR(readMore(size - m_pending.size()));
        m_isAtEnd = m_pending.size() < size;
        // A pipe that is given up may never run dry.
        m_hasEnded = m_isFinishing ? m_isAtEnd || isPipe
                                   : m_isAtEnd && !isPipe && !isGrowing() && !m_wasRewritten;
    }
    m_isAtEnd |= m_hasEnded;
    return {};
}

Result<> BlockCutter::readMore(std::size_t size)
{
    if (m_wasRewritten || (!m_text && isGrowing() && m_input.bytes->expectedSize() == 0))
        return {};
    if (!m_text) {
        ASSIGN_OR_RETURN(const Input text,
                         decoded(m_input, m_settings.scan.encoding,
                                 isGrowing() ? Access::Random : Access::Sequential));
        m_text = text.bytes;
        if (isGrowing() || !m_text->fileName().isEmpty())
            m_watch.emplace();
    }

    const std::size_t held = m_pending.size();
    const Offset from = m_offset + held;
    const std::size_t wanted = m_end ? std::min<Offset>(size, *m_end - from) : size;
    m_pending.resize(held + wanted);
    ASSIGN_OR_RETURN(const std::size_t count,
                     m_text->readAt(from, std::span(m_pending).subspan(held)));
    m_wasRewritten = m_end && count < wanted;
    // Asked after the read, so that it vouches for those bytes too.
    if (m_watch) {
        ASSIGN_OR_RETURN(const SourceWatch::Change change, m_watch->check(*m_text));
        m_wasRewritten |= change == SourceWatch::Change::Rewritten;
    }
    m_pending.resize(m_wasRewritten ? held : held + count);
    if (m_pending.size() == held)
        return {};

    const std::string_view fresh = std::string_view(m_pending).substr(held);
    m_head += fresh.substr(0, SourceMark::HeadBytes - m_head.size());
    if (!m_needsStretch)
        m_sample += fresh.substr(0, FormatSampleSize - m_sample.size());
    m_sinceGrowth.start();
    if (held == 0)
        m_sinceCut.start();
    if (m_watch) {
        ASSIGN_OR_RETURN(m_watch, SourceWatch::start(*m_text, from + count));
    }
    return {};
}

Result<std::optional<Format::Cut>> BlockCutter::findCut()
{
    if (m_needsStretch) {
        const std::size_t hole = std::min(m_pending.find_first_not_of('\0'), m_pending.size());
        if (hole >= ShortestLeadingHole || (hole > 0 && m_tail.ends_with('\0'))) {
            consume(hole);
            m_blockSize = 0;
        }
    }
    m_cuts.erase(m_cuts.begin(), m_cuts.upper_bound(m_offset));
    const bool isCutKnown = !m_cuts.empty() && *m_cuts.begin() <= m_offset + m_pending.size();
    const bool hasSample = (m_needsStretch ? m_pending : m_sample).size() >= FormatSampleSize;
    const bool isDue = m_hasEnded || m_isHurried || isCutKnown
                       || m_sinceCut.elapsed() >= m_settings.patience.count();
    if (m_pending.empty() || (!hasSample && !(m_isAtEnd && isDue)))
        return std::nullopt;

    if (std::exchange(m_needsStretch, false)) {
        m_sample = m_pending.substr(0, FormatSampleSize);
        m_inferredFrom = 0;
        m_stretchStart = m_offset;
        ++m_stretches;
    }
    if (m_inferredFrom < m_sample.size())
        RETURN_IF_ERROR(infer());

    const std::string_view bytes =
        std::string_view(m_pending).substr(0, isCutKnown ? *m_cuts.begin() - m_offset : SIZE_MAX);
    const bool isTorn = m_isBrokenOff && !bytes.ends_with('\n');
    const bool isAll = isCutKnown || (m_hasEnded && !isTorn);
    Format::Cut cut = m_stretches < MaxStretches
                          ? m_format->cut(bytes, {m_offset == m_stretchStart, isAll})
                          : Format::Cut{isAll ? bytes.size() : m_format->lastBoundary(bytes)};
    if (cut.size == 0 && !cut.endsStretch && m_isAtEnd && !m_hasEnded)
        cut = cutOfLiveEnd();
    return cut.size > 0 || cut.endsStretch ? std::optional(cut) : std::nullopt;
}

Format::Cut BlockCutter::cutOfLiveEnd() const
{
    if (!m_isHurried && silence() < m_settings.patience
        && m_sinceCut.elapsed() < LongestHold * m_settings.patience.count())
        return {};
    const char lineEnd = m_sample.find('\n') == std::string::npos ? '\r' : '\n';
    const std::string_view lines(m_pending.data(), m_pending.rfind(lineEnd) + 1);
    if (lines.empty() || m_stretches >= MaxStretches)
        return {lines.size()};
    return m_format->cut(lines, {m_offset == m_stretchStart, true});
}

Result<> BlockCutter::infer()
{
    ASSIGN_OR_RETURN(m_format,
                     inferFormat(m_sample, m_input.modified,
                                 m_settings.scan.format.forSource(m_input.name), m_timeGuess));
    m_inferredFrom = m_sample.size();
    return {};
}

Result<> BlockCutter::redate(const TimeGuess &guess)
{
    m_timeGuess = guess;
    return infer();
}

void BlockCutter::consume(std::size_t size)
{
    m_block.assign(m_pending, 0, size).append(ParsePadding, '\0');
    m_blockSize = size;
    m_tailOfBlockStart = std::exchange(m_tail, lastOf(m_tail, block()));
    m_pending.erase(0, size);
    m_offset += size;
    m_isHurried = m_isHurried && m_pending.find('\n') != std::string::npos;
    m_sinceCut.start();
}

bool BlockCutter::seemsRewritten() const
{
    return m_watch && m_watch->check(*m_text) == SourceWatch::Change::Rewritten;
}

std::chrono::milliseconds BlockCutter::silence() const
{
    return std::chrono::milliseconds(m_sinceGrowth.elapsed());
}

SourceMark BlockCutter::markOfBlockStart() const
{
    return SourceMark::of(m_head, blockOffset(), m_tailOfBlockStart);
}

SourceMark BlockCutter::markOfBlockEnd() const
{
    return SourceMark::of(m_head, m_offset, m_tail);
}

SourceMark BlockCutter::markOfAllRead() const
{
    return SourceMark::of(m_head, m_offset + m_pending.size(), lastOf(m_tail, m_pending));
}

} // namespace thresher::clickhouse
