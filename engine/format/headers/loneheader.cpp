#include "format/headers/loneheader.h"

#include "format/headers/anchor.h"
#include "format/headers/headerstep.h"
#include "format/systems/textrules.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// How many items may stand before the time, between it and the level, and after the level.
constexpr int MaxLoneItems = 6;

/// The length of what is written as an ISO time, whether or not there is such a day and hour.
std::size_t lengthOfIsoForm(std::string_view text)
{
    constexpr std::string_view form = "0000-00-00 00:00:00";
    const auto formOf = [](char c) { return isAsciiDigit(c) ? '0' : (c == 'T' ? ' ' : c); };
    if (!std::ranges::equal(text.substr(0, form.size()), form, {}, formOf))
        return 0;
    return endOfRun(text, form.size(), [](char c) { return !isOneOf(c, " \t]|"); });
}

std::string_view nameOfColumn(std::string_view item)
{
    switch (kindOfItem(valueOfItem(item))) {
    case ItemKind::Number:
        return "pid";
    case ItemKind::Address:
        return "client";
    case ItemKind::SourceLine:
        return "caller";
    case ItemKind::DottedName:
        return "logger";
    default:
        return item.starts_with('[') ? "thread" : "component";
    }
}

/// Walks along a line. A rule that may fail works on a copy, which replaces the original if it
/// holds.
class Peeler {
public:
    explicit Peeler(std::string_view line)
        : m_rest(line)
    {
    }

    std::optional<LoneHeader> peel()
    {
        const bool hasPriority = takePriority();
        const Peeler afterPriority = *this;
        if (!(hasPriority && takeRfc5424()) && !(takePrefixAndTime() && takeColumns())) {
            if (!hasPriority)
                return {};
            *this = afterPriority;
        }
        m_header.message = m_rest;
        return m_header;
    }

private:
    bool hasOwnLevel() const { return m_header.level != Level::None && !m_header.hasRelayLevel; }

    void setLevel(Level level)
    {
        m_header.level = level;
        m_header.hasRelayLevel = false;
    }

    void add(std::string_view name, std::string_view value)
    {
        if (m_header.columnCount < LoneHeader::MaxColumns && !isPunctuation(value))
            m_header.columns[m_header.columnCount++] = {name, value};
    }

    /// The next word, group in brackets or cell.
    std::string_view nextItem() const
    {
        const std::size_t end = m_delimiter == 0 ? NotFound : m_rest.find(m_delimiter);
        const bool isCell = end != NotFound && !contains(trimmed(m_rest.substr(0, end)), " ");
        return isCell ? m_rest.substr(0, end) : firstItem(m_rest);
    }

    void skip(std::size_t length)
    {
        m_rest = afterGap(m_rest, length);
        if (m_delimiter != 0 && m_rest.starts_with(m_delimiter))
            m_rest = withoutIndent(m_rest.substr(1));
    }

    void takeColumn()
    {
        const std::string_view item = nextItem();
        add({}, item);
        skip(item.size());
    }

    /// `<13>`
    bool takePriority()
    {
        const std::size_t length = priorityLength(m_rest);
        if (length == 0)
            return false;
        m_header.level = levelOfPriority(valueOfDigits(m_rest.substr(1, length - 2)));
        m_header.hasRelayLevel = true;
        m_rest.remove_prefix(length);
        return true;
    }

    /// Any of its columns can be missing: `1 - gate shop 71 - - card refused`
    bool takeRfc5424()
    {
        if (!m_rest.starts_with("1 ")
            || !(m_rest.starts_with("1 - ") || scanTime(m_rest.substr(2))))
            return false;
        m_rest.remove_prefix(2);
        if (!takeTime())
            takeWord(m_rest);
        for (const std::string_view name : {"host", "program", "pid", "msgid"})
            add(name, takeWord(m_rest));
        Level level = Level::None;
        add("data", parsing::takeColumn({HeaderStep::Kind::StructuredData}, m_rest, level));
        m_header.isSyslog = true;
        return true;
    }

    /// `INFO [main] 2026-…`, `49:M 01 Mar 2026 …`, `192.0.2.1 - ann [01/Mar/2026:…`
    bool takePrefixAndTime()
    {
        bool isAfterDash = false;
        for (int items = 0; items <= MaxLoneItems && !m_rest.empty(); ++items) {
            if (takeTime()) {
                m_header.isTimeFirst = items == 0;
                return true;
            }
            LevelMatch level = matchLevel(m_rest);
            if (!level && items == 0)
                level = matchLevel(m_rest, LevelSpelling::Letter);
            if (level && level.isMarked && !hasOwnLevel()) {
                setLevel(level.level);
                skip(level.length);
                continue;
            }
            const std::string_view item = nextItem();
            const ItemKind kind = kindOfItem(item);
            const bool isUser = isAfterDash && afterGap(m_rest, item.size()).starts_with('[');
            if (kind == ItemKind::Assignment || (kind == ItemKind::Wording && !isUser)
                || item.starts_with('"'))
                return false;
            add(isUser ? "user" : "", item);
            skip(item.size());
            isAfterDash = item == "-";
        }
        return false;
    }

