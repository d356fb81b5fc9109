#pragma once

#include "filter/eventview.h"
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

    /// False only if acceptsText() is false for a verbatim event with these stored bytes. It costs
    /// far less than parsing them.
    bool mayAcceptBytes(std::string_view bytes) const;

    /// The fields that the terms name, so that a misspelt one can be reported.
    QStringList fieldNames() const;

    /// A notice for each comparison that could not be made with the values that this filter and its
    /// copies have met, such as `took>30` with `45ms`.
    QStringList failedComparisons() const;

    /// Where the words and regular expressions that are not negated occur in `text`, as views into
    /// it, in order and not overlapping.
    std::vector<std::string_view> hits(std::string_view text) const;

private:
    struct Terms;
    std::shared_ptr<const Terms> m_terms;
};

/// The term that finds exactly `text`, whatever characters it has.
QString searchTerm(const QString &text);

/// The term that holds where `field` is exactly `value`.
QString fieldTerm(const QString &field, const QString &value);

} // namespace thresher
