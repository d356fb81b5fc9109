#pragma once

class QPalette;

namespace thresher {

enum class ThemeChoice { System, Light, Dark };

/// Gives the application our style, its icon and a palette. It may be called again
/// at any time: widgets get QEvent::PaletteChange, and take every colour from their palette.
///
/// The style needs no style sheets. It draws a dialog's default button in the accent colour, tabs
/// as underlined labels, and tool bars, headers, splitters and scroll bars flat.
void applyTheme(ThemeChoice choice);

/// What ThemeChoice::System makes of the desktop's palette. It keeps its colours, but a selection
/// is a tint of the highlight, because log text has colours of its own that must show on it. Only
/// a desktop that has no palette gets our light or dark one.
QPalette paletteOnDesktop(const QPalette &desktop);

} // namespace thresher
