#include "window/bars/noticebar.h"

#include "theme/icons.h"
#include "theme/logtext.h"
#include "window/labels.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace thresher {

namespace {

constexpr std::chrono::seconds SuccessTime{10};
constexpr int IconSize = 16;
constexpr int Margin = 10;
constexpr std::size_t MaxBytes = 1200;

Icon iconFor(Tone tone)
{
    if (tone == Tone::Bad)
        return Icon::Warning;
    return tone == Tone::Good ? Icon::Check : Icon::Info;
}

} // namespace

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent)
    , m_label(plainLabel())
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setMinimumWidth(1); // A long path must not widen the window.

    auto *dismiss = new QToolButton;
    dismiss->setIcon(themedIcon(Icon::Close));
    dismiss->setAutoRaise(true);
    dismiss->setAccessibleName(tr("Dismiss the message"));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * Margin + IconSize, 4, 4, 4);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void NoticeBar::showError(const QString &text)
{
    showText(text, Tone::Bad);
}

void NoticeBar::showNotice(const QString &text)
{
    showText(text, Tone::Warning);
}

void NoticeBar::showSuccess(const QString &text)
{
    showText(text, Tone::Good);
    m_expiry.start(SuccessTime);
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void NoticeBar::showText(const QString &text, Tone tone)
{
    m_expiry.stop();
    m_tone = tone;
    m_label->setText(displayText(text.toStdString(), MaxBytes));
    setAccessibleName(m_label->text());
    show();
    update();

    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor color = toneColor(m_tone, palette());
    painter.fillRect(rect(), blend(palette().base().color(), color, 0.14F));
    painter.fillRect(0, 0, 3, height(), color);
    themedIcon(iconFor(m_tone))
        .paint(&painter, Margin, (height() - IconSize) / 2, IconSize, IconSize);
}

} // namespace thresher
