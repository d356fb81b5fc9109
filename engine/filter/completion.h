#pragma once

#include <QStringList>

#include <optional>

namespace thresher {

/// The name or the value that someone is typing in a search.
class CompletionSpot {
public:
    /// Empty where nothing can be completed: inside a word, a phrase or a regex, or after `took>`.
    static std::optional<CompletionSpot> at(const QString &search, qsizetype cursor);

    /// The field whose value is being typed. Empty for a name.
    const QString &field() const { return m_field; }
    /// So far, without quotes.
    const QString &typed() const { return m_typed; }
    /// Where that begins in the search.
    qsizetype start() const { return m_start; }

    /// Whether `candidate`, or a word in it, begins with what was typed, in any case.
    bool admits(const QString &candidate) const;

    /// What to put between start() and the cursor: `route=` for a name, or `"Lee, Bo"` for a value.
    QString spell(const QString &candidate) const;

private:
    QString m_field;
    QString m_typed;
    qsizetype m_start = 0;
    bool m_isChoice = false;
};

} // namespace thresher
