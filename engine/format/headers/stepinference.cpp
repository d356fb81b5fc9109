#include "format/headers/stepinference.h"

#include "format/headers/headerdraft.h"
#include "format/headers/levelinference.h"
#include "format/headers/loneheader.h"
#include "format/systems/textrules.h"
#include "format/times/writtentime.h"

#include <utility>

namespace thresher::parsing {

namespace {

using Kind = HeaderStep::Kind;

/// No real header has more columns. It ends the search in a line of nothing but values.
constexpr std::size_t MaxSteps = 24;
/// How many items may stand before the level. Further on, a level word is part of a message.
constexpr int LevelReach = 8;
/// How many columns before the level only some lines may have.
constexpr int OptionalColumns = 3;
/// Later lines may have a longer name before their level than any in the sample.
constexpr int SpareItems = 2;
/// A program's name can have blanks: `Google Chrome Helper[71]:`
constexpr int TagWords = 3;
/// How many words may stand between a time and the bracket that closes after it.
constexpr int WordsInBracket = 4;
/// A relay may put a host and a counter before the sender's own time.
constexpr int ItemsBeforeSecondTime = 2;
/// More values in a row, with nothing that is surely header after them, are the message.
constexpr std::size_t MaxDoubtfulSteps = 4;
/// Many programs log without a process number, so few `name[71]:` are enough to show a syslog.
constexpr double ProgramsWithPid = 0.2;
/// Plain words before a colon often start a message, so they are a column only if no line lacks
/// one.
constexpr double AllButCutLines = 0.98;
/// So many different words after a column show that it is not the start of one kind of message.
constexpr std::size_t Variety = 3;

std::string_view afterItem(std::string_view text)
{
    takeItem(text);
    return text;
}

bool isEmpty(std::string_view text)
{
    return text.empty();
}

bool readsAsSentence(std::string_view text)
{
    return countPlainWords(text) > 1;
}

bool isName(std::string_view item)
{
    const ItemKind kind = kindOfItem(item);
    return kind == ItemKind::DottedName || kind == ItemKind::Identifier
           || kind == ItemKind::SourceLine;
}

bool startsWithTag(std::string_view text)
{
    return findTagEnd(text, 1) != NotFound;
}

bool hasVariety(const Column &texts)
{
    const auto isWording = [](std::string_view word) {
        return countPlainWords(valueOfItem(word)) > 0;
    };
    return texts.map(firstWord).where(isWording).distinctCount() >= Variety;
}

/// Takes one column after another off the sample's lines, for as long as a rule finds one.
class StepInference : private HeaderDraft {
public:
    StepInference(Column rests, const HeaderStart &start, FieldNamer &namer)
        : HeaderDraft(std::move(rests), namer)
        , m_state(start)
    {
    }

    std::vector<HeaderStep> run()
    {
        if (m_state.isRfc5424)
            addRfc5424();
        else
            addCells();
        while (steps().size() < MaxSteps && (isClosed() ? addAfterClosing() : addAny())) {}
        return certainSteps();
    }

private:
    bool addAny()
    {
        // The first time that has a date counts, so that header is left to GuestReader.
        const auto hasDatedHeader = [](std::string_view rest) {
            const std::optional<LoneHeader> header = peelHeader(rest);
            return header && header->isDated;
        };
        if (m_state.lacksDate && rests().share(hasDatedHeader) > NearlyAll)
            return false;
        return addLevel(0) || addJoinedLevel() || addSecondTime() || addHostAndTag()
               || (!hasSomeInnerHeaders() && addPlainColumn());
    }

    bool addPlainColumn()
    {
        return addLevel(LevelReach) || addClosingBracket() || addGroup() || addSeparator()
               || addTag() || addCellBeforeSeparator() || addWord();
    }

    /// Where only some of the programs behind a relay have a header, that is no column of the log:
    ///     2026-03-01T10:00:00Z fetching packages
    ///     2026-03-01T10:00:01Z 26/03/01 10:00:01 WARN shelf is full
    bool hasSomeInnerHeaders() const
    {
        const double share = rests().share([](std::string_view rest) {
            const std::optional<LoneHeader> header =
                hasClockDigits(rest) ? peelHeader(rest) : std::nullopt;
            return header && header->isTimeFirst && header->level != Level::None;
        });
        return !m_state.hasLevel && share > 1 - NearlyAll;
    }