    /// With a bracket, glog's letter or one sign before it.
    bool takeTime()
    {
        const char first = m_rest.front();
        const bool isGlog = isOneOf(first, "IWEF") && isAsciiDigit(charAt(m_rest, 1));
        const std::string_view text = m_rest.substr(isGlog || isOneOf(first, "[(<@!") ? 1 : 0);
        const std::optional<WrittenTime> time = scanTime(text);
        const std::size_t length = time && time->hasClock ? time->tail.end : lengthOfIsoForm(text);
        if (length == 0)
            return false;
        const bool isEpoch = time && time->kind == DateKind::Epoch;
        m_header.time = text;
        m_header.isDated = !isEpoch && (!time || time->kind != DateKind::None);
        m_header.written = time;
        if (isGlog)
            setLevel(matchLevel(m_rest.substr(0, 1), LevelSpelling::Letter).level);
        const std::size_t groupEnd = groupLength(m_rest);
        const std::size_t end = m_rest.size() - text.size() + length;
        if (groupEnd > end)
            readRestOfBracket(m_rest.substr(end, groupEnd - 1 - end));
        m_rest = m_rest.substr(std::max(end, groupEnd));
        if (isOneOf(charAt(m_rest, 0), "|;")
            || (m_rest.starts_with(',') && charAt(m_rest, 1) != ' '))
            m_delimiter = m_rest.front();
        skip(m_rest.starts_with(':') ? 1 : 0);
        return true;
    }

    /// `[2026-03-01 10:00:05,120: WARNING/MainProcess]`
    void readRestOfBracket(std::string_view text)
    {
        if (const Level level = findLevelWord(text); level != Level::None)
            setLevel(level);
    }

    /// Returns whether there is enough evidence of a header.
    bool takeColumns()
    {
        // [28325:00010] 22-06-2026 09:56:12 mail was sent
        const bool hasOnlyBracketsBeforeTime =
            m_header.columnCount > 0 && !m_rest.empty()
            && std::ranges::all_of(
                std::span(m_header.columns).first(m_header.columnCount),
                [](const Field &column) { return column.value.starts_with('['); });
        if (!hasOwnLevel() && (takeRequest() || takeHostAndTag()))
            return true;
        if (hasOwnLevel() || takeLevel())
            takeColumnsAfterLevel();
        else if (kindOfItem(valueOfItem(nextItem())) == ItemKind::Number && m_rest.starts_with('['))
            takeColumn();
        return hasOwnLevel()
               || (m_header.isDated
                   && (m_header.isTimeFirst || hasOnlyBracketsBeforeTime
                       || levelOfMessageCode(m_rest) != Level::None));
    }

    bool takeRequest()
    {
        if (m_header.isDated && m_rest.starts_with('"'))
            m_header.request = findRequest(m_rest);
        return m_header.request.has_value();
    }

    /// `gate sshd[242]: key accepted`
    bool takeHostAndTag()
    {
        std::string_view rest = m_rest;
        const std::string_view host = findTagEnd(rest, 1) == NotFound ? takeWord(rest) : "";
        const std::size_t end = findTagEnd(rest, 1);
        if (end == NotFound || !m_header.isDated || matchLevel(host) || matchLevel(rest)
            || contains(host, "["))
            return false;
        const std::string_view tag = rest.substr(0, end);
        const bool lacksYear = m_header.written && m_header.written->kind == DateKind::NoYear;
        if (!(endsWithPid(tag) && isAsciiLetter(tag.front())) && !(lacksYear && !host.empty())
            && !isKernelTag(firstWord(rest)))
            return false;
        add("host", host);
        add("program", tag);
        m_rest = withoutIndent(rest.substr(end + 1));
        m_header.isSyslog = true;
        return true;
    }

    /// With the columns before it: `4100 [main] shop - ERROR - …`
    bool takeLevel()
    {
        if (const JoinedLevel joined = findJoinedLevel(m_rest); joined.level != Level::None) {
            setLevel(joined.level);
            add("component", m_rest.substr(0, joined.start));
            skip(joined.end);
            return true;
        }
        if (const LevelMatch level = matchRedisLevel(m_rest);
            level && m_header.isDated && m_header.columnCount == 1
            && isAsciiDigit(charAt(valueOfItem(m_header.columns[0].value), 0))
            && !m_rest.starts_with('-')) {
            setLevel(level.level);
            skip(level.length);
            return true;
        }
        Peeler trial = *this;
        for (int items = 0; items <= MaxLoneItems && !trial.m_rest.empty(); ++items) {
            if (trial.takeLevelHere(items == 0)) {
                *this = trial;
                return true;
            }
            if (!trial.isAtColumn())
                return false;
            trial.takeColumn();
        }
        return false;
    }

