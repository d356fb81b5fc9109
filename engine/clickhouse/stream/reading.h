#pragma once

#include "core/progress.h"
#include "log/log.h"

#include <QSet>

#include <chrono>
#include <map>

namespace thresher::clickhouse {

struct StreamSettings {
    ScanSettings scan; ///< Its encoding, format and filter count.
    /// Goes on with what is added to the files, and with the files that succeed them.
    bool follows = false;
    /// How often a live source's events are handed on, and for how long it must be silent before
    /// its last event counts as whole.
    std::chrono::milliseconds patience = std::chrono::seconds(1);
    std::function<void(const Notice &)> tell; ///< Hears each notice once, as it arises.
};

/// An earlier time, such as Go's `0001-01-01T00:00:00Z`, stands for none.
inline bool isStorable(Timestamp time)
{
    return !time.isNull() && time.micros() >= 0;
}

/// What the readers of one load share: the settings, the filter, and what a first pass has found.
///
/// That pass scans the inputs that can be read twice, and keeps no event. So for those, dates are
/// decided by the whole file, and most faults come to light before anything is stored.
class Reading {
public:
    /// What the first pass knows of one input.
    struct Survey {
        Offset size = 0;
        std::optional<TimeGuess> timeGuess;
    };

    /// Takes the inputs that cannot be read to their end out of `opened`. It is a usage error if
    /// the files lack the field `byField`.
    [[nodiscard]] static Result<Reading> prepare(OpenedInputs &opened, StreamSettings settings,
                                                 const QString &byField, const Progress &progress);

    const StreamSettings &settings() const { return m_settings; }
    std::optional<Survey> surveyOf(const Input &input) const;

    /// Whether every input was surveyed, so that the two after it hold for the whole log.
    bool isSurveyed() const { return m_isSurveyed; }
    std::uint64_t surveyedEvents() const { return m_surveyedEvents; }
    Timestamp firstTime() const { return m_firstTime; }

    /// Returns the dates of all sources so far, which help to decide those of each.
    const DatePool &addDates(const TimeEvidence &times, const QDateTime &modified);

    /// False once a log could not be read.
    bool isWhole() const { return m_isWhole; }
    void noteLoss(const Notice &notice);

    MessageFields::Reader *messageReader() const { return m_messageReader.get(); }
    bool accepts(const EventView &event);

    /// The fields that the filter or `byField` name, and that no event of a pipe has had so far.
    const QStringList &unseenFields() const { return m_unseenFields; }

    void tell(const Notice &notice) const;
    /// Says nothing if the same was said before.
    void tellOnce(const Notices &notices);

private:
    Result<> survey(OpenedInputs &opened, const QString &byField, const Progress &progress);

    StreamSettings m_settings;
    Filter m_filter;
    std::unique_ptr<MessageFields::Reader> m_messageReader;
    std::map<std::weak_ptr<const ByteSource>, Survey, std::owner_less<>> m_surveys;
    std::uint64_t m_surveyedEvents = 0;
    Timestamp m_firstTime;
    DatePool m_dates;
    QStringList m_unseenFields;
    QSet<QString> m_told;
    bool m_isSurveyed = false;
    bool m_isWhole = true;
};

} // namespace thresher::clickhouse