    /// After a tag or a logger's separator comes the message, but for the plainest of columns.
    bool addAfterClosing() { return addLevel(0) || addGroup(); }

    /// `<165>1 2026-03-01T10:00:00Z gate shop 71 PAY [card@1 kind="visa"] paid`
    void addRfc5424()
    {
        for (const std::string_view name : {"host", "program", "pid", "msgid"})
            add({Kind::Item}, name);
        addLast({Kind::StructuredData}, "data");
    }

    /// Columns between delimiters, up to the first that reads like a message:
    ///     2026-03-01 10:00:00.1234|INFO|Shop.Program|Hello world
    void addCells()
    {
        const auto delimiterOf = [](std::string_view rest) {
            return rest.substr(0, rest.starts_with("::") ? 2 : 1);
        };
        const std::string delimiter(rests().map(delimiterOf).commonest());
        if (delimiter != "::" && (delimiter.empty() || !isOneOf(delimiter[0], "|\t,;")))
            return;
        const HeaderStep cell{Kind::Cell, delimiter};
        add(cell);
        while (steps().size() < MaxSteps) {
            const Trial trial = attempt(cell);
            const bool isLevel = !m_state.hasLevel && inferLevelPlace(trial.values, 0)
                                 && trial.values.share([](std::string_view value) {
                                        return !contains(trimmed(value), " ");
                                    }) > Most;
            const auto isData = [](std::string_view rest) {
                return rest.empty() || rest.starts_with('{');
            };
            if (trial.share < NearlyAll
                || (!isLevel
                    && (trial.values.share(readsAsSentence) > Some
                        || trial.rests.share(isData) > Half)))
                return;
            // Taking the level also takes a tab after it.
            if (!isLevel || !addLevel(0) || delimiter != "\t")
                add(cell);
            m_hasCells = true;
        }
    }

    /// Adds a step for the item that every line has next, whatever it is.
    void addItem()
    {
        if (!addGroup() && !addSeparator())
            add({Kind::Item});
    }

    bool addLevel(int reach)
    {
        std::optional<LevelPlace> place =
            m_state.hasLevel ? std::nullopt : inferLevelPlace(rests(), reach);
        // A level that few lines start with must not hide the one that all have further on.
        if (!place || (reach == 0 && attempt({Kind::Level, {}, 0, place->spelling}).share < Half))
            return false;
        if (reach == 0 && place->spelling == LevelSpelling::Word && hasOptionalColumnsBeforeLevel())
            place->farthest = OptionalColumns;
        for (int i = 0; i < place->nearest; ++i)
            addItem();
        const int slack =
            place->farthest > 0 && place->spelling == LevelSpelling::Word ? SpareItems : 0;
        m_state.hasLevel = true;
        m_hasLevelLetter = place->spelling == LevelSpelling::Letter;
        add({Kind::Level, {}, place->farthest - place->nearest + slack, place->spelling});
        if (shareAfter(':') > NearlyAll && attempt({Kind::Cell, ":", 1}).share > NearlyAll)
            addLast({Kind::Cell, ":", 1}, "logger");
        return true;
    }

    /// `2026-03-11 20:40:44 UTC:[local]:pat@shop:[12790]:LOG:  duration: 0.212 ms`
    bool addJoinedLevel()
    {
        if (m_state.hasLevel || attempt({Kind::JoinedLevel}).share <= NearlyAll)
            return false;
        m_state.hasLevel = true;
        return addLast({Kind::JoinedLevel}, "component");
    }

    /// As a request's id or a user's name does, which only some lines have:
    ///     2026-03-01 10:00:01 request_id=F1 [error] till is stuck
    bool hasOptionalColumnsBeforeLevel() const
    {
        const Trial trial = attempt({Kind::Level, {}, OptionalColumns});
        const auto isValue = [](std::string_view text) { return countPlainWords(text) == 0; };
        return trial.share > NearlyAll && trial.values.share(isValue) > NearlyAll;
    }

