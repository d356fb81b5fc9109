#include "clickhouse/schema/draft.h"

#include "fields/slot.h"
#include "shape/characters.h"
#include "templates/pattern.h"

namespace thresher::clickhouse {

namespace {

using Kind = ValueType::Kind;

constexpr std::size_t LongestName = 32;
constexpr std::size_t ManyValues = 32;

std::vector<std::string_view> textsOf(std::span<const SampledLine> lines)
{
    std::vector<std::string_view> texts;
    for (const SampledLine &line : lines)
        texts.push_back(line.text);
    return texts;
}

std::string columnName(std::string_view slotName)
{
    std::string name;
    for (const char c : slotName.substr(0, LongestName)) {
        if (isAsciiWordCharacter(c))
            name += toAsciiLower(c);
        else if (isAscii(c))
            name += '_';
    }
    return name.empty() || !isAsciiLetter(name.front()) ? "value" + name : name;
}

/// A field is one value however it is worded, or each browser would make a template.
std::string withoutFields(const SampledLine &line)
{
    std::string text;
    std::size_t at = 0;
    for (const SampledLine::FieldPlace &field : line.fields) {
        text.append(line.text, at, field.offset - at).push_back(Wildcard);
        at = field.offset + field.size;
    }
    return text.append(line.text, at);
}

/// Renames the slots that are fields, going by their `values` in `line`.
void nameAfterFields(std::span<Slot> described, std::span<const std::string_view> values,
                     const SampledLine &line, const TimeMarker &marker)
{
    auto unused = line.fields.begin();
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        const auto field = std::find_if(unused, line.fields.end(), [&](const auto &place) {
            return marker.marked(line.text.substr(place.offset, place.size)) == values[slot];
        });
        if (field != line.fields.end()) {
            described[slot].name = field->name;
            unused = field + 1;
        }
    }
}

void addPart(Draft &draft, SlotPart part, std::string name)
{
    part.before.insert(0, std::exchange(draft.after, {}));
    if (part.before == ":" && !draft.parts.empty() && draft.parts.back().type.kind == Kind::Ipv4)
        name = "port";
    draft.parts.push_back(std::move(part));
    draft.names.push_back(std::move(name));
}

void addConstant(Draft &draft, std::string_view text, const TimeMarker &marker)
{
    while (!text.empty()) {
        const TimeFormat *format = marker.formatAt(text);
        if (format)
            addPart(draft, {.type = {Kind::Time, 0, *format}}, "time");
        else
            draft.after += text.front();
        text.remove_prefix(format ? TimeMarker::MarkSize : 1);
    }
}

/// For stack traces and the like, which are full of numbers that never change.
Draft withoutFixedValues(Draft draft, const TimeMarker &marker)
{
    Draft result{.lines = std::move(draft.lines)};
    for (std::size_t i = 0; i < draft.parts.size(); ++i) {
        SlotPart &part = draft.parts[i];
        if (part.type.kind != Kind::Time
            && std::ranges::adjacent_find(part.values, std::not_equal_to()) == part.values.end()) {
            result.after += part.before;
            addConstant(result, part.values.front(), marker);
        } else {
            addPart(result, std::move(part), draft.names[i]);
        }
    }
    result.after += draft.after;
    return result;
}

} // namespace

Drafter::Drafter(std::span<const SampledLine> lines)
    : m_lines(lines)
    , m_marker(textsOf(lines))
{
}

Result<> Drafter::mine(const Progress &progress)
{
    std::vector<std::string> wordings;
    for (const SampledLine &line : m_lines) {
        RETURN_IF_ERROR(progress.report({wordings.size(), m_lines.size()}));
        m_markedLines.push_back(m_marker.marked(line.text));
        wordings.push_back(m_marker.marked(withoutFields(line)));
    }
    ASSIGN_OR_RETURN(m_mined, mineLines(wordings, progress));
    return {};
}

Draft Drafter::draft(GroupIndex group) const
{
    const std::vector<std::string_view> constants =
        patternLiterals(templates().group(group).pattern);
    std::vector<Slot> described = describeSlots(templates(), group);

    Draft draft;
    std::vector<std::string_view> values;
    std::vector<std::vector<std::string_view>> valuesOfSlot(described.size());
    for (const std::size_t line : m_mined.linesOfGroup[group]) {
        if (!splitValues(constants, m_markedLines[line], values))
            continue;
        if (draft.lines.empty())
            nameAfterFields(described, values, m_lines[line], m_marker);
        draft.lines.push_back(line);
        for (std::size_t slot = 0; slot < values.size(); ++slot)
            valuesOfSlot[slot].push_back(values[slot]);
    }
    for (std::size_t slot = 0; slot < described.size() && !draft.lines.empty(); ++slot) {
        addConstant(draft, constants[slot], m_marker);
        SlotParts split = splitSlot(valuesOfSlot[slot], m_marker);
        for (SlotPart &part : split.parts)
            addPart(draft, std::move(part), columnName(described[slot].name));
        draft.after += split.after;
    }
    addConstant(draft, constants.back(), m_marker);
    if (draft.parts.size() > ManyValues && draft.lines.size() > 1)
        return withoutFixedValues(std::move(draft), m_marker);
    return draft;
}

} // namespace thresher::clickhouse
