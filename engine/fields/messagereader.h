#pragma once

#include "fields/slottable.h"
#include "filter/messagefields.h"

namespace thresher {

/// `slotTable` may be null. No slot gets one of `takenNames`, whatever its letter case.
[[nodiscard]] Result<MessageFieldsPointer>
createMessageFields(std::shared_ptr<const SlotTable> slotTable, const QStringList &takenNames);

} // namespace thresher
