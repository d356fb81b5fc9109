#pragma once

#include "analysis/rarity.h"

namespace thresher {

/// Why the row is where it is, as a few short translated sentences in plain text, the weightiest
/// first. They may quote log text. It is cheap enough to call for each visible row.
QString whyRare(const Grouping &grouping, const RareGroup &rare);

} // namespace thresher
