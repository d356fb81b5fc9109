#include "theme/accessibility.h"

#include "core/tr.h"

#include <QAccessibleWidget>
#include <QLineEdit>
#include <QToolButton>

namespace thresher {

namespace {

constexpr const char *RoleProperty = "accessibleRole";

QAccessibleInterface *createWithRole(const QString &, QObject *object)
{
    const QVariant role = object ? object->property(RoleProperty) : QVariant();
    if (!role.isValid())
        return nullptr;
    return new QAccessibleWidget(qobject_cast<QWidget *>(object),
                                 static_cast<QAccessible::Role>(role.toInt()));
}

} // namespace

void setAccessibleRole(QWidget &widget, QAccessible::Role role)
{
    QAccessible::installFactory(createWithRole);
    widget.setProperty(RoleProperty, static_cast<int>(role));
    // Qt may have described the widget already, while it was being made.
    QAccessible::deleteAccessibleInterface(
        QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&widget)));
}

void addClearButton(QLineEdit &edit)
{
    edit.setClearButtonEnabled(true);
    edit.findChildren<QToolButton *>().last()->setAccessibleName(Tr::tr("Clear"));
}

} // namespace thresher
