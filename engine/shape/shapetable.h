#pragma once

#include "platform/compiler.h"
#include "shape/census.h"
#include "shape/hash.h"
#include "shape/textstore.h"

namespace thresher {

/// Gives each distinct shape an id, from 0 in order of arrival, at about 24 bytes each.
class ShapeIds {
public:
    /// What tells shapes apart. Any thread may work it out.
    static Fingerprint keyOf(std::string_view text, std::string_view by, Level level,
                             Outcome outcome)
    {
        return fingerprintOf(text, by).with(severityCode(level, outcome));
    }

    /// Starts to load what idOf() will read.
    Q_ALWAYS_INLINE void prepare(Fingerprint key) const
    {
        platform::prefetch(&m_slots[firstSlotOf(tagOf(key))]);
    }

    ShapeId idOf(Fingerprint key);
    std::size_t size() const { return m_checks.size(); }

private:
    /// A shape is known by 96 bits of its key: 32 here, and the others in m_checks.
    struct Slot {
        std::uint32_t tag = 0;
        ShapeId id = ShapeId::None;
    };

    static std::uint32_t tagOf(Fingerprint key) { return key.low >> 32; }

    /// It rises with the tag, so a larger table is filled from front to back.
    std::size_t firstSlotOf(std::uint32_t tag) const
    {
        return std::uint64_t{tag} * m_slots.size() >> 32;
    }
    std::size_t slotAfter(std::size_t slot) const { return (slot + 1) & (m_slots.size() - 1); }
    void grow();

    std::vector<Slot> m_slots = std::vector<Slot>(64);
    std::vector<std::uint64_t> m_checks; ///< By id.
};

/// Makes a census from shapes that were counted elsewhere, as by a database.
class ShapeTable {
public:
    /// Adds events that come after all those added so far. The texts are copied if they are needed.
    /// The events have one level, and `outcome` unless that level says worse.
    ShapeId add(std::string_view text, std::string_view by, const Tally &tally,
                Outcome outcome = Outcome::Routine);

    /// Indexed by id.
    const std::vector<Shape> &shapes() const { return m_shapes; }

    /// The shapes that have events, in order of id.
    Census census(const ShapeSettings &settings, const QString &byField = {}) const;

private:
    ShapeIds m_ids;
    std::vector<Shape> m_shapes;
    std::shared_ptr<TextStore> m_texts = std::make_shared<TextStore>();
};

} // namespace thresher
