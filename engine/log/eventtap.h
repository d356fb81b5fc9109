#pragma once

#include "filter/eventview.h"

namespace thresher {

/// Sums up events as they are read, so that none need be kept or read twice.
class EventTap {
public:
    /// One thread's part. It must not outlive the tap.
    class Worker {
    public:
        virtual ~Worker() = default;

        /// Called in parallel with the other workers.
        virtual void add(const EventView &event) = 0;

        /// Called after each run of events, for one worker at a time and in the order of the runs.
        virtual void commit() {}

        /// Called after its last run, for one worker at a time.
        virtual void finish() {}
    };

    virtual ~EventTap() = default;

    /// Forgets all events, since they are about to be read from the start.
    virtual void restart() = 0;

    virtual std::unique_ptr<Worker> createWorker() = 0;
};

} // namespace thresher
