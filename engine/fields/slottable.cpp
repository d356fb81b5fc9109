#include "fields/slottable.h"

#include "templates/miner.h"
#include "templates/pattern.h"

#include <map>

namespace thresher {
namespace {

/// Types that a few samples cannot tell apart: the next value may have a fraction, or be a host's
/// name in the place of its address.
FieldType familyOf(FieldType type)
{
    if (type == FieldType::Decimal)
        return FieldType::Integer;
    return type == FieldType::Address ? FieldType::Text : type;
}

} // namespace

Result<std::shared_ptr<const SlotTable>> SlotTable::mine(const Census &census,
                                                         const Progress &progress)
{
    auto table = std::make_shared<SlotTable>();
    auto texts = std::make_shared<Census>(Census{.settings = census.settings,
                                                 .idLimit = census.idLimit,
                                                 .events = census.events,
                                                 .storage = census.storage});
    for (const Shape &shape : census.shapes) {
        const auto [entry, isNew] = table->m_shapeOfText.emplace(shape.text, texts->shapes.size());
        if (isNew)
            texts->shapes.push_back({.id = shape.id, .text = shape.text});
        texts->shapes[entry->second].tally.absorb(shape.tally);
    }
    ASSIGN_OR_RETURN(table->m_grouping, mineTemplates(std::move(texts), progress));

    const std::vector<Group> &groups = table->m_grouping->groups();
    for (GroupIndex group = 0; group < groups.size(); ++group) {
        RETURN_IF_ERROR(progress.report({group, groups.size()}));
        table->m_templates.push_back(
            {patternLiterals(groups[group].pattern), describeSlots(*table->m_grouping, group)});
    }
    table->separateTypes();
    return table;
}

void SlotTable::separateTypes()
{
    absl::flat_hash_map<std::string, std::map<FieldType, std::uint64_t>> eventsOfName;
    for (GroupIndex group = 0; group < m_templates.size(); ++group) {
        for (const Slot &slot : m_templates[group].named)
            eventsOfName[slot.name][familyOf(slot.type)] += m_grouping->groups()[group].tally.count;
    }
    for (Template &each : m_templates) {
        for (Slot &slot : each.named) {
            const auto &events = eventsOfName.at(slot.name);
            const FieldType commonest = std::ranges::max_element(events, {}, [](const auto &entry) {
                                            return entry.second;
                                        })->first;
            if (familyOf(slot.type) != commonest && !(slot.mayBeId && commonest == FieldType::Text))
                slot.name.append("_").append(fieldTypeName(familyOf(slot.type)));
        }
    }
}

const SlotTable::Template *SlotTable::templateOf(std::string_view shape) const
{
    const auto known = m_shapeOfText.find(shape);
    if (known == m_shapeOfText.end())
        return nullptr;
    const Template &found = m_templates[*m_grouping->groupOf(census().shapes[known->second].id)];
    return found.named.empty() ? nullptr : &found;
}

bool SlotTable::agreesWith(const SlotTable &earlier) const
{
    const auto isSameSlot = [](const Slot &left, const Slot &right) {
        return left.name == right.name && left.unitLength == right.unitLength;
    };
    return std::ranges::all_of(earlier.census().shapes, [&](const Shape &shape) {
        const Template *now = templateOf(shape.text);
        const Template *then = earlier.templateOf(shape.text);
        return now && then ? now->literals == then->literals
                                 && std::ranges::equal(now->named, then->named, isSameSlot)
                           : now == then;
    });
}

} // namespace thresher
