#include "clickhouse/stream/reading.h"

#include "clickhouse/schema/services.h"
#include "core/tr.h"
#include "fields/messagefields.h"
#include "log/scanner.h"

namespace thresher::clickhouse {

namespace {

/// Counts the events that pass, and finds their first time.
class SurveyTap final : public EventTap {
public:
    struct Findings {
        std::uint64_t events = 0;
        Timestamp firstTime;

        void add(const Findings &later)
        {
            events += later.events;
            if (firstTime.isNull() && isStorable(later.firstTime))
                firstTime = later.firstTime;
        }
    };

    const Findings &findings() const { return m_findings; }
    void restart() override { m_findings = {}; }
    std::unique_ptr<Worker> createWorker() override { return std::make_unique<Part>(m_findings); }

private:
    class Part final : public Worker {
    public:
        explicit Part(Findings &all)
            : m_all(all)
        {
        }

        void add(const EventView &event) override { m_own.add({1, event.time()}); }
        void commit() override { m_all.add(std::exchange(m_own, {})); }

    private:
        Findings &m_all;
        Findings m_own;
    };

    Findings m_findings;
};

bool canBeSurveyed(const Input &input)
{
    return input.bytes->canReadAgain();
}

} // namespace

Result<Reading> Reading::prepare(OpenedInputs &opened, StreamSettings settings,
                                 const QString &byField, const Progress &progress)
{
    Reading reading;
    reading.m_settings = std::move(settings);
    ScanSettings &scan = reading.m_settings.scan;
    RETURN_IF_ERROR(checkTimeSettings(scan.format));
    ASSIGN_OR_RETURN(reading.m_filter, Filter::compile(scan.filter, scan.format));
    reading.m_isSurveyed = std::ranges::all_of(opened.inputs, canBeSurveyed);
    if (reading.m_isSurveyed) {
        RETURN_IF_ERROR(
            prepareFields(opened.inputs, scan, {}, Scanner::Pipes::WaitForEnd, progress));
    } else {
        // Slots are known only at the end of a log, which a pipe may never reach.
        scan.messageFields = selfNamedFields();
        reading.m_unseenFields = reading.m_filter.fieldNames() << byField;
        reading.m_unseenFields.removeIf(
            [](const QString &name) { return name.isEmpty() || builtInFields().contains(name); });
    }
    if (scan.messageFields)
        reading.m_messageReader = scan.messageFields->createReader();
    RETURN_IF_ERROR(reading.survey(opened, byField, progress));
    return reading;
}

Result<> Reading::survey(OpenedInputs &opened, const QString &byField, const Progress &progress)
{
    OpenedInputs files = opened;
    std::erase_if(files.inputs, std::not_fn(canBeSurveyed));
    if (files.inputs.empty()) {
        tellOnce(opened.notices);
        m_isWhole = opened.isWhole;
        return {};
    }

    const auto tap = std::make_shared<SurveyTap>();
    ScanSettings scan = m_settings.scan;
    scan.field = QStringLiteral("source");
    scan.keep = Keep::Shapes;
    scan.tap = tap;
    Scanner scanner(std::move(files), scan);
    ASSIGN_OR_RETURN(const LogPointer log, scanner.scan(progress));
    tellOnce(log->notices);
    m_isWhole = log->isWhole;
    m_dates = log->dates;
    m_surveyedEvents = tap->findings().events;
    m_firstTime = tap->findings().firstTime;
    if (log->eventsRead > 0 && m_surveyedEvents == 0 && m_isSurveyed && !m_settings.follows)
        tell(Tr::tr("No event passes the filter."));

    const std::vector<Input> readable = scanner.opened().inputs;
    for (std::size_t index = 0; index < readable.size(); ++index) {
        const Source &source = log->sources[index];
        Survey &found = m_surveys[readable[index].bytes];
        found.size = source.size;
        if (source.format && source.size > 0)
            found.timeGuess = source.format->timeGuess();
    }
    std::erase_if(opened.inputs,
                  [this](const Input &input) { return canBeSurveyed(input) && !surveyOf(input); });
    const bool mayStillShow = !m_isSurveyed || (m_settings.follows && log->eventsRead == 0);
    return mayStillShow ? Result<>() : checkServiceField(*log, byField);
}

std::optional<Reading::Survey> Reading::surveyOf(const Input &input) const
{
    const auto found = m_surveys.find(input.bytes);
    return found == m_surveys.end() ? std::nullopt : std::optional(found->second);
}

const DatePool &Reading::addDates(const TimeEvidence &times, const QDateTime &modified)
{
    m_dates.add(times.datesInOpenOrder().all, modified);
    m_dates.days.insert(times.days.begin(), times.days.end());
    return m_dates;
}

void Reading::noteLoss(const Notice &notice)
{
    m_isWhole = false;
    tellOnce({notice});
}

bool Reading::accepts(const EventView &event)
{
    if (!m_unseenFields.isEmpty()) {
        m_unseenFields.removeIf(
            [&](const QString &name) { return event.field(name.toStdString()).has_value(); });
    }
    return m_filter.acceptsStamp(event.time(), event.level())
           && (!m_filter.needsText() || m_filter.acceptsText(event));
}

void Reading::tell(const Notice &notice) const
{
    if (m_settings.tell)
        m_settings.tell(notice);
}

void Reading::tellOnce(const Notices &notices)
{
    for (const Notice &notice : notices) {
        // What was assumed for one file tends to be assumed for all.
        const QString key = notice.cure.setting != Setting::None && notice.line == 0
                                ? notice.message
                                : describe(notice);
        if (!m_told.contains(key))
            tell(notice);
        m_told.insert(key);
    }
}

} // namespace thresher::clickhouse
