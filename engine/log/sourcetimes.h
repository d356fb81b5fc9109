#pragma once

#include "core/progress.h"
#include "log/scantotals.h"

#include <QElapsedTimer>

namespace thresher {

/// The first FormatSampleSize bytes, or all of fewer. An open pipe is waited for.
[[nodiscard]] Result<std::string> sampleOf(const ByteSource &bytes, const Progress &progress);

/// Decides what the times of a log's sources leave out, from all of their events.
///
/// A source is first read by a guess from its start, which costs nothing when it is right. If the
/// rest of the log shows otherwise, as a late `13/04/2026` does after many `03/04/2026`, the
/// scanner reads the log again.
class SourceTimes {
public:
    SourceTimes() { m_sinceRefresh.start(); }

    /// Takes note of the next source, which is decoded and unread. A pipe that may have to be read
    /// again is spooled.
    [[nodiscard]] Result<> add(Input &input, bool isOnlySource, const FormatSettings &settings,
                               const Progress &progress);

    void forgetSources() { m_entries.clear(); }

    /// Takes in what a pass has seen, and brings each input's time of last change up to date.
    void learn(const ScanTotals &totals, std::vector<Input> &inputs);

    /// The dates of another log, which is to be compared with this one.
    void setCompanion(DatePool dates);

    /// Guesses from all that is known. Returns whether the log must be read again for that.
    [[nodiscard]] bool guess(const std::vector<Input> &inputs, const FormatSettings &settings);

    /// Gives the guesses to `totals`, for its notices and for the sources that it has yet to read.
    void applyTo(ScanTotals &totals) const;

    /// The dates of all sources whose order is open to question.
    DatePool dates(const std::vector<Input> &inputs) const;

private:
    struct Entry {
        bool isPipe = false;
        TimeEvidence evidence;
        std::vector<Dating> used; ///< By each stretch. Empty while the source has no events.
        std::optional<TimeGuess> guess;
    };

    std::vector<Entry> m_entries;
    DatePool m_companion;
    QElapsedTimer m_sinceRefresh;
};

} // namespace thresher
