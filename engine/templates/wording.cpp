#include "templates/wording.h"

#include "shape/characters.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>

namespace thresher {
namespace {

constexpr std::string_view CommonWords =
    // Function words.
    "a after all already an and any are as at be been before but by can can't cannot could did do "
    "does for from has have if in into is it may must never no not now of off on only or out over "
    "should still than that the this to too under until via was were when while will with without "
    // States and outcomes.
    "active alive available bad broken busy complete critical dead debug done down empty err error "
    "errors exception failure fatal full good healthy high idle illegal inactive incomplete info "
    "invalid lost low new normal offline ok old online ready slow success successful successfully "
    "timeout unable unavailable unhealthy unknown unreachable up valid warn warning "
    // Actions.
    "abort accept acquire add allow begin bind cancel close commit connect create delete deny "
    "disable disconnect drop enable end enter exit fail finish flush found get got halt head hit "
    "init insert kill leave load lock login logout miss mount open options patch pause post put "
    "read receive reject release reload remove reset restart resume retry rollback run save select "
    "send sent set shutdown sleep start startup stop suspend unlock unmount update wait wake write "
    "written wrote";

constexpr std::size_t LongestCommonWord = 12;

bool isCommon(std::string_view lowerCase)
{
    static const auto words = [] {
        absl::flat_hash_set<std::string_view> set;
        for (std::size_t start = 0; start < CommonWords.size();) {
            const std::size_t end = std::min(CommonWords.find(' ', start), CommonWords.size());
            set.insert(CommonWords.substr(start, end - start));
            start = end + 1;
        }
        return set;
    }();
    return words.contains(lowerCase);
}

/// Shorter words with these endings are mostly names.
bool isParticiple(std::string_view word)
{
    const bool hasEnding = word.ends_with("ed") || word.ends_with("ing") || word.ends_with("ED")
                           || word.ends_with("ING");
    return hasEnding && word.size() > 4 && std::ranges::all_of(word, isAsciiLetter);
}

bool isMethodName(std::string_view word)
{
    return !isAsciiCapital(word.front()) && std::ranges::any_of(word, isAsciiCapital)
           && std::ranges::all_of(word, isAsciiLetter);
}

} // namespace

bool isWording(std::string_view word)
{
    return !word.empty() && (isParticiple(word) || isMethodName(word) || isCommonWord(word));
}

bool isCommonWord(std::string_view word)
{
    if (word.size() > LongestCommonWord)
        return false;
    char lowerCase[LongestCommonWord];
    std::ranges::transform(word, lowerCase, toAsciiLower);
    return isCommon({lowerCase, word.size()});
}

} // namespace thresher
