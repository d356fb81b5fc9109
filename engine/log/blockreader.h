#pragma once

#include "log/scantotals.h"

#include <deque>
#include <functional>
#include <mutex>

namespace thresher {

/// After so many stretches, the last layout stays. Each takes time to infer, and memory.
constexpr std::size_t MaxStretches = 1000;

/// Whole events of one stretch of a source.
struct Block {
    SourceId source{};
    std::shared_ptr<const Format> format;
    Offset stretchStart = 0;
    Offset offset = 0;
    std::size_t size = 0;
    std::vector<char> buffer; ///< The bytes, and at least ParsePadding more. It is used again.
    bool isTooLong = false; ///< It ends inside an event that is past MaxEventSize.

    std::string_view bytes() const { return {buffer.data(), size}; }
};

/// How far a pass reads each source.
enum class Extent {
    /// As far as nothing appended could change the events. That leaves out the last event, and all
    /// of a source that is still too short to fix its format.
    Settled,
    All,
};

/// Cuts sources into blocks, one source after another, from where the totals end.
class BlockReader {
public:
    /// Called when an open pipe has nothing more. It says whether to wait, or fails to cancel.
    using Patience = std::function<Result<bool>()>;

    /// `inputs` are decoded. They and `settings` must outlive the reader.
    BlockReader(const std::vector<Input> &inputs, const ScanTotals &totals,
                const ScanSettings &settings, Extent extent, Patience patience);

    /// Returns false when there are no more.
    [[nodiscard]] Result<bool> read(Block &block);

    /// Says that the oldest block has been counted. Any thread may call it.
    void noteCommitted();

    /// After a pass has failed: the source of the first block that was not counted or not read.
    std::size_t failedSource() const;

private:
    struct Position {
        LayoutStretch stretch; ///< Its format is null until it has been inferred.
        std::size_t stretchCount = 0;
        Offset offset = 0;
        std::optional<TimeGuess> timeGuess;
    };

    Result<bool> readFromSource(Block &block);
    Result<bool> startStretch(Block &block);
    Format::Cut findCut(const Block &block) const;
    Result<> fill(Block &block, std::size_t size);
    Result<> readSample(Block &block);
    void cut(Block &block, std::size_t size);

    const std::vector<Input> &m_inputs;
    const ScanSettings &m_settings;
    Extent m_extent;
    Patience m_patience;
    std::vector<Position> m_positions;
    std::size_t m_source = 0;
    bool m_isAtEnd = false; ///< Of the current source.
    std::string m_carried; ///< Read, but beyond the last block.
    std::mutex m_mutex;
    std::deque<SourceId> m_uncommitted;
};

} // namespace thresher
