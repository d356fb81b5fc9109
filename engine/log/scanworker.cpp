#include "log/scanworker.h"

#include "core/text.h"
#include "core/tr.h"
#include "filter/findword.h"
#include "log/formcounter.h"
#include "log/redtext.h"

#include <absl/container/flat_hash_set.h>

namespace thresher {

namespace {

/// Field names are gathered from so many of a stretch's first events, one of each later block,
/// and a few in each block that have a layout of their own.
constexpr std::size_t EventsNamingFields = 256;
constexpr std::size_t StraysNamingFields = 8;
constexpr qsizetype MaxFieldNames = 500;

/// By then a log has mostly shown whether it allows that.
constexpr std::size_t BlocksBeforeSkimming = 8;

/// Its longest run of letters and digits. What stands between them may be written as an escape.
std::string_view longestWordIn(std::string_view text)
{
    std::string_view longest;
    while (!text.empty()) {
        const std::string_view word(text.begin(),
                                    std::ranges::find_if_not(text, isAsciiWordCharacter));
        longest = word.size() > longest.size() ? word : longest;
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return longest;
}

void addOddity(ScanTotals::Oddity &total, const ParsedBlock::Oddity &found, std::uint64_t lineEnds)
{
    if (total.count == 0)
        total.firstLine = lineEnds + found.firstLine + 1;
    total.count += found.count;
}

/// A name that the settings use may belong only to events that the filter drops.
QStringList namesToSeek(const Filter &filter, const ScanSettings &settings)
{
    if (filter.keepsEverything())
        return {};
    QStringList names = settings.soughtFields + QStringList{settings.field, settings.byField};
    const QStringList known = fieldNamesOf({}, settings);
    names.removeIf([&](const QString &name) { return name.isEmpty() || known.contains(name); });
    return filter.fieldNames() + names;
}

class ScanWorker final : public PipelineWorker {
public:
    explicit ScanWorker(const ScanPass &pass)
        : m_pass(pass)
        , m_field(pass.settings.field.toStdString())
        , m_byField(pass.settings.byField.toStdString())
        , m_isPlain(m_field == "message" && m_byField.empty() && pass.filter.keepsEverything()
                    && !pass.settings.tap)
        , m_keepsEvents(pass.settings.keep == Keep::Events)
        , m_needsRanks(m_keepsEvents || pass.inputs.size() > 1)
        , m_formTellsOutcome(m_field == "message" && pass.settings.shape.patterns.isEmpty())
        , m_forms(pass.masker, m_formTellsOutcome)
    {
        if (pass.settings.messageFields)
            m_messageReader = pass.settings.messageFields->createReader();
        if (pass.settings.tap)
            m_tap = pass.settings.tap->createWorker();
        for (const QString &name : namesToSeek(pass.filter, pass.settings))
            m_unseenNames.push_back(name.toStdString());
    }

    ~ScanWorker() override
    {
        m_forms.flush(m_pass.totals);
        if (m_tap)
            m_tap->finish();
    }

    Q_DISABLE_COPY_MOVE(ScanWorker)

    Result<bool> fetch() override { return m_pass.reader.read(m_block); }

    Result<> process() override
    {
        if (m_source != m_block.source)
            startSource();
        if (m_format != m_block.format) {
            m_format = m_block.format;
            m_parser = m_format->createParser();
        }
        m_skimmedLines = skim();
        if (m_skimmedLines)
            return {};
        m_parsed = m_parser->parseWithTimes(m_block.bytes(), m_times);
        m_mayHaveColours = mayHaveColours(m_block.bytes(), m_parsed && (*m_parsed)->isPlainAscii);
        m_counts = {};
        m_ranks.clear();
        m_namingEvents.clear();
        if (!m_parsed)
            return {};
        if (m_keepsEvents)
            m_rows.resize(std::max(m_rows.size(), (*m_parsed)->events.size()));
        if (m_isPlain) {
            keepAll((*m_parsed)->events);
        } else {
            // One search of the block rules out each event whose text is as it is stored there.
            const bool isInVain =
                m_unseenNames.empty()
                && m_pass.filter.acceptsUnparsed({.bytes = m_block.bytes()}) == false;
            for (const Event &event : (*m_parsed)->events) {
                if (!isInVain || !isVerbatim(event))
                    keepIfAccepted(event);
            }
        }
        return {};
    }

    Result<> commit() override
    {
        ScanTotals &totals = m_pass.totals;
        ScanTotals::SourceEntry &source = totals.sources[indexOf(m_block.source)];
        if (m_skimmedLines) {
            source.size = m_block.offset + m_block.size;
            source.lineEnds += *m_skimmedLines;
            source.eventsRead += *m_skimmedLines;
            totals.hasSkimmed = true;
            return m_pass.afterCommit(m_block);
        }
        RETURN_IF_ERROR(checkLimits(source));

        for (Timestamp &time : m_ranks)
            time = source.rank.add(time);
        m_forms.commitNewForms(m_block.source, m_ranks, m_pass.ids, totals);
        if (m_keepsEvents) {
            commitRecords(source);
            m_forms.flush(totals);
        }
        m_forms.trim(totals);
        const bool startsStretch =
            source.stretches.empty() || source.stretches.back().format != m_format;
        if (startsStretch)
            source.stretches.push_back({m_block.offset, source.lineEnds + 1, m_format});
        commitFieldNames(startsStretch ? 0 : source.eventsRead);
        commitCounts(source);
        if (m_pass.skims && !source.allowsSkimming())
            m_pass.skims = false;
        if (m_tap)
            m_tap->commit();
        return m_pass.afterCommit(m_block);
    }

private:
    struct Counts {
        std::uint64_t kept = 0;
        std::uint64_t withoutField = 0;
        std::uint64_t withByField = 0;
    };

    static constexpr std::uint64_t NoShape = indexOf(ShapeId::None);

    void startSource()
    {
        m_source = m_block.source;
        m_sourceName = m_pass.inputs[indexOf(m_block.source)].name.toStdString();
        m_forms.startSource();
    }

    /// The block's line ends, if it surely has no event that the filter accepts.
    std::optional<std::uint32_t> skim() const
    {
        const std::string_view bytes = m_block.bytes();
        const Offset unskimmed = BlocksBeforeSkimming * m_pass.settings.blockSize;
        if (!m_pass.skims || m_block.offset < m_block.stretchStart + unskimmed
            || bytes.size() > MaxEventSize)
            return {};
        const auto mayHold = [bytes](std::string_view sought) {
            const std::string_view word = longestWordIn(sought);
            return word.empty() || findInAnyCase(addedWords(), word) != bytes.npos
                   || findInAnyCase(bytes, word) != bytes.npos;
        };
        const EventSurvey anyStamps{{Timestamp::fromBits(1), Timestamp::fromBits(UINT64_MAX)},
                                    std::bitset<LevelCount>().set(),
                                    mayHold};
        return m_pass.filter.mayAcceptAny(anyStamps) ? std::nullopt : m_parser->skim(bytes);
    }

    std::string_view storedText(const Event &event) const
    {
        return {m_block.bytes().data() + event.offset, event.size};
    }

    bool isVerbatim(const Event &event) const
    {
        const std::string_view stored = storedText(event);
        return isInside(event.raw, stored) && isInside(event.message, stored);
    }

    bool isRed(const Event &event) const
    {
        return m_mayHaveColours && event.part == 0 && hasRedText(storedText(event));
    }

    /// Fills `entry`, apart from its form, in place, since reading back a whole one that was just
    /// written stalls the CPU.
    Q_ALWAYS_INLINE void describe(const Event &event, std::string_view text, std::string_view by,
                                  FormCounter::Entry &entry)
    {
        entry.text = text;
        entry.by = by;
        entry.time = event.time;
        entry.level = event.level;
        entry.outcome = m_formTellsOutcome ? outcomeOfLevels(event) : outcomeOf(event);
        entry.isRed = isRed(event);
    }

    FormCounter::Place placeOf(const Event &event) const { return {m_counts.kept, event.line}; }

    /// The forms of a large log do not fit the cache, so each is asked for some events ahead.
    /// A parser pads every message, wherever that lies.
    void keepAll(std::span<const Event> events)
    {
        constexpr std::size_t BatchSize = 32;
        std::array<FormCounter::Entry, BatchSize> entries;
        std::array<std::string_view, BatchSize> texts;
        std::array<Fingerprint, BatchSize> forms;
        while (!events.empty()) {
            const std::size_t size = std::min(BatchSize, events.size());
            for (std::size_t i = 0; i < size; ++i)
                texts[i] = events[i].message;
            m_forms.fingerprint(std::span(texts).first(size), std::span(forms).first(size));
            for (std::size_t i = 0; i < size; ++i) {
                entries[i].form = forms[i];
                describe(events[i], texts[i], {}, entries[i]);
                m_forms.prepare(entries[i]);
            }
            for (std::size_t i = 0; i < size; ++i)
                keep(events[i], m_forms.count(entries[i], placeOf(events[i])), entries[i].isRed);
            events = events.subspan(size);
        }
    }

    void keepIfAccepted(const Event &event)
    {
        const EventView view(event, *m_parser, m_sourceName, 0, m_messageReader.get());
        if (!m_unseenNames.empty())
            lookForNames(view);
        const Filter &filter = m_pass.filter;
        if (!filter.acceptsStamp(event.time, event.level)
            || (filter.needsText() && !filter.acceptsText(view)))
            return;
        if (m_tap) {
            ++m_counts.kept;
            ++m_counts.withoutField;
            return m_tap->add(view);
        }
        const auto by = m_byField.empty() ? std::nullopt : view.field(m_byField);
        m_counts.withByField += by.has_value();
        const std::optional<std::string_view> text = view.field(m_field);
        if (!text) {
            ++m_counts.withoutField;
            return keep(event, NoShape, isRed(event));
        }
        FormCounter::Entry entry{m_forms.fingerprint(
            *text, isInside(*text, m_block.bytes()) ? ParsePadding : 0, by.value_or(""))};
        describe(event, *text, by.value_or(""), entry);
        keep(event, m_forms.count(entry, placeOf(event)), entry.isRed);
    }

    /// The sample of names misses a rare field, which the user must not be said to have misspelt.
    void lookForNames(const EventView &view)
    {
        std::erase_if(m_unseenNames, [&](const std::string &name) {
            const bool isFound = view.field(name).has_value();
            if (isFound)
                m_foundNames.append(toQString(name));
            return isFound;
        });
    }

    Q_ALWAYS_INLINE void keep(const Event &event, std::uint64_t form, bool isRed)
    {
        if (m_needsRanks)
            m_ranks.push_back(event.time);
        if (event.notes.isStray && m_namingEvents.size() < StraysNamingFields)
            m_namingEvents.push_back(&event);
        if (m_keepsEvents) {
            m_rows[m_counts.kept] = {event.time.bits(),
                                     m_block.offset + event.offset,
                                     event.line,
                                     event.size,
                                     form,
                                     static_cast<std::uint64_t>(event.level),
                                     EventIndex::traitsOf(isVerbatim(event), isRed, event.part)};
        }
        ++m_counts.kept;
    }

    Result<> checkLimits(const ScanTotals::SourceEntry &source) const
    {
        const auto at = [&](std::uint64_t line, Notice notice) {
            notice.source = toQString(m_sourceName);
            notice.line = source.lineEnds + line + 1;
            return failure(std::move(notice));
        };
        if (!m_parsed)
            return at(m_parsed.error().line, m_parsed.error());
        if (m_block.size <= MaxEventSize)
            return {};
        const std::vector<Event> &events = (*m_parsed)->events;
        const auto longest = std::ranges::max_element(events, {}, &Event::size);
        const Event suspect = longest == events.end() ? Event() : *longest;
        if (!m_block.isTooLong && suspect.raw.size() <= MaxEventSize)
            return {};
        return at(suspect.line,
                  {Tr::tr("An event is longer than the limit of %1 MiB.").arg(MaxEventSize >> 20),
                   {Setting::WholeLines, Tr::tr("If it is many lines, read them apart with %1.")}});
    }

    /// The rows were made before their shapes' ids and the block's first line were known.
    void commitRecords(ScanTotals::SourceEntry &source)
    {
        const std::span rows = std::span(m_rows).first(m_counts.kept);
        for (EventIndex::Table::Row &row : rows) {
            row[EventIndex::LineColumn] += source.lineEnds + 1;
            if (std::uint64_t &shape = row[EventIndex::ShapeColumn]; shape != NoShape)
                shape = indexOf(m_forms.shapeOf(static_cast<FormCounter::FormIndex>(shape)));
        }
        source.records.append(rows);
    }

    void commitFieldNames(std::uint64_t eventsBefore)
    {
        const std::span events((*m_parsed)->events);
        const std::size_t wanted =
            EventsNamingFields - std::min<std::uint64_t>(eventsBefore, EventsNamingFields - 1);
        QStringList &names = m_pass.totals.fieldNames;
        for (const Event &event : events.first(std::min(wanted, events.size())))
            m_namingEvents.push_back(&event);
        std::ranges::sort(m_namingEvents);
        for (const Event *event : m_namingEvents) {
            for (const Field &field : m_parser->fields(*event)) {
                if (names.size() < MaxFieldNames && m_seenFields.emplace(field.name).second
                    && !names.contains(toQString(field.name)))
                    names.append(toQString(field.name));
            }
        }
        for (const QString &name : std::exchange(m_foundNames, {})) {
            if (!names.contains(name, Qt::CaseInsensitive))
                names.append(name);
        }
        std::erase_if(m_unseenNames, [&](const std::string &name) {
            return names.contains(toQString(name), Qt::CaseInsensitive);
        });
    }

    void commitCounts(ScanTotals::SourceEntry &source)
    {
        const ParsedBlock &parsed = **m_parsed;
        addOddity(source.undecodable, parsed.undecodable, source.lineEnds);
        addOddity(source.malformed, parsed.malformed, source.lineEnds);
        addOddity(source.headers, parsed.headers, source.lineEnds);
        source.times.append(m_times);
        source.size = m_block.offset + m_block.size;
        source.lineEnds += parsed.lineEnds;
        source.eventsRead += parsed.events.size();
        source.eventsKept += m_counts.kept;
        m_pass.totals.withoutField += m_counts.withoutField;
        m_pass.totals.withByField += m_counts.withByField;
    }

    const ScanPass &m_pass;
    const std::string m_field;
    const std::string m_byField;
    const bool m_isPlain; ///< Every event's message is wanted, and nothing else.
    const bool m_keepsEvents;
    const bool m_needsRanks; ///< A followed file gains a second source when it is rotated.
    const bool m_formTellsOutcome; ///< Otherwise each event's message must be read for it.
    FormCounter m_forms;
    absl::flat_hash_set<std::string> m_seenFields;
    std::vector<std::string> m_unseenNames;
    QStringList m_foundNames;
    std::unique_ptr<MessageFields::Reader> m_messageReader;
    std::unique_ptr<EventTap::Worker> m_tap;

    std::optional<SourceId> m_source;
    std::string m_sourceName;
    std::shared_ptr<const Format> m_format;
    std::unique_ptr<Parser> m_parser;

    Block m_block;
    std::optional<std::uint32_t> m_skimmedLines;
    bool m_mayHaveColours = false;
    Result<const ParsedBlock *> m_parsed;
    TimeEvidence m_times;
    Counts m_counts;
    std::vector<EventIndex::Table::Row> m_rows; ///< The first are those of the kept events.
    std::vector<Timestamp> m_ranks; ///< Of the kept events. They are their times until the commit.
    std::vector<const Event *> m_namingEvents;
};

} // namespace

std::unique_ptr<PipelineWorker> createScanWorker(const ScanPass &pass)
{
    return std::make_unique<ScanWorker>(pass);
}

} // namespace thresher
