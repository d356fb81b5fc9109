#include "analysis/mute.h"

#include "core/outcomewords.h"
#include "core/text.h"
#include "log/slices.h"
#include "shape/masker.h"
#include "shape/wildcard.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace thresher {
namespace {

constexpr auto NotFound = std::string_view::npos;

/// Whether `word` is `pattern` with any text for each Wildcard.
bool wordFits(std::string_view pattern, std::string_view word)
{
    std::size_t wildcard = pattern.find(Wildcard);
    if (wildcard == NotFound)
        return word == pattern;
    if (!word.starts_with(pattern.substr(0, wildcard)))
        return false;
    word.remove_prefix(wildcard);
    pattern.remove_prefix(wildcard + 1);
    while ((wildcard = pattern.find(Wildcard)) != NotFound) {
        const std::size_t found = word.find(pattern.substr(0, wildcard));
        if (found == NotFound)
            return false;
        word.remove_prefix(found + wildcard);
        pattern.remove_prefix(wildcard + 1);
    }
    return word.ends_with(pattern);
}

/// Removes the next word from `text`. It is empty at the end.
std::string_view takeWord(std::string_view &text)
{
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; };
    const auto start = std::find_if_not(text.begin(), text.end(), isSpace);
    const auto end = std::find_if(start, text.end(), isSpace);
    text = {end, text.end()};
    return {start, end};
}

bool fits(std::string_view pattern, std::string_view text)
{
    while (true) {
        const std::string_view wanted = takeWord(pattern);
        const std::string_view word = takeWord(text);
        if (wanted.empty() || word.empty())
            return wanted.empty() && word.empty();
        if (!wordFits(wanted, word))
            return false;
    }
}

/// A pattern that is mostly wildcards would hide unrelated events in a later log.
bool isMostlyWording(std::string_view pattern)
{
    int balance = 0;
    for (auto word = takeWord(pattern); !word.empty(); word = takeWord(pattern)) {
        const bool hasWording = std::ranges::any_of(word, [](char c) {
            return isAsciiLetter(c) || (c != Wildcard && static_cast<unsigned char>(c) > 0x7F);
        });
        balance += hasWording ? 1 : -1;
    }
    return balance > 0;
}

/// `payment failed: <*>` must not come to hide `payment failed: OutOfMemoryError`. A mute that
/// covers every outcome is from a release that knew none, and hides what it always hid.
bool patternCovers(const Mute &mute, std::string_view text)
{
    const auto namesOtherFailure = [&](std::string_view word) {
        return senseOf(word) != Sense::None && mute.pattern.find(word) == std::string::npos;
    };
    return fits(mute.pattern, text)
           && (mute.outcomes.all() || std::ranges::none_of(partsOfName(text), namesOtherFailure));
}

/// Tells which shapes of one census some mutes cover.
class Coverage {
public:
    Coverage(const Census &census, const MuteList &mutes)
    {
        for (const Mute &mute : mutes) {
            if (!mute.byField.isEmpty() && mute.byField != census.byField)
                continue;
            if (mute.coversPattern)
                m_withPattern.push_back(&mute);
            for (const std::string &shape : mute.shapes)
                m_ofShape[std::string_view(shape)].push_back(&mute);
        }
        // Most mutes are made under the default settings, and should hold under others too.
        if (census.settings != ShapeSettings())
            m_defaultMasker = *Masker::create({});
    }

    bool covers(const Shape &shape)
    {
        return coversText(shape.text, shape)
               || (m_defaultMasker
                   && coversText(m_defaultMasker->shape(shape.tally.sample), shape));
    }

private:
    bool coversText(std::string_view text, const Shape &shape) const
    {
        const auto applies = [&](const Mute *mute) {
            return (mute->byField.isEmpty() || mute->by == shape.by)
                   && mute->outcomes[static_cast<std::size_t>(shape.outcome)]
                   && shape.tally.level <= mute->upToLevel;
        };
        const auto found = m_ofShape.find(text);
        if (found != m_ofShape.end() && std::ranges::any_of(found->second, applies))
            return true;
        return std::ranges::any_of(m_withPattern, [&](const Mute *mute) {
            return applies(mute) && patternCovers(*mute, text);
        });
    }

    std::vector<const Mute *> m_withPattern;
    absl::flat_hash_map<std::string_view, std::vector<const Mute *>> m_ofShape;
    std::optional<Masker> m_defaultMasker;
};

bool coversOtherGroups(const Mute &mute, const Grouping &grouping, GroupIndex group)
{
    const MuteList mutes = {mute};
    Coverage coverage(*grouping.census(), mutes);
    return std::ranges::any_of(grouping.census()->shapes, [&](const Shape &shape) {
        return coverage.covers(shape) && grouping.groupOf(shape.id) != group;
    });
}

} // namespace

Mute muteOf(const Grouping &grouping, GroupIndex group)
{
    const Census &census = *grouping.census();
    const Group row = grouping.group(group);
    // A value that happens to be constant in this log may be another in the next.
    Mute mute{.pattern = std::string(row.maskedPattern),
              .coversPattern = true,
              .byField = census.byField,
              .by = std::string(row.by),
              .outcomes = {},
              .upToLevel = std::max(row.tally.level, Level::Info)};
    for (const ShapeIndex member : grouping.members(group))
        mute.outcomes.set(static_cast<std::size_t>(census.shapes[member].outcome));
    mute.coversPattern = isMostlyWording(mute.pattern) && !coversOtherGroups(mute, grouping, group);

    absl::flat_hash_set<std::string_view> listed;
    for (const ShapeIndex member : grouping.members(group)) {
        const std::string_view text = census.shapes[member].text;
        if ((!mute.coversPattern || !patternCovers(mute, text)) && listed.insert(text).second)
            mute.shapes.emplace_back(text);
    }
    return mute;
}

MutedCensus applyMutes(const CensusPointer &census, const MuteList &muted, const MuteList &only)
{
    MutedCensus result{census, 0, std::vector<bool>(census->idLimit)};
    if (muted.empty() && only.empty())
        return result;

    Coverage unwanted(*census, muted);
    Coverage wanted(*census, only);
    Census shown = *census;
    std::erase_if(shown.shapes, [&](const Shape &shape) {
        const bool isHidden = unwanted.covers(shape) || (!only.empty() && !wanted.covers(shape));
        result.isHidden[indexOf(shape.id)] = isHidden;
        if (isHidden) {
            result.hiddenEvents += shape.tally.count;
            result.worstHidden = std::max(result.worstHidden, shape.tally.level);
        }
        return isHidden;
    });
    shown.events -= result.hiddenEvents;
    if (result.hiddenEvents > 0)
        result.census = std::make_shared<const Census>(std::move(shown));
    return result;
}

EventSet unmutedEvents(const Log &log, const EventSet &within, const MutedCensus &muted)
{
    if (muted.hiddenEvents == 0)
        return within;
    const auto accepts = [&](std::uint64_t shape) {
        return shape >= muted.isHidden.size() || !muted.isHidden[shape];
    };
    return selectByColumn(log, within, EventIndex::ShapeColumn, accepts).value();
}

} // namespace thresher
