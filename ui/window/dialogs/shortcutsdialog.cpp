#include "window/dialogs/shortcutsdialog.h"

#include "theme/actionlabel.h"
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace thresher {

namespace {

QTreeWidgetItem *addSection(QTreeWidget &tree, const QString &title)
{
    auto *section = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    section->setFont(0, bold);
    return section;
}

void addShortcuts(QTreeWidgetItem &section, const QMenu &menu, const QString &prefix = {})
{
    for (const QAction *action : menu.actions()) {
        if (const QMenu *submenu = action->menu())
            addShortcuts(section, *submenu, plainLabelOf(*action) + " › ");
        if (action->shortcuts().isEmpty())
            continue;
        const QString keys =
            QKeySequence::listToString(action->shortcuts().mid(0, 2), QKeySequence::NativeText);
        section.addChild(new QTreeWidgetItem({prefix + plainLabelOf(*action), keys}));
    }
}

void addKeysOfPanes(QTreeWidget &tree)
{
    const auto add = [](QTreeWidgetItem *section, const QString &what, const char *keys) {
        const auto sequences = QKeySequence::listFromString(keys);
        section->addChild(new QTreeWidgetItem(
            {what, QKeySequence::listToString(sequences, QKeySequence::NativeText)}));
    };
    QTreeWidgetItem *table = addSection(tree, ShortcutsDialog::tr("In the table"));
    add(table, ShortcutsDialog::tr("Go to the row's events"), "Return");
    add(table, ShortcutsDialog::tr("Open or close a one-off run"), "Right; Left");
    add(table, ShortcutsDialog::tr("Select no row, to see all events"), "Esc");

    QTreeWidgetItem *timeline = addSection(tree, ShortcutsDialog::tr("In the timeline"));
    add(timeline, ShortcutsDialog::tr("Pick a range"), "Shift+Left; Shift+Right");
    add(timeline, ShortcutsDialog::tr("Zoom in"), "+");
    add(timeline, ShortcutsDialog::tr("Step back"), "-; Backspace");
    QTreeWidgetItem *fields = addSection(tree, ShortcutsDialog::tr("In the Fields pane"));
    add(fields, ShortcutsDialog::tr("Open a field, or keep a value"), "Return");
    add(fields, ShortcutsDialog::tr("Mark bars of a histogram, to keep with Enter"),
        "Shift+Left; Shift+Right");
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar &menus, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto *tree = new QTreeWidget;
    tree->setAccessibleName(windowTitle());
    tree->setHeaderLabels({tr("Action"), tr("Keys")});
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const QAction *menu : menus.actions())
        addShortcuts(*addSection(*tree, plainLabelOf(*menu)), *menu->menu());
    addKeysOfPanes(*tree);
    tree->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    resize(540, 600);
}

} // namespace thresher
