#include "clickhouse/schema/design.h"

#include "clickhouse/schema/draft.h"
#include "clickhouse/schema/sortingkey.h"
#include "clickhouse/sql.h"
#include "shape/characters.h"

#include <absl/strings/str_join.h>
#include <re2/re2.h>

#include <unordered_map>

namespace thresher::clickhouse {

namespace {

constexpr std::size_t MostTemplates = 250;
constexpr std::size_t MostValues = 120;

/// Every column costs memory in each insert and room in each part, so later ones go by type alone.
constexpr std::size_t MostNamedColumns = 40;

/// Rarer templates cost more in columns than their lines cost as text.
constexpr std::size_t RarestTemplate = 4000;

std::string regexLiteral(const std::string &text)
{
    std::string regex;
    for (const char c : text) {
        if (isOneOf(c, R"(\^$.|?*+()[]{})"))
            regex += '\\';
        regex += c;
    }
    return regex;
}

std::size_t countTimesMissed(std::span<const SampledLine> lines, const TimeMarker &marker)
{
    const RE2 time(marker.formats().empty() ? "$." : marker.formats().front().secondsRegex());
    return std::ranges::count_if(lines, [&](const SampledLine &line) {
        return !line.time.isNull() && !RE2::PartialMatch(line.text, time);
    });
}

/// Gives the values of drafts their columns: those of one name and type share one.
class Designer {
public:
    Designer(std::span<const SampledLine> lines, const TimeMarker &marker, std::size_t sqlBudget)
        : m_lines(lines)
        , m_sqlBudget(sqlBudget)
    {
        m_design.timesMissed = countTimesMissed(lines, marker);
        if (!marker.formats().empty())
            addColumn(TimeColumn, {ValueType::Kind::Time, 0, marker.formats().front()});
    }

    /// Passes over a draft that is too large.
    void add(const Draft &draft)
    {
        if (draft.lines.empty() || draft.parts.size() > MostValues)
            return;
        const std::size_t oldColumns = m_design.columns.size();
        LineTemplate line{.sampled = draft.lines.size()};
        for (std::size_t i = 0; i < draft.parts.size(); ++i) {
            line.constants.push_back(draft.parts[i].before);
            line.columns.push_back(columnFor(draft.names[i], draft.parts[i].type, line));
        }
        line.constants.push_back(draft.after);

        const std::size_t cost = sqlCost(line, oldColumns);
        if (cost > m_sqlBudget) {
            m_design.columns.resize(oldColumns);
            m_contents.resize(oldColumns);
            return;
        }
        m_sqlBudget -= cost;
        collect(draft, line);
        m_design.templates.push_back(std::move(line));
    }

    Result<TableDesign> finish(const Progress &progress) &&
    {
        for (std::size_t i = 0; i < m_contents.size(); ++i)
            m_design.columns[i].sqlType = m_design.columns[i].type.sqlType(m_contents[i].values);
        RETURN_IF_ERROR(chooseSortingKey(m_design, m_numbers, progress));
        return std::move(m_design);
    }

private:
    struct Contents {
        std::string slotName;
        std::vector<std::string_view> values;
        std::unordered_map<std::string_view, std::uint64_t> dictionary;
    };

    std::size_t addColumn(const std::string &slotName, const ValueType &type)
    {
        std::string name = slotName;
        for (int n = 2; std::ranges::count(m_design.columns, name, &Column::name) > 0; ++n)
            name = slotName + '_' + std::to_string(n);
        m_design.columns.push_back({name, type});
        m_contents.push_back({slotName});
        return m_contents.size() - 1;
    }

    std::size_t columnFor(const std::string &slotName, const ValueType &type,
                          const LineTemplate &line)
    {
        for (std::size_t i = 0; i < m_contents.size(); ++i) {
            const bool hasName =
                m_contents[i].slotName == slotName || m_contents[i].slotName == TimeColumn;
            if (hasName && m_design.columns[i].type == type
                && std::ranges::count(line.columns, i) == 0)
                return i;
        }
        const std::string anyName = std::string("any_") + type.name();
        const bool isCrowded = m_contents.size() >= MostNamedColumns && slotName != anyName;
        return isCrowded ? columnFor(anyName, type, line) : addColumn(slotName, type);
    }

