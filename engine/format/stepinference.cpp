#include "format/stepinference.h"

#include "format/headerdraft.h"
#include "format/levelinference.h"
#include "format/writtentime.h"

#include <utility>

namespace thresher::parsing {

namespace {

using Kind = HeaderStep::Kind;

constexpr double Most = 0.8;
constexpr double NearlyAll = 0.9;
constexpr std::size_t MaxSteps = 24;
constexpr int LevelReach = 8;
constexpr int OptionalColumns = 3;
constexpr int TagWords = 3;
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

/// `sshd[71]`, with or without a colon.
bool endsWithPid(std::string_view item)
{
    item = item.substr(0, item.find("]:"));
    const std::size_t open = item.rfind('[');
    return open != NotFound && open > 0 && isAsciiDigit(charAt(item, open + 1));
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
        return addLevel(0) || addSecondTime() || addHostAndTag() || addLevel(LevelReach)
               || addClosingBracket() || addGroup() || addSeparator() || addTag()
               || addCellBeforeSeparator() || addWord();
    }

    /// After a tag or a logger's separator comes the message, but for the plainest of columns.
    bool addAfterClosing() { return addLevel(0) || addGroup(); }

    void addRfc5424()
    {
        for (const std::string_view name : {"host", "program", "pid", "msgid"})
            add({Kind::Item}, name);
        addLast({Kind::StructuredData}, "data");
    }

