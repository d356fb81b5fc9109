#include "window/bars/leveltoggles.h"

#include "core/text.h"
#include "session/session.h"
#include "theme/badge.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace thresher {

namespace {

constexpr int DotSize = 10;

/// A filled dot for a level that is shown, and a ring for one that is hidden.
QIcon dotIcon(const QColor &color, bool isFilled)
{
    constexpr int Scale = 4;
    QPixmap pixmap(DotSize * Scale, DotSize * Scale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(Scale, Scale);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(isFilled ? QBrush(color) : QBrush());
    painter.drawEllipse(QRectF(1.5, 1.5, DotSize - 3, DotSize - 3));
    return pixmap;
}

std::bitset<LevelCount> levelsOf(const Timeline *timeline)
{
    std::bitset<LevelCount> levels;
    for (int bucket = 0; timeline && bucket < timeline->axis().bucketCount(); ++bucket) {
        for (std::size_t level = 0; level < LevelCount; ++level)
            levels[level] = levels[level] || timeline->levelsIn(bucket)[level] > 0;
    }
    return levels;
}

} // namespace

LevelToggles::LevelToggles(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(3);
    for (std::size_t index = LevelCount; index-- > 0;) {
        const auto level = static_cast<Level>(index);
        auto *button = m_buttons[index] = new QToolButton;
        button->setObjectName("level-" + toQString(levelName(level)));
        button->setText(levelLabel(level));
        button->setToolTip(tr("Show or hide this level. With Ctrl, show it alone."));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize({DotSize, DotSize});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, index] { toggle(index); });
        layout->addWidget(button);
    }
    connect(&session, &Session::answerChanged, this, &LevelToggles::noteLevels);
    connect(&session.filterEditor(), &FilterEditor::changed, this, &LevelToggles::showStates);
    showStates();
}

void LevelToggles::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showStates();
    QWidget::changeEvent(event);
}

void LevelToggles::toggle(std::size_t level)
{
    std::bitset<LevelCount> hidden = m_session.filterEditor().filters().hiddenLevels;
    if (QApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
        hidden.set().reset(level);
    else
        hidden.flip(level);
    m_session.filterEditor().setHiddenLevels(hidden);
    showStates();
}

void LevelToggles::noteLevels()
{
    const std::bitset<LevelCount> before = m_seen;
    if (const AnswerPointer &answer = m_session.answer())
        m_seen |= levelsOf(answer->timeline.get());
    else
        m_seen.reset();
    if (m_seen != before)
        showStates();
}

void LevelToggles::showStates()
{
    const std::bitset<LevelCount> &hidden = m_session.filterEditor().filters().hiddenLevels;
    const bool hasLevels = (m_seen >> 1).any();
    for (std::size_t level = 0; level < LevelCount; ++level) {
        QToolButton *button = m_buttons[level];
        button->setVisible(hasLevels && m_seen[level]);
        button->setChecked(!hidden[level]);
        button->setIcon(dotIcon(levelColor(static_cast<Level>(level), palette()), !hidden[level]));
    }
}

} // namespace thresher
