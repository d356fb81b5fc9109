#pragma once

#include "log/scanner.h"

namespace thresher {

// The fields inside a message are its `key=value` pairs, the members of its JSON objects, and its
// template's slots. One whose name is taken gets `message.` before it, and a field of the format
// that a built-in one hides is found as `fields.source`, `fields.time` and so on.
//
// Slots are known only once the whole log has been seen. They never take the name of one of the
// format's fields, so such a name needs no slots.

/// The names that a query asks for.
struct WantedFields {
    QStringList names;
    bool isAll = false;

    /// `formatNames` are those of Log::fieldNames, from a scan without slots.
    bool needSlots(const QStringList &formatNames) const;
};

/// All but the slots.
MessageFieldsPointer selfNamedFields();

/// With the slots of a log. If its census is not that of all its messages, it is read again.
[[nodiscard]] Result<MessageFieldsPointer> findMessageFields(const Log &log,
                                                             const Progress &progress = {});

/// Completes the settings for a scan of `inputs`, so that its filter, its grouping and its log know
/// the names that they use and the `wanted` ones. Only if one may be a slot's does that take a pass
/// over the inputs, and then those that cannot be read twice are replaced by spooled ones.
[[nodiscard]] Result<> prepareFields(std::vector<Input> &inputs, ScanSettings &settings,
                                     WantedFields wanted, Scanner::Pipes pipes,
                                     const Progress &progress = {});

} // namespace thresher
