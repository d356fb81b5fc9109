#include "window/dialogs/mutesdialog.h"

#include "session/filtereditor.h"
#include "theme/logtext.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace thresher {

MutesDialog::MutesDialog(FilterEditor &filterEditor, QWidget *parent)
    : QDialog(parent)
    , m_filterEditor(filterEditor)
    , m_list(new QListWidget)
{
    setWindowTitle(tr("Muted Patterns"));
    auto *hint = new QLabel(tr("These stay hidden in every log until you unmute them. To add one, "
                               "select its row and press X."));
    hint->setWordWrap(true);
    m_list->setAccessibleName(windowTitle());
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_unmute = buttons->addButton(tr("&Unmute"), QDialogButtonBox::ActionRole);
    m_unmuteAll = buttons->addButton(tr("Unmute &All"), QDialogButtonBox::ActionRole);
    m_unmuteAll->setObjectName("unmuteAll");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(hint);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(680, 360);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_unmute, &QPushButton::clicked, this, &MutesDialog::unmuteSelected);
    connect(m_unmuteAll, &QPushButton::clicked, this,
            [this] { m_filterEditor.unmute(MuteList(*m_filterEditor.filters().muted)); });
    connect(&filterEditor, &FilterEditor::changed, this, &MutesDialog::fillList);
    fillList();
}

void MutesDialog::fillList()
{
    m_list->clear();
    if (const MuteListPointer &mutes = m_filterEditor.filters().muted) {
        for (const Mute &mute : *mutes) {
            const QString pattern = displayLine(mute.pattern);
            m_list->addItem(
                mute.byField.isEmpty()
                    ? pattern
                    : tr("%1 (where %2 is %3)").arg(pattern, mute.byField, displayLine(mute.by)));
        }
    }
    m_list->setCurrentRow(0);
    m_unmute->setEnabled(m_list->count() > 0);
    m_unmuteAll->setEnabled(m_list->count() > 0);
}

void MutesDialog::unmuteSelected()
{
    MuteList chosen;
    for (const QModelIndex &index : m_list->selectionModel()->selectedRows())
        chosen.push_back(m_filterEditor.filters().muted->at(index.row()));
    if (!chosen.empty())
        m_filterEditor.unmute(chosen);
}

} // namespace thresher
