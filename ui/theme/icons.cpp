#include "theme/icons.h"

#include "theme/colors.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

namespace thresher {

namespace {

constexpr std::array FileNames = {
    "archive", "back",   "bookmark", "chart",   "check",  "close",  "code",    "column", "compare",
    "context", "copy",   "database", "down",    "export", "fields", "file",    "filter", "follow",
    "gauge",   "group",  "help",     "info",    "link",   "minus",  "mute",    "open",   "plus",
    "right",   "search", "settings", "sidebar", "stack",  "up",     "warning", "wrap",   "zoom-in",
};
static_assert(FileNames.size() == static_cast<std::size_t>(Icon::ZoomIn) + 1);

QPixmap render(const QString &name, int side)
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name)).render(&painter);
    return pixmap;
}

QColor inkFor(QIcon::Mode mode, QIcon::State state)
{
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Disabled)
        return palette.color(QPalette::Disabled, QPalette::Text);
    if (state == QIcon::On)
        return toneColor(Tone::Accent, palette);
    return blend(palette.color(QPalette::Window), palette.color(QPalette::Text), 0.8F);
}

class TintedIconEngine final : public QIconEngine {
public:
    explicit TintedIconEngine(QString name)
        : m_name(std::move(name))
    {
    }

    QIconEngine *clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        const QSize pixels = square.size() * painter->device()->devicePixelRatio();
        painter->drawPixmap(square, pixmap(pixels, mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(size.width(), size.height());
        const QColor ink = inkFor(mode, state);
        const QString key = QStringLiteral("thresher/%1/%2/%3").arg(m_name, ink.name()).arg(side);
        QPixmap pixmap;
        if (side > 0 && !QPixmapCache::find(key, &pixmap)) {
            pixmap = render(m_name, side);
            QPainter painter(&pixmap);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(pixmap.rect(), ink);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon themedIcon(Icon icon)
{
    return QIcon(new TintedIconEngine(QLatin1String(FileNames[static_cast<std::size_t>(icon)])));
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 48, 128, 256})
        icon.addPixmap(render(QStringLiteral("thresher"), side));
    return icon;
}

} // namespace thresher
