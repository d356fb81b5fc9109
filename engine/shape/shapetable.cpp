#include "shape/shapetable.h"

#include "platform/largepages.h"
#include "shape/constants.h"

namespace thresher {

ShapeId ShapeIds::idOf(Fingerprint key)
{
    const std::uint32_t tag = tagOf(key);
    std::size_t slot = firstSlotOf(tag);
    for (; m_slots[slot].id != ShapeId::None; slot = slotAfter(slot)) {
        if (m_slots[slot].tag == tag && m_checks[indexOf(m_slots[slot].id)] == key.high)
            return m_slots[slot].id;
    }
    const auto id = static_cast<ShapeId>(m_checks.size());
    m_slots[slot] = {tag, id};
    m_checks.push_back(key.high);
    if (2 * m_checks.size() > m_slots.size())
        grow();
    return id;
}

void ShapeIds::grow()
{
    const std::vector<Slot> before = std::exchange(m_slots, {});
    platform::resizeLarge(m_slots, 2 * before.size());
    for (const Slot known : before) {
        if (known.id == ShapeId::None)
            continue;
        std::size_t slot = firstSlotOf(known.tag);
        while (m_slots[slot].id != ShapeId::None)
            slot = slotAfter(slot);
        m_slots[slot] = known;
    }
}

ShapeId ShapeTable::add(std::string_view text, std::string_view by, const Tally &tally,
                        Outcome outcome)
{
    outcome = std::max(outcome, outcomeOf(tally.level));
    const ShapeId id = m_ids.idOf(ShapeIds::keyOf(text, by, tally.level, outcome));
    if (indexOf(id) == m_shapes.size())
        m_shapes.push_back({id, outcome, m_texts->store(text), m_texts->store(by), {}});
    Shape &shape = m_shapes[indexOf(id)];
    const bool isFirst = shape.tally.count == 0;
    shape.tally.absorb(tally);
    if (isFirst)
        shape.tally.sample = m_texts->store(tally.sample);
    // The sample speaks for one event only.
    shape.varying = tally.count > 1 ? AllValues
                                    : varyingValues(shape.text, shape.tally.sample, tally.sample,
                                                    isFirst ? 0 : shape.varying);
    return id;
}

Census ShapeTable::census(const ShapeSettings &settings, const QString &byField) const
{
    Census census{.settings = settings, .byField = byField};
    for (const Shape &shape : m_shapes) {
        if (shape.tally.count > 0)
            census.shapes.push_back(shape);
        census.events += shape.tally.count;
    }
    census.idLimit = m_shapes.size();
    census.storage = m_texts;
    return census;
}

} // namespace thresher
