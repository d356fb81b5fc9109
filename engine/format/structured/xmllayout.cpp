#include "core/tr.h"
#include "format/layouts.h"
#include "format/structured/interpreter.h"
#include "format/structured/xmlrecord.h"

namespace thresher::parsing {

namespace {

struct XmlLayout {
    std::string element; ///< Of a record.
    std::string root; ///< Empty if the records stand alone.
    Keys keys;
};

/// Windows writes all its records on one line, after the root's start tag.
std::size_t findNextElement(std::string_view line, std::string_view element)
{
    for (std::size_t at = line.find('<', 1); at != NotFound; at = line.find('<', at + 1)) {
        const std::string_view rest = line.substr(at);
        if (rest.size() > element.size() + 1 && elementAt(rest) == element
            && trimmed(line.substr(0, at)).ends_with('>'))
            return at;
    }
    return NotFound;
}

/// Each record is parsed by itself, so the root may be missing or still open.
class XmlReader final : public RecordReader {
public:
    XmlReader(ReaderContext &context, const XmlLayout &layout)
        : m_context(context)
        , m_layout(layout)
        , m_endTag("</" + layout.element + ">")
        , m_interpreter(context, layout.keys)
    {
    }

    Opening open(Event &event) override
    {
        const std::string_view line = trimmed(event.raw);
        if (!startsRecord(line))
            return isAroundRecords(line) ? Opening::Header : Opening::Loose;
        if (!contains(line, m_endTag) && !line.ends_with("/>"))
            return Opening::Unfinished;
        if (read(event))
            return Opening::Record;
        return contains(line, m_endTag) ? Opening::Doubtful : Opening::Unfinished;
    }

    Sequel sequel(std::string_view line) override
    {
        if (startsRecord(line))
            return Sequel::Unrelated;
        return contains(line, m_endTag) ? Sequel::Last : Sequel::Middle;
    }

    bool surelyStarts(std::string_view /*previous*/, std::string_view line) override
    {
        return startsRecord(line);
    }

    bool takesTraces() const override { return false; }

    Result<bool> complete(Event &event) override
    {
        if (startsRecord(event.raw))
            return read(event);
        readBrokenRecord(event, m_context.times);
        return false;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        if (!startsRecord(raw))
            return;
        flattenXml(trimmed(raw), m_record, m_context.arena);
        m_interpreter.appendOthers(m_record, fields);
    }

private:
    bool startsRecord(std::string_view line) const
    {
        return elementAt(withoutIndent(line)) == m_layout.element;
    }

    bool isAroundRecords(std::string_view line) const
    {
        return line.starts_with("<?") || line.starts_with("<!DOCTYPE") || line.starts_with("<!--")
               || (!m_layout.root.empty()
                   && (elementAt(line) == m_layout.root || line.starts_with("</" + m_layout.root)));
    }

    bool read(Event &event)
    {
        const bool isWhole = flattenXml(trimmed(event.raw), m_record, m_context.arena);
        m_interpreter.read(m_record, event);
        return isWhole;
    }

    ReaderContext &m_context;
    const XmlLayout &m_layout;
    std::string m_endTag;
    Interpreter m_interpreter;
    Record m_record;
};

/// A record is the first element with a usual name, or else the first that is repeated.
XmlLayout inferElements(std::string_view text)
{
    // A record's start may be cut off, but the next is not far.
    constexpr std::size_t examinedTags = 200;
    Column tags;
    std::string_view record;
    for (std::size_t at = text.find('<'); at != NotFound && tags.size() < examinedTags;
         at = text.find('<', at + 1)) {
        const std::string_view element = elementAt(text.substr(at));
        if (!element.empty())
            tags.add(element);
        if (record.empty() && startsWithXmlRecord(text.substr(at)))
            record = element;
    }
    const auto repeated = std::ranges::find_if(
        tags, [&](std::string_view tag) { return std::ranges::count(tags, tag) > 1; });
    if (record.empty() && repeated != tags.end())
        record = *repeated;
    const bool hasRoot =
        !record.empty() && *tags.begin() != record && std::ranges::count(tags, *tags.begin()) == 1;
    return {std::string(record), std::string(hasRoot ? *tags.begin() : "")};
}

} // namespace

Fit fitXml(const Sample &sample)
{
    const Column &lines = sample.lines;
    const auto isMarkup = [](std::string_view line) {
        line = withoutIndent(line);
        return line.starts_with('<') && !isAsciiDigit(charAt(line, 1));
    };
    if (lines.size() == 0 || !isMarkup(*lines.begin()))
        return {0, "the first line is no markup"};
    const std::string_view last = *(lines.end() - 1);
    const std::string_view text(lines.begin()->data(), last.data() + last.size());
    XmlLayout layout = inferElements(text);

    ReaderContext context{sample.times, {}};
    std::vector<Record> records;
    for (std::size_t at = text.find('<');
         at != NotFound && records.size() < ExaminedLines && !layout.element.empty();
         at = text.find('<', at + 1)) {
        if (const std::string_view rest = text.substr(at); elementAt(rest) == layout.element)
            flattenXml(rest.substr(0, findNextElement(rest, layout.element)),
                       records.emplace_back(), context.arena);
    }
    layout.keys = Keys(records);
    Interpreter interpreter(context, layout.keys);
    const std::size_t logged = std::ranges::count_if(records, [&](const Record &record) {
        Event event;
        interpreter.read(record, event);
        return !event.time.isNull() || event.level != Level::None;
    });
    Fit fit{shareOf(logged, records.size()),
            QString("%1 of %2 <%3> elements have a time or a level")
                .arg(logged)
                .arg(records.size())
                .arg(toQString(layout.element))};
    if (fit.share < Half)
        return fit;
    const std::string element = layout.element;
    fit.layout = makeLayout<XmlReader>(Tr::tr("XML"), LooseLines::AreMalformed, std::move(layout));
    fit.layout->guests = Guests::InMessages;
    fit.layout->findNextRecord = [element](std::string_view line) {
        return findNextElement(line, element);
    };
    fit.layout->ownsLine = isMarkup;
    return fit;
}

} // namespace thresher::parsing
