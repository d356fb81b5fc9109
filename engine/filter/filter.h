#pragma once

#include "filter/eventview.h"
#include "filter/spelling.h"
#include "filter/unparsedevent.h"
#include "format/formatsettings.h"

#include <bitset>

namespace thresher {

/// Which events to keep, as the user states it. Every part must hold.
struct FilterSettings {
    QString where; ///< In the syntax of `--where` and the search box.
    Timestamp since; ///< Inclusive; null for no bound. A bound drops events that have no time.
    Timestamp until; ///< Exclusive.
    std::bitset<LevelCount> hiddenLevels; ///< Indexed by Level.

    bool operator==(const FilterSettings &) const = default;
};

/// Why a search may not have found what the user wanted.
struct SearchAdvice {
    QStringList remarks; ///< Whole sentences.
    QString correction; ///< The search that was probably meant, if there is one.

    /// Both, for someone who can only read them.
    QStringList notices() const;

    bool operator==(const SearchAdvice &) const = default;
};

/// A compiled FilterSettings. It is cheap to copy, and safe to use from several threads.
/// The default one keeps every event.
class Filter {
public:
    Filter() = default;

    /// Wrong syntax is a usage error that points at the term. A time in a term is read by `format`,
    /// and so in the zone of the log.
    [[nodiscard]] static Result<Filter> compile(const FilterSettings &settings,
                                                const FormatSettings &format = {});

    bool keepsEverything() const;

    /// The terms that an event's time and level decide, which need no reading.
    bool acceptsStamp(Timestamp time, Level level) const
    {
        return acceptsLevel(level) && acceptsTime(time);
    }
    bool acceptsLevel(Level level) const;
    bool needsTime() const;
    bool acceptsTime(Timestamp time) const;

    /// Whether there are other terms, and whether they hold.
    bool needsText() const;
    bool acceptsText(const EventView &event) const;

    /// Whether a level or a time can decide those other terms, as in `level>=error OR timeout`.
    bool mixesStampAndText() const;

    /// What acceptsText() would say, if that can be told without parsing, which costs far more.
    std::optional<bool> acceptsUnparsed(const UnparsedEvent &event) const;

    /// False only if it accepts none of the events.
    bool mayAcceptAny(const EventSurvey &events) const;

    /// False only if meeting the events would now change neither failedComparisons() nor advice().
    bool mayLearnFrom(const EventSurvey &events) const;

    /// The names that acceptsText() may ask EventView::field() for.
    QStringList fieldNames() const;

    /// A notice for each comparison that could not be made with the values that this filter and its
    /// copies have met, such as `took>30` with `45ms`.
    QStringList failedComparisons() const;

    /// Judges the search by the events that this filter and its copies have met, in a log with
    /// these fields: `status=5*` never held, but `status~5*` would have.
    SearchAdvice advice(const QStringList &fieldNames, bool hasFoundNothing) const;

    /// Where the words and regular expressions that are not negated occur in `text`, as views into
    /// it, in order and not overlapping.
    std::vector<std::string_view> hits(std::string_view text) const;

private:
    struct Parts;
    std::shared_ptr<const Parts> m_parts;
};

/// What Filter::compile() refuses in a search, and where.
struct SearchMistake {
    qsizetype start = 0;
    qsizetype length = 0;
    QString message;
};

std::optional<SearchMistake> mistakeIn(const QString &search);

} // namespace thresher
