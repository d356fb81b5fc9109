#include "events/panebars.h"

#include "theme/accessibility.h"
#include "theme/icons.h"
#include "theme/logtext.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>

namespace thresher {

BarLabel::BarLabel(const char *name, QWidget *parent)
    : QWidget(parent)
{
    setObjectName(QLatin1String(name));
    setContentsMargins(4, 0, 4, 0);
    setAccessibleRole(*this, QAccessible::StaticText);
}

void BarLabel::setText(const QString &text, std::optional<Tone> tone)
{
    if (text == this->text() && tone == m_tone)
        return;
    m_tone = tone;
    setAccessibleName(text);
    setToolTip(plainToolTip(text));
    updateGeometry();
    update();
}

QSize BarLabel::sizeHint() const
{
    return QSize(fontMetrics().horizontalAdvance(text()) + 1, fontMetrics().height())
        .grownBy(contentsMargins());
}

QSize BarLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void BarLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_tone)
        painter.setPen(toneColor(*m_tone, palette()));
    const QString line = withVisibleControls(text()).replace(u'\n', u' ');
    painter.drawText(contentsRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(line, Qt::ElideRight, contentsRect().width()));
}

Bar::Bar(QWidget *parent)
    : QWidget(parent)
    , m_row(new QHBoxLayout(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_row->setContentsMargins(6, 2, 4, 3);
    m_row->setSpacing(2);
}

BarLabel *Bar::addLabel(const char *name, int stretch)
{
    auto *label = new BarLabel(name, this);
    m_row->addWidget(label, stretch);
    return label;
}

QToolButton *Bar::addButton(QAction *action)
{
    auto *button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    // A button with a key of its own need not lengthen the way through the window.
    button->setFocusPolicy(action->shortcut().isEmpty() ? Qt::TabFocus : Qt::NoFocus);
    m_row->addWidget(button);
    return button;
}

QAction *Bar::addCloseButton()
{
    auto *action = new QAction(themedIcon(Icon::Close), tr("Close"), this);
    connect(action, &QAction::triggered, this, &QWidget::hide);
    addButton(action);
    return action;
}

void Bar::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, borderColor(palette()));
}

PromptBar::PromptBar(const char *name, const QString &prompt, QWidget *parent)
    : Bar(parent)
    , m_input(new QLineEdit(this))
{
    setObjectName(QLatin1String(name));
    m_input->setAccessibleName(prompt);
    m_input->setPlaceholderText(prompt);
    m_input->setMaximumWidth(fontMetrics().averageCharWidth() * 56);
    row()->addWidget(m_input, 1);
    m_status = addLabel("status", 1);
    connect(addCloseButton(), &QAction::triggered, this, &PromptBar::dismiss);
    hide();
}

void PromptBar::addTool(QAction *action)
{
    QToolButton *button = addButton(action);
    row()->removeWidget(button);
    row()->insertWidget(row()->indexOf(m_status), button);
}

void PromptBar::open()
{
    show();
    m_input->setFocus(Qt::ShortcutFocusReason);
    m_input->selectAll();
}

void PromptBar::dismiss()
{
    emit dismissed();
    hide();
}

bool PromptBar::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return Bar::event(event);
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool submits = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!submits && key.key() != Qt::Key_Escape)
        return Bar::event(event);

    event->accept();
    if (event->type() == QEvent::KeyPress && submits)
        emit submitted(key.modifiers());
    else if (event->type() == QEvent::KeyPress)
        dismiss();
    return true;
}

} // namespace thresher
