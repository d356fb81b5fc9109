#pragma once

#include "fields/fieldtype.h"

namespace thresher {

/// What is known of a slot for naming it.
struct SlotSetting {
    std::string_view before; ///< The constant text, without the unit of the slot before.
    std::string_view after; ///< Likewise without its own unit.
    FieldType type = FieldType::Text;
    bool isLast = false;
    bool mayBeStatus = false; ///< Its values are from 100 to 599.
    bool followsHost = false;
    bool followsPath = false;
};

/// What a reader would call the slot: `replica` in `via replica <*>`, `took` in `in <*> ms`.
std::string nameOfSlot(const SlotSetting &slot);

} // namespace thresher
