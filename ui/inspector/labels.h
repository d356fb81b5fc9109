#pragma once

#include "fields/fieldtype.h"

#include <QLabel>

namespace thresher {

constexpr QMargins PanelMargins(10, 8, 10, 8);

/// Both kinds wrap, and show their text as it is, never as HTML.
QLabel *makeLabel(const QString &text = {});
QLabel *makeQuietLabel(const QString &text = {});

/// Hides the label while the text is empty.
void showText(QLabel &label, const QString &text);

/// The translated name, such as "duration".
QString typeLabel(FieldType type);

} // namespace thresher
