#include "core/tr.h"
#include "format/layouts.h"
#include "format/structured/batch.h"
#include "format/structured/interpreter.h"
#include "format/structured/jsonoutlines.h"
#include "format/structured/jsonrecord.h"

namespace thresher::parsing {

namespace {

struct JsonLayout {
    Keys keys;
    std::size_t indent = 0; ///< Of the brace that opens a record.
    bool hasBatches = false;
};

bool opensRecord(std::string_view line, std::size_t indent)
{
    const std::size_t start = indentOf(line);
    return start <= indent && charAt(line, start) == '{';
}

/// A record without the comma that some writers put after each.
std::string_view objectIn(std::string_view raw)
{
    raw = trimmed(raw);
    return raw.substr(0, raw.size() - (raw.ends_with(',') ? 1 : 0));
}

/// One object to a line or, since a brace at the margin always opens a record, to several lines.
class JsonReader final : public RecordReader {
public:
    JsonReader(ReaderContext &context, const JsonLayout &layout)
        : m_context(context)
        , m_layout(layout)
        , m_flattener(context.arena)
        , m_interpreter(context, layout.keys)
    {
    }

    Opening open(Event &event) override
    {
        if (opensRecord(event.raw, m_layout.indent))
            return read(event) ? Opening::Record : Opening::Unfinished;
        return Opening::Loose;
    }

    Sequel sequel(std::string_view line) override
    {
        if (opensRecord(line, m_layout.indent))
            return Sequel::Unrelated;
        if (indentOf(line) <= m_layout.indent && withoutIndent(line).starts_with('}'))
            return Sequel::Last;
        return isOneOf(line.front(), " \t\"],") ? Sequel::Middle : Sequel::Unrelated;
    }

    bool surelyStarts(std::string_view /*previous*/, std::string_view line) override
    {
        return opensRecord(line, m_layout.indent);
    }

    std::optional<Output> relayed(std::string_view line) override
    {
        Event event{line, line};
        const bool mayRelay = opensRecord(line, m_layout.indent) && read(event)
                              && (event.notes.hasRelayLevel || !m_interpreter.hasLevel());
        return mayRelay ? lineRelayedIn(m_record) : std::nullopt;
    }

    Result<bool> complete(Event &event) override
    {
        if (!opensRecord(event.raw, m_layout.indent)) {
            extendMessage(event, m_context.arena);
            return false;
        }
        if (exceedsJsonDepth(event.raw))
            return failure({Tr::tr("A JSON record is nested deeper than the limit of %1 levels.")
                                .arg(MaxJsonDepth),
                            {Setting::WholeLines, Tr::tr("%1 reads it as text.")}});
        if (read(event))
            return true;
        // A whole record can have a trace after it.
        Event first{firstLine(event.raw)};
        if (read(first)) {
            event.time = first.time;
            event.level = first.level;
            event.impliedLevel = first.impliedLevel;
            event.message = first.message;
            event.notes.hasRelayLevel = first.notes.hasRelayLevel;
            extendMessage(event, m_context.arena);
            return true;
        }
        readBrokenRecord(event, m_context.times);
        return false;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        if (m_interpreter.appendKept(raw, fields))
            return;
        if (flatten(raw) || flatten(firstLine(raw)))
            m_interpreter.appendOthers(m_record, fields);
    }

private:
    bool flatten(std::string_view raw)
    {
        const std::string_view object = objectIn(raw);
        m_outline = m_outlines.match(object, m_record);
        if (m_outline != Outline::Unknown)
            return true;
        if (!m_flattener.flatten(object, m_record))
            return false;
        if (m_layout.hasBatches)
            expandAttributes(m_record, m_flattener);
        else
            m_outlines.learn(object, m_record);
        return true;
    }

    bool read(Event &event)
    {
        if (!flatten(event.raw))
            return false;
        m_interpreter.read(m_record, event, m_outline);
        m_interpreter.keepOthers(event.raw, m_record);
        return true;
    }

