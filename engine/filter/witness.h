#pragma once

#include "filter/choices.h"

#include <atomic>
#include <mutex>

namespace thresher {

/// Watches the values that a term on a field is tested with, to tell afterwards why it never held.
/// That needs no second pass, so it works for a pipe. Safe to use from several threads.
class TermWitness {
public:
    /// The search that `term` has views into must outlive it.
    explicit TermWitness(FilterTerm term);

    /// `value` is empty for an event that lacks the field.
    void note(std::optional<std::string_view> value, bool hasHeld) const
    {
        if (!m_hasHeld.load(std::memory_order_relaxed))
            noteUntilHeld(value, hasHeld);
    }

    const FilterTerm &term() const { return m_term; }

    /// Whether it was tested, never held, and no event had its field.
    bool missesField() const { return m_hasMetAbsence && !m_hasMetValue && !m_hasHeld; }

    /// Whether it was tested with values of its field, and never held.
    bool hasFailed() const { return m_hasMetValue && !m_hasHeld; }

    /// Whether more events could change what it tells, given whether the term's value may be a part
    /// of one of theirs.
    bool mayLearn(bool mayMeetValue) const
    {
        return !m_hasHeld && (mayMeetValue || m_asPattern || !m_hasMetValue);
    }

    /// The choices, such as `404,500`, that its value looks like. Empty for a plain value.
    const QString &choicesMeant() const { return m_patternSpelling; }

    /// If it never held: the operator and the value, such as `~5*`, with which it would have.
    QString betterTest() const;

private:
    void noteUntilHeld(std::optional<std::string_view> value, bool hasHeld) const;
    void noteNearValue(std::string_view value) const;

    FilterTerm m_term;
    std::optional<FilterChoices> m_asPattern; ///< What `status=5*` would be with a `~`.
    QString m_patternSpelling;
    std::string m_word; ///< The wanted value in lower case, if a value may have it as a part.

    mutable std::atomic<bool> m_hasHeld = false;
    mutable std::atomic<bool> m_hasMetValue = false;
    mutable std::atomic<bool> m_hasMetAbsence = false;
    mutable std::atomic<bool> m_hasPatternHeld = false;
    mutable std::atomic<bool> m_hasSeveralNear = false;
    mutable std::atomic<bool> m_hasOtherCase = false;
    mutable std::mutex m_mutex;
    mutable std::string m_nearValue;
};

/// Writing only once keeps the threads from fighting over the flag's cache line.
inline void raiseFlag(std::atomic<bool> &flag)
{
    if (!flag.load(std::memory_order_relaxed))
        flag = true;
}

} // namespace thresher
