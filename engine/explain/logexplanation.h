#pragma once

#include "explain/explanation.h"
#include "fields/logfields.h"

namespace thresher {

/// The events of a log that are to be explained. At least one of the two parts is given, and the
/// focus is the events that are in both.
struct LogFocus {
    EventSetPointer events; ///< The focus, and all that it may be compared with.
    EventSetPointer symptom; ///< Those among them of the kind in question, at any time.
    EventSetPointer stretch; ///< Those among them that lie in the time in question.
    QStringList namedFields; ///< Those by which the symptom was chosen.
    bool needsRise = false; ///< What was as bad outside the stretch is never a cause.
};

/// `columns` are those of all the log's fields. It counts every event, and reads no text.
[[nodiscard]] Result<Explanation> explainEvents(const Log &log,
                                                std::span<const FieldColumnPointer> columns,
                                                const LogFocus &focus,
                                                const Progress &progress = {});

/// The members of `within` for which all of `parts` hold.
EventSet eventsWith(std::span<const Cause::Part> parts, std::span<const FieldColumnPointer> columns,
                    EventSet within);

} // namespace thresher