    /// Columns between delimiters, up to the first that reads like a message.
    void addCells()
    {
        const std::string delimiter(
            rests().map([](std::string_view rest) { return rest.substr(0, 1); }).commonest());
        if (delimiter.empty() || !isOneOf(delimiter[0], "|\t,;"))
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
                    && (trial.values.share(readsAsSentence) > 0.3
                        || trial.rests.share(isData) > 0.5)))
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
        if (!place || (reach == 0 && attempt({Kind::Level, {}, 0, place->spelling}).share < 0.5))
            return false;
        if (reach == 0 && place->spelling == LevelSpelling::Word && hasOptionalColumnsBeforeLevel())
            place->farthest = OptionalColumns;
        for (int i = 0; i < place->nearest; ++i)
            addItem();
        // Later lines may have a longer name before their level than any here.
        const int slack = place->farthest > 0 && place->spelling == LevelSpelling::Word ? 2 : 0;
        m_state.hasLevel = true;
        m_hasLevelLetter = place->spelling == LevelSpelling::Letter;
        add({Kind::Level, {}, place->farthest - place->nearest + slack, place->spelling});
        if (shareAfter(':') > NearlyAll && attempt({Kind::Cell, ":", 1}).share > NearlyAll)
            addLast({Kind::Cell, ":", 1}, "logger");
        return true;
    }

    /// As a request's id or a user's name does, which only some lines have.
    bool hasOptionalColumnsBeforeLevel() const
    {
        const Trial trial = attempt({Kind::Level, {}, OptionalColumns});
        const auto isValue = [](std::string_view text) { return countPlainWords(text) == 0; };
        return trial.share > NearlyAll && trial.values.share(isValue) > NearlyAll;
    }

    bool addSecondTime()
    {
        Column ahead = rests();
        for (int skipped = 0; skipped <= 2 && !m_state.hasLevel; ++skipped) {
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
                > 0.5)
                break;
            ahead = ahead.map(afterItem);
        }
        return false;
    }

    bool addHostAndTag()
    {
        if (rests().share(startsWithTag) > 0.5)
            return !m_state.hasLevel && m_state.hasSyslogTime
                   && addLast({Kind::Tag, {}, 1}, "program");
        const Column afterHost = rests().map(afterItem);
        const Column tags = afterHost.where(startsWithTag).map(firstWord);
        const auto isProgram = [](std::string_view tag) {
            return endsWithPid(tag) || tag == "kernel:";
        };
        const auto isLevel = [](std::string_view tag) {
            return static_cast<bool>(matchLevel(tag));
        };
        const bool isSyslog = tags.share(isProgram) > 0.2
                              || (!m_state.hasLevel
                                  && (m_state.hasSyslogTime
                                      || (m_state.hasZone && tags.distinctCount() >= Variety
                                          && items().distinctCount() == 1)));
        if (!isSyslog || tags.size() * 2 < rests().size() || tags.share(isLevel) > 0.5
            || shareOf(ItemKind::Bracketed) > 0.5)
            return false;
        add({Kind::Item}, "host");
        return addLast({Kind::Tag, {}, TagWords}, "program");
    }

    bool addClosingBracket()
    {
        if (m_state.unclosed == 0)
            return false;
        const HeaderStep step{Kind::Cell, std::string(1, std::exchange(m_state.unclosed, 0)), 4};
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
            // A quotation in brackets is the message itself.
            const auto isQuoted = [](std::string_view group) { return charAt(group, 1) == '"'; };
            if (trial.share >= Most && trial.rests.share(isEmpty) < 0.5
                && trial.values.share(isQuoted) < 0.3)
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

    bool addTag()
    {
        const HeaderStep step{Kind::Tag, {}, m_hasLevelLetter ? TagWords : 1};
        const Trial trial = attempt(step);
        if (trial.share < NearlyAll || trial.rests.share(isEmpty) > 0.5)
            return false;
        const bool areNames = trial.values.share(isName) > 0.5 || m_hasLevelLetter
                              || (previousIs(Kind::Separator) && steps().back().text == "--");
        const bool areColumn = rests().size() > 2 * Variety
                               && trial.values.distinctCount() >= Variety && trial.share > 0.98
                               && hasVariety(trial.rests);
        const bool hasPid = trial.values.share([](std::string_view tag) {
            return endsWithPid(tag) || tag.ends_with(')');
        }) > 0.5;
        return (areNames || areColumn) && addLast(step, hasPid ? "program" : "logger");
    }

    bool addCellBeforeSeparator()
    {
        for (const char *separator : {" - ", " : ", " | ", " -- "}) {
            const HeaderStep step{Kind::Cell, separator, 2};
            const Trial trial = attempt(step);
            const bool repeatsSeparator =
                std::ranges::any_of(steps(), [&](const HeaderStep &earlier) {
                    return earlier.text == trimmed(separator);
                });
            if (trial.share < NearlyAll || trial.values.share(readsAsSentence) > 0.5)
                continue;
            if (trial.values.map(firstWord).share(isName) > 0.5 || repeatsSeparator
                || hasVariety(trial.rests))
                return addLast(step);
        }
        return false;
    }

    bool addWord()
    {
        const Column after = rests().map(afterItem);
        if (items().share(endsWithPid) > NearlyAll)
            return addLast({Kind::Item}, "logger");
        if (m_hasCells || after.share(isEmpty) > 1 - NearlyAll)
            return false;
        const auto isPadded = [](std::string_view rest) {
            const std::string_view gap = textFrom(rest, firstItem(rest).size());
            return gap.starts_with("  ") || gap.starts_with('\t');
        };
        const auto isClass = [](std::string_view item) {
            const auto startsCapitalPart = [](char dot, char next) {
                return dot == '.' && isAsciiUpper(next);
            };
            return kindOfItem(item) == ItemKind::DottedName
                   && std::ranges::adjacent_find(item, startsCapitalPart) != item.end();
        };
        if (shareOf(ItemKind::SourceLine) > NearlyAll)
            return addLast({Kind::Item});
        if (items().share(isClass) > Most
            || (rests().share(isPadded) > NearlyAll && shareOf(ItemKind::Assignment) == 0))
            return add({Kind::Item});
        if (doubtfulCount() >= 4)
            return false;
        const bool isNumber = shareOf(ItemKind::Number) > NearlyAll;
        if (isNumber || shareOf(ItemKind::DottedName) > NearlyAll) {
            const HeaderStep step{isNumber ? Kind::Number : Kind::Item};
            return hasVariety(after) && doubtfulCount() == 0 ? add(step) : addDoubtful(step);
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
