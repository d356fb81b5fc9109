#pragma once

#include "format/layouts.h"

namespace thresher::parsing {

/// What a sample's lines are.
enum class Scope {
    Source,
    Stream, ///< What one container wrote, without its prefixes.
};

/// The layout with the best score, or the one that `format` names. With `thresher.format.debug`
/// switched on in QT_LOGGING_RULES, each layout's score and evidence are logged.
Layout chooseLayout(const Column &lines, TimeReader &times, InputFormat format = InputFormat::Auto,
                    Scope scope = Scope::Source);

} // namespace thresher::parsing
