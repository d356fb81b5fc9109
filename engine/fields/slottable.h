#pragma once

#include "core/progress.h"
#include "fields/slot.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {

/// The templates of a log's messages, with a field's name for each slot.
///
/// Slots of one name and type are one field. Where a name has several types, the commonest keeps
/// it, and the others get their type after it: `to` and `to_integer`.
///
/// The templates are mined without regard to outcomes. If all failures name one replica, a template
/// of the failures alone would have no slot just where it matters.
class SlotTable {
public:
    struct Template {
        std::vector<std::string_view> literals;
        std::vector<Slot> named;
        std::uint64_t events = 0;
    };

    /// `census` is of the messages of a whole log.
    [[nodiscard]] static Result<std::shared_ptr<const SlotTable>> mine(CensusPointer census,
                                                                       const Progress &progress);

    /// Null for a shape that the log did not have, or whose template has no slot.
    const Template *templateOf(std::string_view shape) const;

    /// Whether each shape of `earlier` has the same slots here.
    bool agreesWith(const SlotTable &earlier) const;

    /// Those that have a slot.
    const std::vector<Template> &templates() const { return m_templates; }

    const Census &census() const { return *m_census; }

private:
    void separateTypes();

    CensusPointer m_census;
    TextStore m_patterns;
    std::vector<Template> m_templates;
    absl::flat_hash_map<std::string_view, std::uint32_t> m_templateOfText;
};

} // namespace thresher
