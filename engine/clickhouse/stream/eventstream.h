#pragma once

#include "clickhouse/stream/reading.h"
#include "clickhouse/stream/sourcemark.h"

namespace thresher::clickhouse {

class SourceReader;

/// A log's events, one after another and once each, in memory that does not grow with them.
class EventStream {
public:
    enum class Step {
        Event,
        Busy, ///< Some work or a short wait, after which the caller can see whether to stop.
        Flush, ///< The events so far should wait for no others.
        End,
    };

    virtual ~EventStream() = default;

    [[nodiscard]] virtual Result<Step> next() = 0;

    /// After Step::Event, the one that has it.
    virtual const SourceReader &reader() const = 0;

    /// Makes it end soon. It first gives the events that could not be read again.
    virtual void stop() = 0;

    /// For followed files: where each was at the last commit(), and how far it has come since.
    /// The events in between are one run from each file, in this order.
    virtual SourcePlaces places() const { return {}; }
    virtual void commit() {}
};

/// The events of `inputs` to their ends, merged by time as a scan does. `reading` must outlive it.
std::unique_ptr<EventStream> mergedStream(std::vector<Input> inputs, Reading &reading);

/// The events of files from `places` on, and then what is added to them or succeeds them, until it
/// is stopped. If `places` has events in doubt, those come first, as far as they can be found, and
/// then a Step::Flush.
std::unique_ptr<EventStream> followedStream(const OpenedInputs &opened, const SourcePlaces &places,
                                            Reading &reading);

} // namespace thresher::clickhouse
