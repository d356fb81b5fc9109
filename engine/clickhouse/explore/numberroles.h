#pragma once

#include "clickhouse/explore/rowexpressions.h"

#include <map>

namespace thresher::clickhouse {

// A form hides the numbers that tell `0 failed` from `3 failed`, and status 200 from 503. Which of
// its numbers decide is read here, from one of its texts, and the servers then look at those.

/// A letter for each of the words with digits in `text`, up to the last that can change its
/// outcome. Empty if none can.
std::string numberRolesOf(std::string_view text);

/// The number roles of some forms, by RowExpressions::formHash.
using RolesByForm = std::map<std::uint64_t, std::string>;

/// SQL that holds for the rows of the forms in `roles`.
std::string hasNumberRoles(const RowExpressions &row, const RolesByForm &roles);

/// SQL for a small number. Two rows of one form that agree in it have the same outcome. It is 0 for
/// a form that is not in `roles`.
std::string numberRank(const RowExpressions &row, const RolesByForm &roles);

} // namespace thresher::clickhouse
