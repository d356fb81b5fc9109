#include "core/tr.h"
#include "format/layouts.h"

namespace thresher::parsing {

namespace {

constexpr std::string_view CmOpening = "<![LOG[";
constexpr std::string_view CmClosing = "]LOG]!><";

/// The logs of Configuration Manager and Intune, whose header comes after a message of any length:
///     <![LOG[Setup failed]LOG]!><time="08:06:35.590+000" date="03-22-2026" component="Run"
///     type="3">
class CmTraceReader final : public RecordReader {
public:
    explicit CmTraceReader(ReaderContext &context)
        : m_context(context)
    {
    }

    Opening open(Event &event) override
    {
        if (!event.raw.starts_with(CmOpening))
            return Opening::Loose;
        return read(event) ? Opening::Record : Opening::Unfinished;
    }

    Sequel sequel(std::string_view line) override
    {
        if (line.starts_with(CmOpening))
            return Sequel::Unrelated;
        return contains(line, CmClosing) ? Sequel::Last : Sequel::Middle;
    }

    bool takesTraces() const override { return false; }

    Result<bool> complete(Event &event) override
    {
        event.message = event.raw;
        return event.raw.starts_with(CmOpening) && read(event);
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        for (const std::string_view name : {"component", "context", "thread", "file"}) {
            if (const std::string_view value = attribute(raw, name); !value.empty())
                fields.push_back({name, value});
        }
    }

private:
    static std::string_view attribute(std::string_view raw, std::string_view name)
    {
        std::string_view rest =
            textFrom(raw, std::min(raw.rfind(CmClosing), raw.size()) + CmClosing.size());
        while (!rest.empty()) {
            const std::string_view key = trimmed(takeUntil(rest, '='));
            takeUntil(rest, '"');
            if (const std::string_view value = takeUntil(rest, '"'); key == name)
                return value;
        }
        return {};
    }

    bool read(Event &event)
    {
        const std::size_t end = event.raw.rfind(CmClosing);
        if (end == NotFound)
            return false;
        event.message = trimmed(event.raw.substr(CmOpening.size(), end - CmOpening.size()));
        event.time = readTime(attribute(event.raw, "date"), attribute(event.raw, "time"));
        const std::string_view type = attribute(event.raw, "type");
        event.level = type == "3" ? Level::Error : (type == "2" ? Level::Warn : Level::Info);
        return true;
    }

    /// The month comes first. After the clock stand the minutes that it is behind UTC.
    Timestamp readTime(std::string_view date, std::string_view clock)
    {
        const std::string_view month = takeUntil(date, '-');
        const std::string_view day = takeUntil(date, '-');
        const std::size_t sign = std::min(clock.find_first_of("+-"), clock.size());
        const std::string_view bias = textFrom(clock, sign + 1);
        std::string text =
            std::string(date).append("-").append(month).append("-").append(day).append(" ");
        text.append(clock.substr(0, sign));
        if (bias.size() <= 3 && consistsOf(bias, isAsciiDigit)) {
            const auto minutes = static_cast<int>(valueOfDigits(bias));
            text += QString::asprintf("%c%02d%02d", clock[sign] == '+' ? '-' : '+', minutes / 60,
                                      minutes % 60)
                        .toStdString();
        }
        return m_context.times.readValue(text);
    }

    ReaderContext &m_context;
};

} // namespace

Fit fitConfigurationManager(const Sample &sample)
{
    const Column records =
        sample.lines.where([](std::string_view line) { return line.starts_with(CmOpening); });
    Fit fit{shareOf(records.size(), sample.lines.size()),
            QString("%1 lines start with <![LOG[").arg(records.size())};
    // Messages can have many lines.
    if (fit.share > Some || (records.size() > 0 && sample.lines.begin()->starts_with(CmOpening))) {
        fit.layout =
            Layout{Tr::tr("Configuration Manager log"), LooseLines::AreMalformed,
                   [](ReaderContext &context) { return std::make_unique<CmTraceReader>(context); },
                   Guests::InMessages};
    }
    return fit;
}

} // namespace thresher::parsing
