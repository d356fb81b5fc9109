#include "window/dialogs/sourceclockbar.h"

#include "export/settingnames.h"
#include "input/folder.h"
#include "session/corrections.h"
#include "theme/logtext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace thresher {

SourceClockBar::SourceClockBar(const QStringList &names, QWidget *parent)
    : QWidget(parent)
    , m_source(new QComboBox)
    , m_timeZone(new QLineEdit)
    , m_offset(new QLineEdit)
{
    for (const QString &name : names) {
        m_entries.push_back({name});
        m_source->addItem(withVisibleControls(name));
    }
    m_source->setObjectName("previewedFile");
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_timeZone->setPlaceholderText(tr("As above"));
    m_offset->setObjectName("clockOffset");
    m_offset->setPlaceholderText(tr("+90s or -1h30m"));
    m_offset->setToolTip(tr("It is added to each time in this file and its rotations."));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    const auto add = [layout](const QString &text, QWidget *control, int stretch, bool isShown) {
        auto *label = new QLabel(text);
        label->setBuddy(control);
        layout->addWidget(label);
        layout->addWidget(control, stretch);
        label->setVisible(isShown);
        control->setVisible(isShown);
    };
    add(tr("F&ile:"), m_source, 3, true);
    add(tr("Its &time zone:"), m_timeZone, 1, names.size() > 1);
    add(tr("Clock &offset:"), m_offset, 1, true);

    connect(m_source, &QComboBox::currentIndexChanged, this, &SourceClockBar::showCurrent);
    for (const QLineEdit *edit : {m_timeZone, m_offset})
        connect(edit, &QLineEdit::textEdited, this, &SourceClockBar::takeEdits);
}

int SourceClockBar::currentSource() const
{
    return m_source->currentIndex();
}

void SourceClockBar::setClocks(const FormatSettings &format)
{
    for (Entry &entry : m_entries) {
        const SourceClock clock = clockOf(entry.name, format);
        entry.timeZone = QString::fromUtf8(clock.timeZone);
        entry.offset = spellClockOffset(clock.offset);
    }
    showCurrent();
}

Result<std::vector<SourceClock>> SourceClockBar::clocks() const
{
    std::vector<SourceClock> clocks;
    for (const Entry &entry : m_entries) {
        clocks.push_back({entry.name, entry.timeZone.toUtf8()});
        if (!entry.offset.isEmpty()) {
            ASSIGN_OR_RETURN(clocks.back().offset, parseClockOffset(entry.offset));
        }
    }
    return generalized(clocks);
}

void SourceClockBar::showCurrent()
{
    if (m_entries.empty())
        return;
    m_timeZone->setText(m_entries[currentSource()].timeZone);
    m_offset->setText(m_entries[currentSource()].offset);
    emit changed();
}

void SourceClockBar::takeEdits()
{
    if (m_entries.empty())
        return;
    const QString set = rotatedSetOf(m_entries[currentSource()].name);
    for (Entry &entry : m_entries) {
        if (rotatedSetOf(entry.name) == set)
            entry = {entry.name, m_timeZone->text().trimmed(), m_offset->text().trimmed()};
    }
    emit changed();
}

} // namespace thresher
