#include "analysis/jointcensus.h"

#include "shape/constants.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {

JointCensus::JointCensus(CensusPointer baseline, CensusPointer current, Kind kind)
    : m_kind(kind)
    , m_sides{std::move(baseline), std::move(current)}
{
    Census joint;
    joint.settings = side(Side::Current)->settings;
    joint.byField = side(Side::Current)->byField;
    joint.storage = std::make_shared<const std::array<CensusPointer, 2>>(m_sides);

    absl::flat_hash_map<std::tuple<std::string_view, std::string_view, std::size_t>, ShapeId> ids;
    ids.reserve(std::max(m_sides[0]->shapes.size(), m_sides[1]->shapes.size()));
    for (std::size_t index = 0; index < m_sides.size(); ++index) {
        for (const Shape &shape : m_sides[index]->shapes) {
            const auto nextId = static_cast<ShapeId>(joint.shapes.size());
            const std::size_t severity = severityCode(shape.tally.level, shape.outcome);
            const ShapeId id =
                ids.try_emplace({shape.text, shape.by, severity}, nextId).first->second;
            if (id == nextId)
                joint.shapes.push_back({id, shape.outcome, shape.text, shape.by, {}, 0});
            Shape &both = joint.shapes[indexOf(id)];
            both.tally.absorb(shape.tally);
            both.varying = varyingValues(shape.text, both.tally.sample, shape.tally.sample,
                                         both.varying | shape.varying);
            m_jointIds[index].push_back(id);
        }
        joint.events += m_sides[index]->events;
        joint.withoutField += m_sides[index]->withoutField;
    }
    joint.idLimit = joint.shapes.size();
    m_census = std::make_shared<const Census>(std::move(joint));
}

} // namespace thresher