    bool takeLevelHere(bool isFirst)
    {
        const LevelMatch match = matchLevel(m_rest);
        const std::string_view after = textFrom(m_rest, match.length);
        const bool isSetApart = !after.starts_with(' ') || after.starts_with("  ")
                                || isPunctuation(firstWord(withoutIndent(after)));
        const bool isPlain = isSetApart || (isFirst && match.level <= Level::Info);
        // NestJS: `10:00:01 AM     LOG [Router] mapped`
        const bool isColumn = isSetApart || (isFirst && after.starts_with(" ["));
        if (match
            && (match.isEverydayWord ? match.isMarked && isColumn : match.isMarked || isPlain)) {
            setLevel(match.level);
            skip(match.length);
            return true;
        }
        // [main/INFO]
        const Level inGroup = findLevelWord(m_rest.substr(0, groupLength(m_rest)));
        if (inGroup == Level::None
            || std::ranges::any_of(nextItem().substr(nextItem().find_last_of("/: [") + 1),
                                   isAsciiLower))
            return false;
        setLevel(inGroup);
        takeColumn();
        return true;
    }

    bool isAtColumn() const
    {
        const std::string_view item = nextItem();
        const ItemKind kind = kindOfItem(item);
        return kind != ItemKind::Missing
               && (kind != ItemKind::Wording || consistsOf(item, isAsciiUpper)
                   || isSeparatedFromRest(item));
    }

    bool isSeparatedFromRest(std::string_view item) const
    {
        const std::string_view after = textFrom(m_rest, item.size());
        return (m_delimiter != 0 && after.starts_with(m_delimiter)) || after.starts_with('\t')
               || isPunctuation(firstWord(withoutIndent(after)));
    }

    /// `[main] c.shop.Cart - `, `71 sync.go:40] `, `store.Janitor: `
    void takeColumnsAfterLevel()
    {
        for (int items = 0; items < MaxLoneItems; ++items) {
            const std::string_view item = nextItem();
            const std::string_view after = afterGap(m_rest, item.size());
            if (after.empty() || !isColumnAfterLevel(item, firstItem(after)))
                return;
            const bool isLast = kindOfItem(item) != ItemKind::Bracketed && !isPunctuation(item)
                                && (item.ends_with(':') || item.ends_with(']'));
            takeColumn();
            if (isLast)
                return;
        }
    }

    bool isColumnAfterLevel(std::string_view item, std::string_view next) const
    {
        const ItemKind nextKind = kindOfItem(next);
        switch (kindOfItem(item)) {
        case ItemKind::Punctuation:
        case ItemKind::SourceLine:
            return true;
        case ItemKind::Bracketed:
            return item.starts_with('[') && item[1] != '"';
        case ItemKind::Number:
            return nextKind == ItemKind::SourceLine || nextKind == ItemKind::Bracketed
                   || next == "---";
        case ItemKind::DottedName:
        case ItemKind::Identifier:
            return !isExceptionLine(item)
                   && (item.ends_with(':') || isSeparatedFromRest(item)
                       || nextKind == ItemKind::SourceLine || isClassName(item));
        case ItemKind::Wording:
            return m_delimiter != 0 && isSeparatedFromRest(item);
        default:
            return false;
        }
    }

    std::string_view m_rest;
    char m_delimiter = 0; ///< Between the columns, if that is no blank.
    LoneHeader m_header;
};

} // namespace

void LoneHeader::applyTo(Event &event, ReaderContext &context) const
{
    event.time = time.empty() ? Timestamp() : context.times.read(time).time;
    event.level = level == Level::None ? levelAtStart(message) : level;
    event.notes.hasRelayLevel = hasRelayLevel;
    event.notes.lacksDate = written && written->kind == DateKind::None;
    applyMessageTo(event, context.arena);
}

void LoneHeader::applyMessageTo(Event &event, TextArena &arena) const
{
    const std::string_view later = textFrom(event.message, firstLine(event.message).size());
    if (request) {
        event.message = arena.join({messageOfRequest(*request, arena), later});
        applyStatus(request->status, event);
    } else {
        event.message = trimmed(later.empty() ? message : arena.join({message, later}));
    }
}

void LoneHeader::appendFields(std::vector<Field> &fields, TextArena &arena) const
{
    std::vector<Field> own;
    for (const Field &column : std::span(columns).first(columnCount))
        appendColumnField(column.name.empty() ? nameOfColumn(column.value) : column.name,
                          column.value, own);
    if (request)
        appendRequestFields(*request, own);
    for (const Field &field : own) {
        std::string name(field.name);
        auto taken = fields.end();
        for (int number = 2; (taken = std::ranges::find(fields, name, &Field::name)) != fields.end()
                             && taken->value != field.value;
             ++number)
            name = std::string(field.name) + std::to_string(number);
        if (taken == fields.end())
            fields.push_back({arena.store(name), field.value});
    }
}

std::optional<LoneHeader> peelHeader(std::string_view line)
{
    return Peeler(line).peel();
}

} // namespace thresher::parsing
