#include "fields/slottable.h"

#include "shape/characters.h"
#include "shape/shapetable.h"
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

/// A shape for each text, whatever its level and outcome.
CensusPointer censusOfTexts(const CensusPointer &census)
{
    const auto isPlain = [](const Shape &shape) {
        return shape.outcome == Outcome::Routine && shape.by.empty();
    };
    ShapeIds ids;
    std::vector<ShapeId> idOfText(census->shapes.size());
    std::ranges::transform(census->shapes, idOfText.begin(),
                           [&](const Shape &shape) { return ids.idOf(fingerprintOf(shape.text)); });
    if (ids.size() == idOfText.size() && std::ranges::all_of(census->shapes, isPlain))
        return census;

    Census texts{.settings = census->settings,
                 .idLimit = ids.size(),
                 .events = census->events,
                 .storage = census};
    texts.shapes.reserve(ids.size());
    for (auto id = idOfText.begin(); const Shape &shape : census->shapes) {
        if (indexOf(*id) == texts.shapes.size())
            texts.shapes.push_back({.id = *id, .text = shape.text});
        texts.shapes[indexOf(*id++)].tally.absorb(shape.tally);
    }
    return std::make_shared<const Census>(std::move(texts));
}

} // namespace

Result<std::shared_ptr<const SlotTable>> SlotTable::mine(CensusPointer census,
                                                         const Progress &progress)
{
    auto table = std::make_shared<SlotTable>();
    ASSIGN_OR_RETURN(const GroupingPointer mined, mineTemplates(censusOfTexts(census), progress));
    for (GroupIndex index = 0; index < mined->size(); ++index) {
        const Group group = mined->group(index);
        if (!holdsWildcard(group.pattern))
            continue;
        RETURN_IF_ERROR(progress.report({index, mined->size()}));
        for (const ShapeIndex member : mined->members(index))
            table->m_templateOfText.emplace(mined->census()->shapes[member].text,
                                            table->m_templates.size());
        table->m_templates.push_back({patternLiterals(table->m_patterns.store(group.pattern)),
                                      describeSlots(*mined, index), group.tally.count});
    }
    table->m_census = std::move(census);
    table->separateTypes();
    return table;
}

void SlotTable::separateTypes()
{
    absl::flat_hash_map<std::string, std::map<FieldType, std::uint64_t>> eventsOfName;
    for (const Template &each : m_templates) {
        for (const Slot &slot : each.named)
            eventsOfName[slot.name][familyOf(slot.type)] += each.events;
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
    const auto known = m_templateOfText.find(shape);
    return known == m_templateOfText.end() ? nullptr : &m_templates[known->second];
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
