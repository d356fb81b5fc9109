#include "events/columnheader.h"

#include "theme/colors.h"
#include "theme/icons.h"
#include "theme/logtext.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace thresher {

namespace {

constexpr int CrossSide = 16;

QString columnTitle(const QString &name)
{
    return displayLine(name.toStdString());
}

} // namespace

ColumnHeader::ColumnHeader(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Columns"));
    setFont(QFont(QApplication::font().family(), QFontInfo(QApplication::font()).pointSize()));
}

void ColumnHeader::setTitles(const Gutter &gutter, const QString &textTitle)
{
    m_gutter = gutter;
    m_textTitle = textTitle;
    update();
}

int ColumnHeader::widthFor(const QString &name)
{
    return QFontMetrics(QApplication::font()).horizontalAdvance(columnTitle(name)) + 4 + CrossSide
           + Gutter::Spacing;
}

QRect ColumnHeader::crossOf(std::size_t column) const
{
    int left = m_gutter.fieldsLeft();
    for (const Gutter::FieldColumn &field : std::span(m_gutter.fields).first(column))
        left += field.width;
    const Gutter::FieldColumn &field = m_gutter.fields[column];
    const int right = left + std::min(field.width, widthFor(field.name)) - Gutter::Spacing;
    return {right - CrossSide, (height() - CrossSide) / 2, CrossSide, CrossSide};
}

QSize ColumnHeader::sizeHint() const
{
    return {0, fontMetrics().height() + 7};
}

void ColumnHeader::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, borderColor(palette()));
    painter.setPen(palette().color(QPalette::PlaceholderText));

    int left = m_gutter.marks;
    const auto title = [&](int width, const QString &text, int reserved = 0,
                           Qt::Alignment side = Qt::AlignLeft) {
        const QRect place(std::exchange(left, left + width), 0, width - Gutter::Spacing - reserved,
                          height() - 1);
        if (place.isValid()) {
            painter.drawText(place, side | Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideLeft, place.width()));
        }
    };
    title(m_gutter.source, tr("Source"));
    left += m_gutter.number;
    title(m_gutter.time, tr("Time"));
    title(m_gutter.gap, tr("Gap"), 0, Qt::AlignRight);
    title(m_gutter.level, tr("Level"));
    for (std::size_t column = 0; const Gutter::FieldColumn &field : m_gutter.fields) {
        title(field.width, columnTitle(field.name), CrossSide);
        themedIcon(Icon::Close).paint(&painter, crossOf(column++).adjusted(2, 2, -2, -2));
    }
    title(width() - left, m_textTitle);
}

void ColumnHeader::mousePressEvent(QMouseEvent *event)
{
    for (std::size_t column = 0; column < m_gutter.fields.size(); ++column) {
        if (event->button() == Qt::LeftButton && crossOf(column).contains(event->pos()))
            return emit removalRequested(QString(m_gutter.fields[column].name));
    }
}

} // namespace thresher
