#pragma once

#include "clickhouse/stream/blockcutter.h"
#include "log/scantotals.h"

namespace thresher::clickhouse {

/// Gives the events of one input that pass the filter. It holds one block of them at a time.
class SourceReader {
public:
    enum class State {
        Event,
        Busy, ///< It has done some work, and is to be asked again.
        Later,
        Ended,
        Rewritten, ///< As for BlockCutter.
    };

    /// `reading` must outlive it.
    SourceReader(const Input &input, Reading &reading);

    /// Passes over the events before `place.stored`, and cuts the text where that load did. It is
    /// for a reader that has not started.
    void resumeAt(const SourcePlace &place);

    [[nodiscard]] Result<State> next();

    /// After State::Event, until the next call.
    const EventView &event() const { return *m_event; }

    /// The latest time so far or else the first in the block, for an event that has none.
    Timestamp nearTime() const;

    /// The point after the latest event.
    SourceMark mark() const;

    /// The point after the latest byte, or where it resumes if it has not come that far.
    SourceMark markOfAllRead() const;

    BlockCutter &cutter() { return m_cutter; }
    const BlockCutter &cutter() const { return m_cutter; }

    /// Tells what was odd in the text that the first pass has not seen.
    void tellNotices() const;

private:
    Result<State> readBlock();
    Result<const ParsedBlock *> parse(TimeEvidence &times);
    Result<bool> updateDates(const TimeEvidence &times);
    void count(const ParsedBlock &block);
    bool isInNewText() const;

    Reading &m_reading;
    BlockCutter m_cutter;
    std::string m_name;
    Offset m_knownSize = 0; ///< What the first pass has seen.
    std::shared_ptr<const Format> m_format;
    std::unique_ptr<Parser> m_parser;
    ScanTotals::SourceEntry m_totals;

    std::span<const Event> m_events;
    std::size_t m_taken = 0;
    LineNumber m_firstLine = 1;
    std::optional<EventView> m_event;
    Timestamp m_lastTime;

    std::optional<SourceMark> m_start; ///< Until an event after it is met.
    std::uint64_t m_eventsToPass = 0;
};

} // namespace thresher::clickhouse
