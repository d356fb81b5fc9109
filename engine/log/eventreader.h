#pragma once

#include "log/eventset.h"
#include "log/log.h"

#include <functional>

namespace thresher {

/// Reads events of a log with Keep::Events from disk again. Ascending order is the fastest.
/// It belongs to one thread, and the log must outlive it.
class EventReader {
public:
    explicit EventReader(const Log &log);
    ~EventReader();

    /// The view holds until the next call. It fails if the file has been cut or rewritten there.
    [[nodiscard]] Result<EventView> read(EventNumber event);

    /// The event as it is stored, unparsed. Likewise, but it fails only if the file has been cut.
    [[nodiscard]] Result<std::string_view> bytesOf(EventNumber event);

private:
    struct Window;

    const Log &m_log;
    std::vector<Window> m_windows;
    std::unique_ptr<MessageFields::Reader> m_messageReader;
};

using EventVisitor = std::function<Result<>(EventNumber, const EventView &)>;

/// Hands `events` to a tap, in parallel.
[[nodiscard]] Result<> feedTap(EventTap &tap, const Log &log, const EventSet &events,
                               const Progress &progress = {});

/// Reads `events` in order on the calling thread, until `visit` fails.
[[nodiscard]] Result<> forEachEvent(const Log &log, const EventSet &events,
                                    const EventVisitor &visit, const Progress &progress = {});

} // namespace thresher
