#pragma once

#include <QString>

namespace thresher {

struct FilterExpression;

/// The term that finds exactly `text`, whatever characters it has.
QString searchTerm(const QString &text);

/// The term that holds where `field` is exactly `value`.
QString fieldTerm(const QString &field, const QString &value);

/// The term that finds a regex, whatever slashes it has.
QString regexTerm(QString pattern, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive);

/// The parts of a term, in quotes if they need them: a field's name, the value after an `=`, and
/// one of the choices after a `~`.
QString spellFieldName(const QString &name);
QString spellOperand(const QString &value);
QString spellChoice(const QString &choice);

/// A search, or a part of one, in a spelling that no neighbour can change.
QString spellSearch(const FilterExpression &expression);

/// The search that holds where both do. Each keeps its meaning, so `a OR b` and `c` give
/// `(a OR b) c`. Either may be blank.
QString joinSearches(const QString &left, const QString &right);

} // namespace thresher
