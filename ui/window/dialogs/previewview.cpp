#include "window/dialogs/previewview.h"

#include "theme/badge.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QScrollBar>
#include <QTextTable>

namespace thresher {

namespace {

using PartRole = PreviewedEvent::Part::Role;

enum PreviewColumn { LineCell, TimeCell, LevelCell, TextCell, CellCount };

/// Strong enough to see where a part ends, and weak enough to read it.
constexpr float LightTint = 0.16F;
constexpr float DarkTint = 0.3F;

QTextCursor cursorIn(QTextTable &table, int row, PreviewColumn column)
{
    QTextCursor cursor = table.cellAt(row, column).firstCursorPosition();
    QTextBlockFormat block;
    block.setNonBreakableLines(column != TextCell);
    block.setAlignment(column == LineCell ? Qt::AlignRight : Qt::AlignLeft);
    block.setRightMargin(6);
    cursor.setBlockFormat(block);
    return cursor;
}

} // namespace

PreviewView::PreviewView(QWidget *parent)
    : QTextEdit(parent)
{
    setObjectName("preview");
    setAccessibleName(tr("The first events"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFont(fixedFont());
}

void PreviewView::setEvents(std::vector<PreviewedEvent> events)
{
    m_events = std::move(events);
    fill();
}

void PreviewView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void PreviewView::fill()
{
    const int place = verticalScrollBar()->value();
    clear();
    if (m_events.empty())
        return;

    QTextTableFormat plain;
    plain.setBorder(0);
    plain.setCellSpacing(0);
    plain.setCellPadding(3);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextTable *table = cursor.insertTable(static_cast<int>(m_events.size()) + 1, CellCount, plain);
    addHeadings(*table);
    for (int row = 1; const PreviewedEvent &event : m_events)
        addEvent(*table, row++, event);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(place);
}

/// They are the legend too.
void PreviewView::addHeadings(QTextTable &table) const
{
    cursorIn(table, 0, LineCell).insertText(tr("Line"), quietFormat());
    cursorIn(table, 0, TimeCell).insertText(tr("Time"), formatOf(PartRole::Time));
    cursorIn(table, 0, LevelCell).insertText(tr("Level"), formatOf(PartRole::Level));
    QTextCursor cursor = cursorIn(table, 0, TextCell);
    cursor.insertText(tr("Field"), formatOf(PartRole::Field));
    cursor.insertText(QStringLiteral(" "), quietFormat());
    cursor.insertText(tr("Message"), formatOf(PartRole::Message));
    cursor.insertText(u' ' + tr("Other text"), quietFormat());
}

void PreviewView::addEvent(QTextTable &table, int row, const PreviewedEvent &event) const
{
    const auto addValue = [&](PreviewColumn column, const QString &text) {
        cursorIn(table, row, column)
            .insertText(text.isEmpty() ? QStringLiteral("–") : text,
                        text.isEmpty() ? quietFormat() : QTextCharFormat());
    };
    cursorIn(table, row, LineCell).insertText(QString::number(event.line), quietFormat());
    addValue(TimeCell, timeText(event.time, TimeDetail::Full));
    addValue(LevelCell, event.level == Level::None ? QString() : levelLabel(event.level));

    const QString text = withVisibleControls(event.text);
    QTextCursor cursor = cursorIn(table, row, TextCell);
    qsizetype done = 0;
    for (const PreviewedEvent::Part &part : event.parts) {
        QTextCharFormat format = formatOf(part.role);
        if (!part.name.isEmpty())
            format.setToolTip(plainToolTip(part.name));
        cursor.insertText(text.mid(done, part.start - done), quietFormat());
        cursor.insertText(text.mid(part.start, part.length), format);
        done = part.start + part.length;
    }
    cursor.insertText(text.mid(done), quietFormat());
    if (event.isClipped) {
        const QString size = tr("(%1 lines in all)").arg(countText(event.lineCount));
        cursor.insertText(" … " + (event.lineCount > 1 ? size : QString()), quietFormat());
    }
}

QTextCharFormat PreviewView::formatOf(PartRole role) const
{
    QTextCharFormat format;
    format.setForeground(palette().text());
    if (role == PartRole::Message) {
        format.setFontWeight(QFont::DemiBold);
        return format;
    }
    const Tone tone = role == PartRole::Time    ? Tone::Accent
                      : role == PartRole::Level ? Tone::Warning
                                                : Tone::Good;
    const float tint = isDark(palette()) ? DarkTint : LightTint;
    format.setBackground(blend(palette().base().color(), toneColor(tone, palette()), tint));
    return format;
}

QTextCharFormat PreviewView::quietFormat() const
{
    QTextCharFormat format;
    format.setForeground(palette().placeholderText());
    return format;
}

} // namespace thresher
