#include "core/tr.h"
#include "format/framing/blockparser.h"
#include "format/framing/lines.h"
#include "format/headers/guestreader.h"
#include "format/layouts.h"
#include "format/structured/interpreter.h"
#include "format/systems/crash.h"

#include <QtEndian>

namespace thresher::parsing {

namespace {

/// A longer text before the sign is a sentence.
constexpr std::size_t LongestParagraphKey = 64;

/// With fewer keys, a blank line between records could be an accident.
constexpr std::size_t LeastParagraphKeys = 3;

struct ParagraphLayout {
    char sign = '='; ///< Between a key and its value.
    bool isJournal = false;
    Keys keys;
};

/// `MESSAGE=cart saved`, `TimeCreated : 3/1/2026 10:00:00 AM`
std::optional<Field> pairInLine(std::string_view line, char sign)
{
    const std::size_t at = line.substr(0, LongestParagraphKey).find(sign);
    const std::string_view key = trimmed(line.substr(0, at));
    const auto belongs = [&](char c) {
        return isAsciiWordCharacter(c) || isOneOf(c, sign == ':' ? ".- " : ".-");
    };
    if (at == NotFound || !consistsOf(key, belongs) || isAsciiDigit(key.front())
        || (sign == ':' && !firstWord(trimmed(line.substr(at, 2)).substr(1)).empty()))
        return {};
    return Field{key, trimmed(line.substr(at + 1))};
}

/// The journal exports a value with control characters as its key, a line end, its size in eight
/// bytes, and itself. This is that size, if `rest` follows such a key.
std::optional<std::uint64_t> sizeOfBinaryValue(std::string_view key, std::string_view rest)
{
    if (rest.size() < sizeof(quint64) || !consistsOf(key, isAsciiWordCharacter))
        return {};
    const auto size = qFromLittleEndian<quint64>(rest.data());
    return size <= MaxEventSize ? std::optional<std::uint64_t>(size) : std::nullopt;
}

/// Records of one key to a line, with blank lines between them, as from `journalctl -o export`.
class ParagraphParser final : public BlockParser {
public:
    ParagraphParser(std::shared_ptr<const Framing> framing,
                    std::shared_ptr<const ParagraphLayout> layout)
        : m_framing(std::move(framing))
        , m_layout(std::move(layout))
        , m_context{TimeReader(m_framing->timeRules), {}}
        , m_interpreter(m_context, m_layout->keys)
        , m_guests(m_context, false)
    {
    }

    Result<const ParsedBlock *> parse(std::string_view bytes) override
    {
        clear(m_block);
        m_context.arena.clear();
        m_bytes = bytes;
        m_block.lineEnds = 0;
        std::size_t counted = 0;
        const auto countLinesTo = [&](std::size_t offset) {
            m_block.lineEnds +=
                std::ranges::count(bytes.substr(counted, offset - counted), m_framing->lineEnd);
            counted = offset;
        };
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view paragraph = takeParagraph(rest);
            if (paragraph.empty())
                continue;
            countLinesTo(paragraph.data() - bytes.data());
            Event &event = m_block.events.emplace_back();
            event.offset = counted;
            event.size = paragraph.size();
            event.line = m_block.lineEnds;
            if (!read(event, nullptr))
                note(m_block.undecodable, event.line);
            if (m_record.empty())
                note(m_block.malformed, event.line);
        }
        countLinesTo(bytes.size());
        return &m_block;
    }

    std::span<const Field> fields(const Event &event) override
    {
        m_fields.clear();
        Event again{.offset = event.offset, .size = event.size};
        read(again, &m_fields);
        return m_fields;
    }

    void recordTimesInto(TimeEvidence *times) override { m_context.times.recordInto(times); }

    std::size_t lastBoundary(std::string_view bytes) override
    {
        // A size that is not all there yet may start with what looks like a blank line.
        const std::size_t sure = bytes.size() - std::min(bytes.size(), sizeof(quint64));
        std::size_t boundary = 0;
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view paragraph = takeParagraph(rest);
            if (const std::size_t start = paragraph.data() - bytes.data();
                !paragraph.empty() && start <= sure)
                boundary = start;
        }
        return boundary;
    }

private:
    struct Entry {
        std::string_view line;
        std::optional<std::string_view> binaryValue;
    };

    Entry takeEntry(std::string_view &rest) const
    {
        Entry entry{takeUntil(rest, m_framing->lineEnd)};
        if (const auto size =
                m_layout->isJournal ? sizeOfBinaryValue(entry.line, rest) : std::nullopt) {
            entry.binaryValue = rest.substr(sizeof(quint64), *size);
            rest = textFrom(rest, sizeof(quint64) + *size + 1);
        }
        return entry;
    }

