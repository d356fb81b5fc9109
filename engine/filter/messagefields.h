#pragma once

#include "format/event.h"

#include <QStringList>

#include <memory>
#include <span>

namespace thresher {

class EventView;

/// Finds the fields inside the messages of one log; `fields/messagefields.h` makes one. It is
/// immutable, and shared between threads.
class MessageFields {
public:
    /// It belongs to one thread, and the MessageFields must outlive it.
    class Reader {
    public:
        virtual ~Reader() = default;

        /// They hold until the next call, and no longer than the event.
        virtual std::span<const Field> read(const EventView &event) = 0;
    };

    virtual ~MessageFields() = default;

    virtual std::unique_ptr<Reader> createReader() const = 0;

    /// Whether it knows the log's templates. Otherwise it finds only what names itself.
    virtual bool hasSlots() const = 0;

    /// Whether it finds the same as `earlier` in every message that that one was made for.
    virtual bool agreesWith(const MessageFields &earlier) const = 0;

    /// The names in one message of each shape, if it has slots.
    virtual QStringList names() const = 0;
};

using MessageFieldsPointer = std::shared_ptr<const MessageFields>;

} // namespace thresher
