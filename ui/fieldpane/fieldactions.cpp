#include "fieldpane/fieldactions.h"

#include "core/text.h"
#include "core/tr.h"
#include "theme/actionlabel.h"
#include "theme/icons.h"

#include <QAction>
#include <QActionGroup>
#include <QWidget>

namespace thresher {

FieldActions::FieldActions(QWidget *pane)
{
    using namespace Qt;
    const auto add = [pane](const char *name, const QString &text, const QList<QKeySequence> &keys,
                            std::optional<Icon> icon = {}) {
        QAction *action = pane->addAction(text);
        action->setObjectName(QLatin1String("fields.") + QLatin1String(name));
        action->setShortcuts(keys);
        action->setShortcutContext(WidgetWithChildrenShortcut);
        if (icon)
            action->setIcon(themedIcon(*icon));
        labelForButtons(*action);
        return action;
    };
    keep = add("keep", Tr::tr("&Keep the Value"), {Key_Plus}, Icon::Plus);
    drop = add("drop", Tr::tr("&Drop the Value"), {Key_Minus}, Icon::Minus);
    copy = add("copy", Tr::tr("&Copy the Value or Name"), {QKeySequence::Copy}, Icon::Copy);
    back = add("back", Tr::tr("&Back to All Fields"), {Key_Backspace}, Icon::Back);
    selectedOnly = add("selectedOnly", Tr::tr("&Only the Selected Rows"), {SHIFT | Key_O});
    m_ofUse = {add("group", Tr::tr("&Group by the Field"), {Key_G}, Icon::Group),
               add("stack", Tr::tr("&Stack the Timeline by the Field"), {Key_S}, Icon::Stack),
               add("column", Tr::tr("Show the Field as a Co&lumn"), {Key_L}, Icon::Column),
               add("measure", Tr::tr("Show the Field's &Percentiles"), {Key_P}, Icon::Gauge)};
    orders = {add("mostEvents", Tr::tr("Most E&vents First"), {Key_1}),
              add("mostErrors", Tr::tr("Most Erro&rs First"), {Key_2}),
              add("highestP99", Tr::tr("&Highest p99 First"), {Key_3})};

    for (QAction *toggle : ofUses() + QList{selectedOnly}) {
        toggle->setCheckable(true);
        toggle->setIconVisibleInMenu(false);
    }
    auto *group = new QActionGroup(pane);
    for (QAction *order : orders)
        group->addAction(order)->setCheckable(true);
}

bool FieldActions::appliesTo(const QAction *action, const FieldRow &row) const
{
    if (row.field.empty() || (!m_hasEvents && action != copy))
        return false;
    if (action == keep || action == drop)
        return row.isSearchable;
    return action != of(FieldUse::Measure) || row.isNumeric;
}

bool FieldActions::isOn(const QAction *action, const FieldRow &row) const
{
    return std::ranges::any_of(m_uses, [&](const auto &use) {
        return of(use.first) == action && !row.field.empty()
               && use.second.contains(toQString(row.field));
    });
}

QList<QAction *> FieldActions::buttonsOf(const FieldRow &row) const
{
    QList<QAction *> buttons;
    if (row.kind == FieldRow::Kind::Value)
        buttons = {keep, drop};
    else if (row.kind == FieldRow::Kind::Field)
        buttons = {of(FieldUse::Measure), of(FieldUse::Group), of(FieldUse::Stack),
                   of(FieldUse::Column)};
    buttons.removeIf([&](const QAction *action) { return !appliesTo(action, row); });
    return buttons;
}

void FieldActions::aimAt(const FieldRow &row) const
{
    for (QAction *action : ofUses() + QList{keep, drop, copy}) {
        action->setEnabled(appliesTo(action, row));
        action->setChecked(isOn(action, row));
    }
}

} // namespace thresher
