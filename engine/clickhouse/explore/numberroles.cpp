#include "clickhouse/explore/numberroles.h"

#include "clickhouse/sql.h"
#include "shape/outcomes.h"

#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

namespace {

/// What a number can say, from mild to grave. A role is a set of these, and so is what a word would
/// say in every role. A row's rank is the highest that its numbers have in common with their roles.
enum Meaning : char { SomeWarnings = 1, Status4xx = 2, SomeFailures = 4, Status5xx = 8 };

/// With any meanings added, it is still printable.
constexpr char NoRole = '@';

int meaningsOf(KeyKind kind)
{
    if (kind == KeyKind::Status)
        return Status4xx | Status5xx;
    return kind == KeyKind::Warnings ? SomeWarnings : SomeFailures;
}

std::string rolesOfRow(const RowExpressions &row, const RolesByForm &roles)
{
    const auto form = [](std::string *list, const auto &entry) {
        *list += std::to_string(entry.first);
    };
    const auto letters = [](std::string *list, const auto &entry) {
        *list += literal(entry.second);
    };
    return absl::Substitute("transform($0, [$1], [$2], '')", row.formHash,
                            absl::StrJoin(roles, ",", form), absl::StrJoin(roles, ",", letters));
}

} // namespace

std::string numberRolesOf(std::string_view text)
{
    const TextOutcome outcome(text);
    std::string roles;
    for (const TextOutcome::DecidingNumber &number : outcome.decidingNumbers()) {
        roles.resize(number.ordinal + 1, NoRole);
        roles.back() = static_cast<char>(roles.back() | meaningsOf(number.kind));
    }
    return roles;
}

std::string hasNumberRoles(const RowExpressions &row, const RolesByForm &roles)
{
    return "notEmpty(" + rolesOfRow(row, roles) + ')';
}

std::string numberRank(const RowExpressions &row, const RolesByForm &roles)
{
    if (roles.empty())
        return "materialize(0)";
    const std::string numbers =
        absl::Substitute("extractAll($0, $1)", row.text, literal(R"(\w*[0-9]\w*)"));
    const std::string meanings =
        absl::Substitute("multiIf(match(thresher_word, '^(?:0x)?0+$$'), 0, "
                         "match(thresher_word, '^5[0-9][0-9]$$'), $0 + $1, "
                         "match(thresher_word, '^4[0-9][0-9]$$'), $0 + $2, $0)",
                         SomeWarnings | SomeFailures, int{Status5xx}, int{Status4xx});
    const std::string letters = absl::Substitute("arrayResize(extractAll($0, '.'), length($1))",
                                                 rolesOfRow(row, roles), numbers);
    return absl::Substitute("arrayReduce('max', arrayMap((thresher_word, thresher_role) -> "
                            "bitAnd(reinterpretAsUInt8(thresher_role), $0), $1, $2))",
                            meanings, numbers, letters);
}

} // namespace thresher::clickhouse
