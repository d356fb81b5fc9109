#pragma once

#include <QAccessible>

class QLineEdit;
class QWidget;

namespace thresher {

/// Tells screen readers what a widget that paints itself is. They pass over one without a role.
/// Call it before the widget is first shown.
void setAccessibleRole(QWidget &widget, QAccessible::Role role);

/// Gives `edit` Qt's button that empties it, and that button a name.
void addClearButton(QLineEdit &edit);

} // namespace thresher