    /// `1772359200 n22 Mar 1 11:00:00 n22 cron[29]: job done`
    bool addSecondTime()
    {
        Column ahead = rests();
        for (int skipped = 0; skipped <= ItemsBeforeSecondTime && !m_state.hasLevel; ++skipped) {
            const auto startsWithTime = [](std::string_view rest) {
                const auto time = scanTime(rest);
                return time && time->hasClock && time->kind != DateKind::None
                       && time->kind != DateKind::Epoch;
            };
            if (ahead.share(startsWithTime) > NearlyAll) {
                m_state.hasSyslogTime =
                    scanTime(*ahead.where(startsWithTime).begin())->kind == DateKind::NoYear;
                for (int i = 0; i < skipped; ++i)
                    add({Kind::Item});
                return add({Kind::Time});
            }
            if (ahead.share([](std::string_view rest) {
                    return kindOfItem(firstItem(rest)) == ItemKind::Wording;
                })
                > Half)
                break;
            ahead = ahead.map(afterItem);
        }
        return false;
    }

    /// `Mar  1 06:55:46 gate sshd[242]: key accepted`
    bool addHostAndTag()
    {
        if (rests().share(startsWithTag) > Half)
            return !m_state.hasLevel && m_state.hasSyslogTime
                   && addLast({Kind::Tag, {}, 1}, "program");
        const Column afterHost = rests().map(afterItem);
        const Column tags = afterHost.where(startsWithTag).map(firstWord);
        const auto isProgram = [](std::string_view tag) {
            return endsWithPid(tag) || isKernelTag(tag);
        };
        const auto isLevel = [](std::string_view tag) {
            return static_cast<bool>(matchLevel(tag));
        };
        const bool isSyslog = tags.share(isProgram) > ProgramsWithPid
                              || (!m_state.hasLevel
                                  && (m_state.hasSyslogTime
                                      || (m_state.hasZone && tags.distinctCount() >= Variety
                                          && items().distinctCount() == 1)));
        if (!isSyslog || tags.size() * 2 < rests().size() || tags.share(isLevel) > Half
            || shareOfItems(ItemKind::Bracketed) > Half)
            return false;
        add({Kind::Item}, "host");
        return addLast({Kind::Tag, {}, TagWords}, "program");
    }

    /// `[2026-03-01T10:00:00Z INFO  shop::db] connected`
    bool addClosingBracket()
    {
        if (m_state.unclosed == 0)
            return false;
        const HeaderStep step{Kind::Cell, std::string(1, std::exchange(m_state.unclosed, 0)),
                              WordsInBracket};
        const Trial trial = attempt(step);
        const auto opensAnother = [&](std::string_view value) {
            return std::ranges::any_of(value, [&](char c) { return closerOf(c) == step.text[0]; });
        };
        return trial.share > NearlyAll && trial.values.share(opensAnother) == 0 && add(step);
    }

    bool addGroup()
    {
        for (const char *opener : {"[", "(", "<"}) {
            const Trial trial = attempt({Kind::Group, opener});
            // A quotation in brackets is the message itself: `[INFO] ["the shop is open"]`
            const auto isQuoted = [](std::string_view group) { return charAt(group, 1) == '"'; };
            if (trial.share >= Most && trial.rests.share(isEmpty) < Half
                && trial.values.share(isQuoted) < Some)
                return add({Kind::Group, opener});
        }
        return false;
    }

    bool addSeparator()
    {
        const HeaderStep step{Kind::Separator, std::string(items().commonest())};
        return kindOfItem(step.text) == ItemKind::Punctuation && attempt(step).share > NearlyAll
               && add(step);
    }

    /// `10:00:00 INFO store.Janitor: swept 3 blocks`
    bool addTag()
    {
        const HeaderStep step{Kind::Tag, {}, m_hasLevelLetter ? TagWords : 1};
        const Trial trial = attempt(step);
        if (trial.share < NearlyAll || trial.rests.share(isEmpty) > Half)
            return false;
        const bool areNames = trial.values.share(isName) > Half || m_hasLevelLetter
                              || (previousIs(Kind::Separator) && steps().back().text == "--");
        const bool areColumn = rests().size() > 2 * Variety
                               && trial.values.distinctCount() >= Variety
                               && trial.share > AllButCutLines && hasVariety(trial.rests);
        const bool hasPid = trial.values.share([](std::string_view tag) {
            return endsWithPid(tag) || tag.ends_with(')');
        }) > Half;
        return (areNames || areColumn || areClasses(trial))
               && addLast(step, hasPid ? "program" : "logger");
    }