    /// The lines up to the next blank one, which is removed too.
    std::string_view takeParagraph(std::string_view &rest) const
    {
        const char *const start = rest.data();
        const char *end = start;
        while (!rest.empty()
               && takeEntry(rest).line.find_first_not_of(std::string_view(" \t\r\0", 4))
                      != NotFound)
            end = rest.data();
        return {start, end};
    }

    /// Fills m_record, and returns the text. A line without a key goes on with the value before it.
    std::string_view split(std::string_view paragraph, bool &isReadable)
    {
        std::string text;
        std::vector<std::size_t> starts;
        while (!paragraph.empty()) {
            const Entry entry = takeEntry(paragraph);
            const std::size_t start = text.size();
            isReadable &=
                appendCleaned(text, entry.line.substr(0, entry.line.find_last_not_of('\r') + 1));
            if (entry.binaryValue)
                appendCleaned(text.append("="), *entry.binaryValue);
            if (pairInLine(std::string_view(text).substr(start), m_layout->sign))
                starts.push_back(start);
            text += '\n';
        }
        const std::string_view stored = m_context.arena.store(text);
        starts.push_back(stored.size());
        m_record.clear();
        for (std::size_t i = 0; i + 1 < starts.size(); ++i)
            m_record.push_back(
                *pairInLine(stored.substr(starts[i], starts[i + 1] - starts[i]), m_layout->sign));
        return stored.substr(0, stored.size() - 1);
    }

    /// Returns whether all was UTF-8.
    bool read(Event &event, std::vector<Field> *fields)
    {
        bool isReadable = true;
        event.raw = split(m_bytes.substr(event.offset, event.size), isReadable);
        m_interpreter.read(m_record, event);
        if (fields)
            m_interpreter.appendOthers(m_record, *fields);
        m_guests.readInside(event, fields);
        if (event.level == Level::None)
            event.level = crashAt(firstLine(event.message)).level;
        return isReadable;
    }

    std::shared_ptr<const Framing> m_framing;
    std::shared_ptr<const ParagraphLayout> m_layout;
    ReaderContext m_context;
    Interpreter m_interpreter;
    GuestReader m_guests;
    std::string_view m_bytes;
    Record m_record;
    ParsedBlock m_block;
    std::vector<Field> m_fields;
};

/// The sample's lines lie in one buffer, where a blank line shows as a second line end between two.
std::vector<Record> paragraphsOf(const Column &lines, char sign)
{
    std::vector<Record> records;
    const char *end = nullptr;
    for (const std::string_view line : lines) {
        if (!end || std::count(end, line.data(), '\n') > 1) {
            if (records.size() == ExaminedLines)
                break;
            records.emplace_back();
        }
        if (const std::optional<Field> pair = pairInLine(line, sign))
            records.back().push_back(*pair);
        end = line.data() + line.size();
    }
    return records;
}

/// The share of `records` that start with the same key, and have several others and a time.
double shareOfParagraphs(const std::vector<Record> &records, const Keys &keys,
                         const TimeReader &times)
{
    ReaderContext context{times, {}};
    Interpreter interpreter(context, keys);
    const auto isLikeFirst = [&](const Record &record) {
        std::set<std::string_view> names;
        for (const Field &field : record)
            names.insert(field.name);
        Event event;
        interpreter.read(record, event);
        return names.size() >= LeastParagraphKeys
               && record.front().name == records.front().front().name && !event.time.isNull();
    };
    return records.front().empty()
               ? 0
               : shareOf(std::ranges::count_if(records, isLikeFirst), records.size());
}

} // namespace

Fit fitParagraphs(const Sample &sample)
{
    const std::string_view first = sample.lines.size() == 0 ? "" : *sample.lines.begin();
    const auto layout = std::make_shared<ParagraphLayout>();
    layout->sign = pairInLine(first, '=') ? '=' : ':';
    layout->isJournal =
        first.starts_with("__CURSOR=") || first.starts_with("__REALTIME_TIMESTAMP=");
    if (!pairInLine(first, layout->sign))
        return {0, "the first line is no key with a value"};
    const std::vector<Record> records = paragraphsOf(sample.lines, layout->sign);
    layout->keys = Keys(records);
    Fit fit{layout->isJournal ? 1 : shareOfParagraphs(records, layout->keys, sample.times),
            QString("%1 paragraphs of keys with '%2'").arg(records.size()).arg(layout->sign)};
    if (!layout->isJournal && (fit.share < Most || records.size() < 2))
        return fit;
    fit.layout = Layout{
        .description =
            layout->isJournal ? Tr::tr("Journal export") : Tr::tr("Records of one key to a line"),
        .ownsLine =
            [layout](std::string_view line) { return pairInLine(line, layout->sign).has_value(); },
        .createParser =
            [layout](std::shared_ptr<const Framing> framing) {
                return std::make_unique<ParagraphParser>(std::move(framing), layout);
            }};
    return fit;
}

} // namespace thresher::parsing
