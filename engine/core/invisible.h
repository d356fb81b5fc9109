#pragma once

#include <QChar>

namespace thresher {

/// Whether `character` shows nothing, yet can drive a terminal, break or reorder a line, or make
/// two different texts look alike. Whatever shows log text puts a visible sign in its place.
/// The joiners U+200C and U+200D do not count, because Persian and emoji are written with them.
inline bool isInvisible(QChar character)
{
    const char16_t code = character.unicode();
    const bool breaksLine = code == 0x2028 || code == 0x2029;
    const bool setsDirection = code == 0x061C || code == 0x200E || code == 0x200F
                               || (code >= 0x202A && code <= 0x202E)
                               || (code >= 0x2066 && code <= 0x2069);
    const bool hasNoWidth = code == 0x200B || code == 0xFEFF || (code >= 0x2060 && code <= 0x2064);
    return breaksLine || setsDirection || hasNoWidth
           || character.category() == QChar::Other_Control;
}

} // namespace thresher
