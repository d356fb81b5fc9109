#include "core/tr.h"
#include "format/layouts.h"

namespace thresher::parsing {

namespace {

constexpr std::string_view TimeMark = "# Time: ";
constexpr std::string_view UserMark = "# User@Host: ";
constexpr std::string_view EpochMark = "SET timestamp=";

/// What the server writes each time it starts: `Tcp port: 3306  Unix socket: /run/mysqld.sock`
bool isServerBanner(std::string_view line)
{
    return (line.ends_with("started with:") && contains(line, ", Version: "))
           || line.starts_with("Tcp port: ") || line.starts_with("TCP Port: ")
           || (line.starts_with("Time  ") && line.ends_with("Argument"));
}

bool isPreamble(std::string_view line)
{
    return line.starts_with('#') || line.starts_with(EpochMark) || line.starts_with("use ");
}

/// MySQL's slow query log, which inference cannot get: a record is a block of comments and then a
/// statement, and it has a time line only if the second has changed.
///     # User@Host: ann[ann] @ localhost []
class SlowQueryReader final : public RecordReader {
public:
    explicit SlowQueryReader(ReaderContext &context)
        : m_context(context)
    {
    }

    Opening open(Event &event) override
    {
        if (event.message.starts_with(TimeMark)) {
            event.time = m_context.times.readValue(event.message.substr(TimeMark.size()));
            return Opening::Unfinished;
        }
        if (event.message.starts_with(UserMark))
            return Opening::Record;
        return isServerBanner(event.message) ? Opening::Header : Opening::Loose;
    }

    Sequel sequel(std::string_view line) override
    {
        return line.starts_with(UserMark) ? Sequel::Last : Sequel::Unrelated;
    }

    Result<bool> complete(Event &event) override
    {
        open(event);
        std::string_view rest = event.raw;
        while (isPreamble(rest) && contains(rest, "\n")) {
            const std::string_view line = takeUntil(rest, '\n');
            if (line.starts_with(EpochMark) && event.time.isNull())
                event.time = m_context.times.readValue(line.substr(EpochMark.size()));
        }
        event.message = trimmed(rest);
        return true;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        while (raw.starts_with('#')) {
            std::string_view line = takeUntil(raw, '\n');
            if (line.starts_with(UserMark)) {
                line.remove_prefix(UserMark.size());
                fields.push_back({"user", takeUntil(line, '[')});
            } else if (!line.starts_with(TimeMark)) {
                appendMeasures(line, fields);
            }
        }
    }

private:
    static void appendMeasures(std::string_view line, std::vector<Field> &fields)
    {
        while (!line.empty()) {
            const std::string_view name = takeWord(line);
            if (name.ends_with(':') && !firstWord(line).ends_with(':'))
                fields.push_back({name.substr(0, name.size() - 1), takeWord(line)});
        }
    }

    ReaderContext &m_context;
};

} // namespace

Fit fitSlowQueries(const Sample &sample)
{
    // Room for the server's banner, and for the end of a statement that rotation has cut.
    constexpr std::ptrdiff_t head = 40;
    const Column &lines = sample.lines;
    const auto end = lines.begin() + std::min<std::ptrdiff_t>(head, lines.end() - lines.begin());
    if (std::none_of(lines.begin(), end,
                     [](std::string_view line) { return line.starts_with(UserMark); }))
        return {0, "no # User@Host: line near the top"};
    return {1, "a # User@Host: line near the top",
            Layout{Tr::tr("Slow query log"), LooseLines::Continue, [](ReaderContext &context) {
                       return std::make_unique<SlowQueryReader>(context);
                   }}};
}

} // namespace thresher::parsing
