#include "core/tr.h"
#include "format/layouts.h"
#include "format/structured/interpreter.h"
#include "format/structured/pairs.h"

namespace thresher::parsing {

namespace {

class LogfmtReader final : public RecordReader {
public:
    LogfmtReader(ReaderContext &context, const Keys &keys)
        : m_context(context)
        , m_interpreter(context, keys)
    {
    }

    Opening open(Event &event) override
    {
        if (!startsWithPair(event.message))
            return Opening::Loose;
        const std::string_view line = event.message;
        splitPairs(line, m_record, m_context.arena);
        m_interpreter.read(m_record, event);
        m_interpreter.keepOthers(line, m_record);
        return Opening::Record;
    }

    Result<bool> complete(Event &event) override
    {
        const Opening opening = open(event);
        extendMessage(event, m_context.arena);
        return opening == Opening::Record;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        if (!startsWithPair(raw) || m_interpreter.appendKept(raw, fields))
            return;
        splitPairs(firstLine(raw), m_record, m_context.arena);
        m_interpreter.appendOthers(m_record, fields);
    }

private:
    ReaderContext &m_context;
    Interpreter m_interpreter;
    Record m_record;
};

} // namespace

Fit fitLogfmt(const Sample &sample)
{
    const Column &lines = sample.lines;
    const Column starts = lines.where([](std::string_view line) { return !isBlank(line.front()); })
                              .thinned(ExaminedLines);
    TextArena arena;
    std::vector<Record> records;
    std::size_t hiddenTimes = 0;
    for (const std::string_view line : starts.where(startsWithPair)) {
        Record record;
        const std::size_t strayWords = splitPairs(line, record, arena);
        const auto isTime = [](const Field &field) { return scanTime(field.value).has_value(); };
        hiddenTimes += !std::ranges::any_of(record, isTime) && findTime(line)
                               && strayWords + contains(line, "):") > 0
                           ? 1
                           : 0;
        if (record.size() >= 2
            && (strayWords <= record.size() || std::ranges::any_of(record, isTime)))
            records.push_back(std::move(record));
    }
    Fit fit{shareOf(records.size(), starts.size()),
            QString("%1 of %2 lines are pairs, and %3 hide their time in another value")
                .arg(records.size())
                .arg(starts.size())
                .arg(hiddenTimes)};
    // Only text inference finds a time inside another value: `msg=audit(1772359200.178:19):`
    if (sample.evidence == Evidence::Needed
        && (fit.share < Half || shareOf(hiddenTimes, records.size()) > Half))
        return fit;
    fit.layout =
        makeLayout<LogfmtReader>(Tr::tr("logfmt"), LooseLines::AreMalformed, Keys(records));
    return fit;
}

} // namespace thresher::parsing