    /// An upper bound of what the template adds to the materialized view, the longest statement.
    std::size_t sqlCost(const LineTemplate &line, std::size_t oldColumns) const
    {
        const auto textOf = [](const Column &column) {
            return column.type.print("Captured['" + column.name + "']");
        };
        std::size_t cost = 200 + literal(m_design.regexOf(line)).size()
                           + m_design.rebuild(line, textOf).size() + 10 * line.columns.size();
        for (const Column &column : std::span(m_design.columns).subspan(oldColumns))
            cost += 200 + 4 * column.name.size() + column.type.parse({}, {}).size();
        return cost;
    }

    void collect(const Draft &draft, const LineTemplate &line)
    {
        TemplateNumbers &numbers = m_numbers.emplace_back(draft.parts.size());
        for (std::size_t i = 0; i < draft.parts.size(); ++i) {
            const SlotPart &part = draft.parts[i];
            Contents &contents = m_contents[line.columns[i]];
            std::ranges::copy(part.values, std::back_inserter(contents.values));
            for (std::size_t row = 0; row < draft.lines.size(); ++row) {
                if (part.type.kind == ValueType::Kind::Time)
                    numbers[i].push_back(ticksOf(m_lines[draft.lines[row]].time, part.type.time));
                else if (part.type.isNumber())
                    numbers[i].push_back(part.type.number(part.values[row]));
                else
                    numbers[i].push_back(entryOf(part.values[row], contents));
            }
        }
    }

    static std::uint64_t ticksOf(Timestamp time, const TimeFormat &format)
    {
        return time.micros() / (format.decimals == 0 ? 1'000'000 : format.decimals == 3 ? 1000 : 1);
    }

    static std::uint64_t entryOf(std::string_view value, Contents &contents)
    {
        return contents.dictionary.try_emplace(value, contents.dictionary.size()).first->second;
    }

    std::span<const SampledLine> m_lines;
    std::size_t m_sqlBudget;
    TableDesign m_design;
    std::vector<Contents> m_contents;
    std::vector<TemplateNumbers> m_numbers;
};

} // namespace

std::string TableDesign::regexOf(const LineTemplate &line) const
{
    std::string regex = "(?s)^" + regexLiteral(line.constants.front());
    for (std::size_t i = 0; i < line.columns.size(); ++i) {
        regex +=
            '(' + columns[line.columns[i]].type.regex() + ')' + regexLiteral(line.constants[i + 1]);
    }
    return regex + '$';
}

std::string TableDesign::rebuild(const LineTemplate &line,
                                 const std::function<std::string(const Column &)> &textOf) const
{
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < line.constants.size(); ++i) {
        if (!line.constants[i].empty() || line.columns.empty())
            pieces.push_back(literal(line.constants[i]));
        if (i < line.columns.size())
            pieces.push_back(textOf(columns[line.columns[i]]));
    }
    return "concat(" + absl::StrJoin(pieces, ", ") + ')';
}

Result<TableDesign> designTable(std::span<const SampledLine> lines, std::size_t sqlBudget,
                                const Progress &progress)
{
    Drafter drafter(lines);
    RETURN_IF_ERROR(drafter.mine(progress));
    std::vector<GroupIndex> groups = groupsBySize(drafter.templates());
    groups.resize(std::min(groups.size(), MostTemplates));
    Designer designer(lines, drafter.marker(), sqlBudget);
    std::size_t done = 0;
    for (const GroupIndex group : groups) {
        RETURN_IF_ERROR(progress.report({done, lines.size()}));
        const std::uint64_t count = drafter.templates().group(group).tally.count;
        done += count;
        if (count * RarestTemplate >= lines.size())
            designer.add(drafter.draft(group));
    }
    return std::move(designer).finish(progress);
}

} // namespace thresher::clickhouse
