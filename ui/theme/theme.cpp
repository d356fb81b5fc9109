#include "theme/theme.h"

#include "theme/colors.h"
#include "theme/icons.h"
#include "theme/style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace thresher {

namespace {

struct Colors {
    QColor window, base, button, text, quietText, accent;
    float selectionStrength;
};

void setSelection(QPalette &palette, const QColor &base, const QColor &selection)
{
    palette.setColor(QPalette::Highlight, blend(base, selection, 0.65F));
    palette.setColor(QPalette::Active, QPalette::Highlight, selection);
}

QPalette paletteOf(const Colors &colors)
{
    QPalette palette(colors.button, colors.window);
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, blend(colors.base, colors.text, 0.025F));
    palette.setColor(QPalette::ToolTipBase, colors.button);
    palette.setColor(QPalette::Mid, blend(colors.window, colors.text, 0.25F));
    palette.setColor(QPalette::Midlight, blend(colors.window, colors.text, 0.08F));
    palette.setColor(QPalette::PlaceholderText, colors.quietText);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);

    setSelection(palette, colors.base, blend(colors.base, colors.accent, colors.selectionStrength));

    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, blend(colors.window, colors.text, 0.4F));
    }
    return palette;
}

QPalette lightPalette()
{
    return paletteOf({.window = 0xf5f6f8,
                      .base = 0xffffff,
                      .button = 0xffffff,
                      .text = 0x1d2330,
                      .quietText = 0x5c6577,
                      .accent = 0x2158c7,
                      .selectionStrength = 0.15F});
}

QPalette darkPalette()
{
    return paletteOf({.window = 0x1d2027,
                      .base = 0x15171c,
                      .button = 0x2a2e37,
                      .text = 0xdfe3ea,
                      .quietText = 0x9aa3b4,
                      .accent = 0x7fb0ff,
                      .selectionStrength = 0.2F});
}

bool prefersDark(const QPalette &desktop)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return isDark(desktop);
}

/// Qt falls back to Fusion's colours where the desktop gives it none.
bool isFallback(const QPalette &desktop)
{
    const QPalette fusion = QApplication::style()->standardPalette();
    const auto isSame = [&](auto role) { return desktop.color(role) == fusion.color(role); };
    return std::ranges::all_of(
        std::array{QPalette::Window, QPalette::Base, QPalette::Text, QPalette::Highlight}, isSame);
}

void applyPalette(ThemeChoice choice)
{
    if (choice == ThemeChoice::System) {
        // A palette with nothing set uncovers the desktop's own.
        QApplication::setPalette(QPalette());
        QApplication::setPalette(paletteOnDesktop(QApplication::palette()));
    } else {
        QApplication::setPalette(choice == ThemeChoice::Dark ? darkPalette() : lightPalette());
    }
    QToolTip::setPalette(QApplication::palette());
}

} // namespace

QPalette paletteOnDesktop(const QPalette &desktop)
{
    if (isFallback(desktop))
        return prefersDark(desktop) ? darkPalette() : lightPalette();

    constexpr float SelectionStrength = 0.25F; // Plain to see, and coloured text stays legible.
    QPalette palette = desktop;
    const QColor base = desktop.color(QPalette::Active, QPalette::Base);
    const QColor accent = desktop.color(QPalette::Active, QPalette::Highlight);
    setSelection(palette, base, blend(base, accent, SelectionStrength));
    palette.setColor(QPalette::HighlightedText, desktop.color(QPalette::Active, QPalette::Text));
    return palette;
}

void applyTheme(ThemeChoice choice)
{
    if (!qobject_cast<Style *>(QApplication::style())) {
        QApplication::setStyle(new Style);
        QApplication::setWindowIcon(applicationIcon());
    }
    applyPalette(choice);

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints *hints = QGuiApplication::styleHints();
    QObject::disconnect(hints, nullptr, QApplication::style(), nullptr);
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, QApplication::style(),
                     [choice] { applyPalette(choice); });
#endif
}

} // namespace thresher
