#pragma once

#include <QFont>
#include <QString>

#include <string_view>

namespace thresher {

// Log text on its way to the screen. These take time for `maxBytes` only, however long the text.

/// The fixed-width font for log text, as large as the application's font.
QFont fixedFont();

/// The longest start of `utf8` that has at most `maxBytes` bytes and splits no character.
std::string_view clipped(std::string_view utf8, std::size_t maxBytes);

/// `text` with a visible sign for each character that isInvisible(), apart from
/// line feeds and tabs. Its length stays the same, so positions in it hold.
QString withVisibleControls(QString text);

/// Log text or a pattern for one line: controls are visible, a line end is "↵", a Wildcard is
/// "<*>", and an ellipsis says that it was clipped.
QString displayLine(std::string_view utf8, std::size_t maxBytes = 1000);

/// As displayLine(), but it keeps its lines.
QString displayText(std::string_view utf8, std::size_t maxBytes = 4000);

/// A tool tip that shows `text` as it is, wrapped, and never as HTML.
QString plainToolTip(const QString &text);

} // namespace thresher