    /// Capitalised words before a colon are classes if every line has one, they differ, and one of
    /// them starts different sentences:
    ///     INFO Scheduler: starting task 1
    ///     WARN Scheduler: task 1 is slow
    bool areClasses(const Trial &trial) const
    {
        const auto isCapitalised = [](std::string_view tag) {
            return isAsciiUpper(tag.front()) && !matchLevel(tag);
        };
        const std::string_view commonest = trial.values.commonest();
        const Column sentences = rests()
                                     .where([&](std::string_view rest) {
                                         return valueOfItem(firstWord(rest)) == commonest;
                                     })
                                     .map(afterItem);
        const auto isWording = [](std::string_view word) { return countPlainWords(word) > 0; };
        return previousIs(Kind::Level) && trial.share == 1 && trial.values.share(isCapitalised) == 1
               && trial.values.distinctCount() > 1
               && sentences.map(firstWord).where(isWording).distinctCount() > 1;
    }

    /// `10:00:00 ERROR c.shop.Cart - checkout failed`
    bool addCellBeforeSeparator()
    {
        for (const char *separator : {" - ", " : ", " | ", " -- "}) {
            const HeaderStep step{Kind::Cell, separator, 2};
            const Trial trial = attempt(step);
            const bool repeatsSeparator =
                std::ranges::any_of(steps(), [&](const HeaderStep &earlier) {
                    return earlier.text == trimmed(separator);
                });
            if (trial.share < NearlyAll || trial.values.share(readsAsSentence) > Half)
                continue;
            if (trial.values.map(firstWord).share(isName) > Half || repeatsSeparator
                || hasVariety(trial.rests))
                return addLast(step);
        }
        return false;
    }

    /// A bare word is a column if it is plainly no wording: `E0301 10:00:00 71 sync.go:41] lost`
    bool addWord()
    {
        const Column after = rests().map(afterItem);
        if (items().share(endsWithPid) > NearlyAll)
            return addLast({Kind::Item}, "logger");
        // A column before an empty message still has its blank.
        const auto isLastWord = [](std::string_view rest) {
            return firstItem(rest).size() == rest.size();
        };
        if (m_hasCells || rests().share(isLastWord) > 1 - NearlyAll)
            return false;
        const auto isPadded = [](std::string_view rest) {
            const std::string_view gap = textFrom(rest, firstItem(rest).size());
            return gap.starts_with("  ") || gap.starts_with('\t');
        };
        if (shareOfItems(ItemKind::SourceLine) > NearlyAll)
            return addLast({Kind::Name});
        if (rests().share(isPadded) > NearlyAll && shareOfItems(ItemKind::Assignment) == 0)
            return add({Kind::Item});
        if (items().share(isClassName) > Most)
            return add({Kind::Name});
        if (doubtfulCount() >= MaxDoubtfulSteps)
            return false;
        const bool isNumber = shareOfItems(ItemKind::Number) > NearlyAll;
        if (isNumber || shareOfItems(ItemKind::DottedName) > NearlyAll) {
            const HeaderStep step{isNumber ? Kind::Number : Kind::Name};
            // Loggers come right after the level, and each has several things to say.
            const bool isLogger = !isNumber && previousIs(Kind::Level)
                                  && items().distinctCount() > 1
                                  && items().distinctCount() * 2 <= rests().size()
                                  && after.map(firstWord).distinctCount() > items().distinctCount();
            return (hasVariety(after) || isLogger) && doubtfulCount() == 0 ? add(step)
                                                                           : addDoubtful(step);
        }
        const auto isCode = [](std::string_view item) {
            return isName(item) || consistsOf(item, isAsciiUpper) || item == "-";
        };
        return items().share(isCode) > NearlyAll && addDoubtful({Kind::Item});
    }

    HeaderStart m_state;
    bool m_hasCells = false;
    bool m_hasLevelLetter = false;
};

} // namespace

std::vector<HeaderStep> inferSteps(Column rests, const HeaderStart &start, FieldNamer &namer)
{
    return StepInference(std::move(rests), start, namer).run();
}

} // namespace thresher::parsing
