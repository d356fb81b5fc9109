#pragma once

#include "filter/term.h"
#include "values/address.h"

#include <absl/container/flat_hash_set.h>

#include <memory>

namespace re2 {
class RE2;
}

namespace thresher {

/// What follows the `~` of `pod~api-*,db` or `client~10.2.0.0/16`. Safe to use from several
/// threads.
class FilterChoices {
public:
    [[nodiscard]] static TermResult<FilterChoices> compile(const FilterTerm &term);

    /// Whether the whole of `value` fits one of them. The time is linear in its length.
    bool has(std::string_view value) const;

private:
    bool m_hasEverything = false;
    absl::flat_hash_set<std::string> m_values;
    std::vector<AddressRange> m_ranges;
    std::shared_ptr<const re2::RE2> m_globs;
};

} // namespace thresher
