#pragma once

#include "clickhouse/stream/reading.h"
#include "clickhouse/stream/sourcemark.h"
#include "log/sourcewatch.h"

#include <QElapsedTimer>

#include <set>

namespace thresher::clickhouse {

/// Reads one input once, in order, and cuts it into blocks of whole events.
///
/// For an input that has an end, the events are those of a scan. A live one cannot be waited for:
/// its format comes from the text so far, and its last event counts as whole after a silence. A
/// line that has no end yet always waits.
class BlockCutter {
public:
    enum class Supply {
        Block,
        Later, ///< It is live, and has no whole event now.
        Ended,
        Rewritten, ///< The file no longer has the bytes that were read. finish() gives the rest.
    };

    /// `settings` must outlive it. Without `follows`, it reads only as far as `survey` did.
    BlockCutter(Input input, const StreamSettings &settings, std::optional<Reading::Survey> survey);

    [[nodiscard]] Result<Supply> next();

    /// The latest block, which ParsePadding readable bytes follow.
    std::string_view block() const { return {m_block.data(), m_blockSize}; }
    Offset blockOffset() const { return m_offset - m_blockSize; }
    bool startsStretch() const { return blockOffset() == m_stretchStart; }
    const std::shared_ptr<const Format> &format() const { return m_format; }

    /// Gives the latest block, and those after it, a format with other dates.
    [[nodiscard]] Result<> redate(const TimeGuess &guess);

    /// Ends a block at `offset`, where an earlier reader has ended one.
    void cutAt(Offset offset) { m_cuts.insert(offset); }

    /// Waits no longer for the lines that it has now.
    void hurry() { m_isHurried = true; }

    /// Takes what it has read, and what a pipe still holds, for all that there is.
    void finish() { m_isFinishing = true; }

    /// Likewise, but an event that breaks off in mid-line is left out.
    void breakOff() { m_isFinishing = m_isBrokenOff = true; }
    bool hasLeftBytes() const { return !m_pending.empty(); }

    /// Whether next() is going to find the file rewritten.
    bool seemsRewritten() const;

    std::chrono::milliseconds silence() const;
    const Input &input() const { return m_input; }
    const std::string &head() const { return m_head; }

    SourceMark markOfBlockStart() const;
    SourceMark markOfBlockEnd() const;
    SourceMark markOfAllRead() const;

private:
    bool isGrowing() const { return m_settings.follows && !m_input.path.isEmpty(); }
    Result<> fill(std::size_t size);
    Result<> readMore(std::size_t size);
    Result<std::optional<Format::Cut>> findCut();
    Format::Cut cutOfLiveEnd() const;
    Result<> infer();
    void consume(std::size_t size);

    Input m_input;
    const StreamSettings &m_settings;
    std::optional<Offset> m_end;
    SourcePointer m_text; ///< The input as UTF-8. Null until it has a byte to tell its encoding.
    std::optional<SourceWatch> m_watch; ///< For a plain file.

    Offset m_offset = 0; ///< Of `m_pending`.
    std::string m_pending; ///< Read, and in no block yet.
    std::string m_block;
    std::size_t m_blockSize = 0;
    std::string m_head;
    std::string m_tail; ///< What `m_pending` follows.
    std::string m_tailOfBlockStart;
    std::set<Offset> m_cuts;

    std::shared_ptr<const Format> m_format;
    std::optional<TimeGuess> m_timeGuess;
    std::string m_sample; ///< The start of the stretch.
    std::size_t m_inferredFrom = 0; ///< The size that the sample had then.
    Offset m_stretchStart = 0;
    std::size_t m_stretches = 0;
    bool m_needsStretch = true;

    QElapsedTimer m_sinceGrowth;
    QElapsedTimer m_sinceCut; ///< Or since `m_pending` was empty.
    bool m_isAtEnd = false; ///< For now.
    bool m_hasEnded = false;
    bool m_wasRewritten = false;
    bool m_isHurried = false;
    bool m_isFinishing = false;
    bool m_isBrokenOff = false;
};

} // namespace thresher::clickhouse
