#include "fields/slot.h"

#include "core/text.h"
#include "fields/slotname.h"
#include "templates/pattern.h"
#include "values/quantity.h"

#include <algorithm>
#include <unordered_map>

namespace thresher {
namespace {

constexpr std::size_t MostSamples = 32;

/// One in 17 ids of six hex digits has no letter, and shorter ids are uncommon.
constexpr std::size_t ShortestId = 6;

/// What the samples of one slot have in common.
struct SlotEvidence {
    TypeVote vote;
    bool areStatuses = true;
    bool arePaths = true;
    bool areLong = true;

    void add(std::string_view text)
    {
        const TypedValue value = readValue(text);
        vote.add(value);
        areStatuses &=
            value.type == FieldType::Integer && value.number >= 100 && value.number < 600;
        arePaths &= text.starts_with('/') || text.find("://") != std::string_view::npos;
        areLong &= text.size() >= ShortestId;
    }
};

/// Numbers the second and later uses of a name.
class UniqueNames {
public:
    std::string take(const std::string &base)
    {
        std::string name = base;
        int &uses = m_uses[name];
        if (uses++ == 0)
            return name;
        while (!m_uses.emplace(name = base + '_' + std::to_string(uses), 1).second)
            ++uses;
        return name;
    }

private:
    std::unordered_map<std::string, int> m_uses;
};

} // namespace

std::size_t lengthOfUnitIn(std::string_view following)
{
    const std::size_t start = following.starts_with(' ') ? 1 : 0;
    const auto end =
        std::find_if_not(following.begin() + start, following.end(), isAsciiWordCharacter);
    const bool isKey = end != following.end() && *end == '=';
    return canBeUnit({following.begin() + start, end}) && !isKey ? end - following.begin() : 0;
}

std::string_view Slot::withUnit(std::string_view value) const
{
    const bool isNumber = !value.empty() && isAsciiDigit(value.back());
    return {value.data(), value.size() + (isNumber ? unitLength : 0)};
}

std::vector<Slot> describeSlots(const Grouping &grouping, GroupIndex group)
{
    const std::vector<std::string_view> literals = patternLiterals(grouping.group(group).pattern);
    std::vector<Slot> described(literals.size() - 1);
    for (std::size_t index = 0; index < described.size(); ++index)
        described[index].unitLength = lengthOfUnitIn(literals[index + 1]);

    std::vector<SlotEvidence> evidence(described.size());
    const std::span<const ShapeIndex> members = grouping.members(group);
    std::vector<std::string_view> values;
    for (const ShapeIndex shape : members.first(std::min(members.size(), MostSamples))) {
        if (!splitValues(literals, grouping.census()->shapes[shape].tally.sample, values))
            continue;
        for (std::size_t index = 0; index < values.size(); ++index)
            evidence[index].add(described[index].withUnit(values[index]));
    }

    UniqueNames names;
    SlotSetting setting{.after = literals.front()};
    for (std::size_t index = 0; index < described.size(); ++index) {
        Slot &slot = described[index];
        slot.type = evidence[index].vote.winner();
        slot.mayBeId = slot.type == FieldType::Integer && evidence[index].areLong;
        if (unitOf(slot.type).empty())
            slot.unitLength = 0;
        setting = {.before = setting.after,
                   .after = literals[index + 1].substr(slot.unitLength),
                   .type = slot.type,
                   .isLast = index + 1 == described.size(),
                   .mayBeStatus = slot.type == FieldType::Integer && evidence[index].areStatuses,
                   .followsHost =
                       index > 0 && !isNumeric(setting.type) && setting.type != FieldType::Time,
                   .followsPath = index > 0 && evidence[index - 1].arePaths};
        slot.name = names.take(nameOfSlot(setting));
    }
    return described;
}

} // namespace thresher
