#pragma once

#include "filter/expression.h"

namespace thresher::explaining {

/// A search, parted into what it says of the time and what it says of the events:
///
///     time>=10:41 time<10:42  |  status>=500
struct FocusParts {
    QString stretch;
    QString symptom;
    QStringList namedFields;
};

/// A search with a mistake is all symptom, and is refused when it is compiled.
FocusParts splitFocus(const QString &search);

} // namespace thresher::explaining