    ReaderContext &m_context;
    const JsonLayout &m_layout;
    JsonFlattener m_flattener;
    JsonOutlines m_outlines;
    Interpreter m_interpreter;
    Record m_record;
    Outline m_outline = Outline::Unknown; ///< Of m_record.
};

/// The text from each line that opens a record up to the next.
Column recordTexts(const Column &lines, std::size_t indent)
{
    Column texts;
    const auto opens = [&](std::string_view line) { return opensRecord(line, indent); };
    for (auto first = std::ranges::find_if(lines, opens); first != lines.end();) {
        const auto next = std::find_if(first + 1, lines.end(), opens);
        const auto last =
            std::find_if(std::reverse_iterator(next), std::reverse_iterator(first + 1),
                         [](std::string_view line) { return contains(line, "}"); });
        const std::string_view end = *(last.base() - 1);
        texts.add({first->data(), end.data() + end.size()});
        first = next;
    }
    return texts;
}

bool looksLikeJson(std::string_view line)
{
    const std::string_view text = withoutIndent(line);
    const std::string_view inside = withoutIndent(textFrom(text, 1));
    return text.starts_with('{') && (inside.empty() || inside.starts_with('"'));
}

std::vector<Record> flattened(const Column &texts, JsonFlattener &flattener)
{
    std::vector<Record> records;
    for (const std::string_view text : texts.thinned(ExaminedLines)) {
        if (!flattener.flatten(objectIn(text), records.emplace_back()))
            records.pop_back();
    }
    return records;
}

/// A list of objects is a batch only if they have the times, and the record around them has no
/// message. Otherwise it is data: `{"msg":"saved","entries":[{"id":7}]}`
void inferKeys(JsonLayout &layout, const Column &texts)
{
    TextArena arena;
    JsonFlattener flattener(arena);
    const Keys usual;
    const auto shareWith = [&](const std::vector<Record> &records, Role role) {
        const auto hasRole = [&](const Field &field) {
            return usual.meaningOf(field.name).role == role;
        };
        return shareOf(std::ranges::count_if(records,
                                             [&](const Record &record) {
                                                 return std::ranges::any_of(record, hasRole);
                                             }),
                       records.size());
    };
    const std::vector<Record> outer = flattened(texts, flattener);
    Column members;
    const double batches = texts.thinned(ExaminedLines).share([&](std::string_view text) {
        const auto records = contains(text, "[") ? recordsOfBatch(text, flattener, arena)
                                                 : std::vector<std::string_view>();
        for (const std::string_view record : records)
            members.add(record);
        return !records.empty();
    });
    const std::vector<Record> inner = flattened(members, flattener);
    layout.hasBatches =
        texts.share(startsAsBatch) > 0
        || (batches > Half && shareWith(outer, Role::Message) < Half
            && shareWith(inner, Role::Time) > Half
            && (shareWith(outer, Role::Time) < Half || shareWith(inner, Role::Message) > Half));
    layout.keys = Keys(layout.hasBatches ? inner : outer);
}

} // namespace

Fit fitJson(const Sample &sample)
{
    const Column &lines = sample.lines;
    JsonLayout layout;
    const auto first = std::ranges::find_if(lines, looksLikeJson);
    if (first != lines.end() && first == lines.begin())
        layout.indent = indentOf(*first);
    // Lines inside records say nothing either way.
    const Column starts = lines.where([&](std::string_view line) {
        return opensRecord(line, layout.indent) || !isOneOf(line.front(), " \t\"}]");
    });
    const Column texts = starts.where(std::not_fn(looksLikeJson));
    // Objects between lines that have times are data which those events printed:
    //     2026-03-01 10:00:00 INFO sent
    //     {"order":7}
    const auto hasTime = [](std::string_view line) { return findTime(line).has_value(); };
    const bool continuesText = first != lines.begin() && texts.share(hasTime) > Half
                               && shareOf(texts.size(), starts.size()) >= Half;
    // A log that starts with a record is JSON even if traces make up most of its lines.
    constexpr double shareAmongTraces = 0.2;
    Fit fit{starts.share(looksLikeJson), QString("%1 of %2 lines at the margin open an object%3")
                                             .arg(starts.size() - texts.size())
                                             .arg(starts.size())
                                             .arg(continuesText ? ", among text with times" : "")};
    if (sample.evidence == Evidence::Needed
        && (continuesText || fit.share < (first == lines.begin() ? shareAmongTraces : Half)))
        return fit;

    inferKeys(layout, recordTexts(lines, layout.indent));
    const bool hasBatches = layout.hasBatches;
    const std::size_t indent = layout.indent;
    fit.layout =
        makeLayout<JsonReader>(Tr::tr("JSON Lines"), LooseLines::AreMalformed, std::move(layout));
    fit.layout->findNextRecord = findNextObject;
    fit.layout->canBeSkimmed = true;
    fit.layout->ownsLine = [indent](std::string_view line) { return opensRecord(line, indent); };
    if (hasBatches)
        fit.layout->createParser = createBatchParser;
    return fit;
}

} // namespace thresher::parsing
