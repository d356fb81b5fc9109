#include "filter/choices.h"

#include "core/text.h"
#include "core/tr.h"

#include <re2/re2.h>

namespace thresher {

namespace {

std::string escapedForRegex(std::string_view text)
{
    return RE2::QuoteMeta({text.data(), text.size()});
}

/// The regex for `1-3` or `!ab`, which are the insides of brackets.
std::string regexOfSet(std::string_view set)
{
    const bool isInverted = set.size() > 1 && set.starts_with('!');
    std::string regex = isInverted ? "[^" : "[";
    for (std::size_t at = isInverted ? 1 : 0; at < set.size(); ++at) {
        // The dash of `[pool-1]` spans nothing.
        const bool isSpan = set[at] == '-' && at > 0 && at + 1 < set.size()
                            && isAsciiWordCharacter(set[at - 1])
                            && isAsciiWordCharacter(set[at + 1]) && set[at - 1] <= set[at + 1];
        regex += isSpan ? "-" : escapedForRegex(set.substr(at, 1));
    }
    return regex + ']';
}

/// Logs are full of brackets, so they also stand for themselves: `t[12]` fits `t1` and `t[12]`.
std::string regexOfGlob(std::string_view glob)
{
    std::string regex;
    for (std::size_t at = 0; at < glob.size(); ++at) {
        const std::size_t end = glob[at] == '[' ? glob.find_first_of("[]*?", at + 1) : glob.npos;
        if (end != glob.npos && glob[end] == ']' && end > at + 1) {
            const std::string_view set = glob.substr(at + 1, end - at - 1);
            regex += "(?:" + regexOfSet(set) + "|\\[" + escapedForRegex(set) + "\\])";
            at = end;
        } else if (glob[at] == '*') {
            regex += "\\C*"; // Unlike a dot, it also takes bytes that are not UTF-8.
        } else {
            regex += glob[at] == '?' ? "(?s:.)" : escapedForRegex(glob.substr(at, 1));
        }
    }
    return regex;
}

} // namespace

TermResult<FilterChoices> FilterChoices::compile(const FilterTerm &term)
{
    FilterChoices choices;
    std::string globs;
    for (const std::string &choice : term.choices) {
        if (choice == "*")
            choices.m_hasEverything = true;
        else if (const std::optional<AddressRange> range = parseAddressRange(choice))
            choices.m_ranges.push_back(*range);
        else if (choice.find_first_of("*?[") != choice.npos)
            globs += (globs.empty() ? "" : "|") + regexOfGlob(choice);
        choices.m_values.insert(choice);
    }
    if (!globs.empty()) {
        choices.m_globs = std::make_shared<RE2>(globs, RE2::Quiet);
        if (!choices.m_globs->ok())
            return termMistake(term.spelling, Tr::tr("The pattern is too long."));
    }
    return choices;
}

bool FilterChoices::has(std::string_view value) const
{
    if (m_hasEverything || m_values.contains(absl::string_view(value.data(), value.size())))
        return true;
    if (m_globs && RE2::FullMatch({value.data(), value.size()}, *m_globs))
        return true;
    const std::optional<Address> address =
        m_ranges.empty() ? std::nullopt : parsePeerAddress(value);
    return address && std::ranges::any_of(m_ranges, [&](const AddressRange &range) {
               return range.contains(*address);
           });
}

} // namespace thresher
