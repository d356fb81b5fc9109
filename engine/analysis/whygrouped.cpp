#include "analysis/whygrouped.h"

#include "shape/tokenizer.h"

#include <absl/container/flat_hash_map.h>

namespace thresher {
namespace {

using Tokens = std::vector<std::string_view>;

/// The tokens that have no partner in `others`: at the same position under Match::TermList, and
/// otherwise anywhere.
Tokens unmatched(const Tokens &tokens, const Tokens &others, Match match)
{
    Tokens differing;
    if (match == Match::TermList) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (at >= others.size() || tokens[at] != others[at])
                differing.push_back(tokens[at]);
        }
        return differing;
    }

    absl::flat_hash_map<std::string_view, int> partners;
    for (const std::string_view other : others)
        ++partners[other];
    for (const std::string_view token : tokens) {
        if (--partners[token] < 0)
            differing.push_back(token);
    }
    return differing;
}

/// `differing` are views into `text`, in order.
MarkedText mark(std::string_view text, const Tokens &differing)
{
    MarkedText pieces;
    const char *done = text.data();
    const auto addUpTo = [&](const char *end, bool differs) {
        if (end != done)
            pieces.push_back({std::string(std::exchange(done, end), end), differs});
    };
    for (const std::string_view token : differing) {
        addUpTo(token.data(), false);
        addUpTo(token.data() + token.size(), true);
    }
    addUpTo(text.data() + text.size(), false);
    return pieces;
}

void markDifferences(const Vectors &vectors, ShapeIndex shape, ShapeIndex first, WhyGrouped &why)
{
    const Census &census = *vectors.census();
    std::string buffer;
    std::string firstBuffer;
    const std::string_view text = vectors.texts().textOf(shape, buffer);
    const std::string_view firstText = vectors.texts().textOf(first, firstBuffer);

    const Tokenizer tokenizer(census.settings.delimiters);
    const Tokens tokens = tokenizer.tokens(text);
    const Tokens firstTokens = tokenizer.tokens(firstText);
    why.text = mark(text, unmatched(tokens, firstTokens, vectors.match()));
    why.firstText = mark(firstText, unmatched(firstTokens, tokens, vectors.match()));
}

std::optional<WhyGrouped::Neighbour> nearestOther(const Vectors &vectors, const Grouping &clusters,
                                                  VectorIndex vector, GroupIndex own)
{
    WhyGrouped::Neighbour nearest;
    for (GroupIndex group = 0; group < clusters.size(); ++group) {
        const bool isPastCap = clusters.group(group).label == 0;
        if (group == own || isPastCap)
            continue;
        const double similarity =
            vectors.similarity(vector, vectors.vectorOf(clusters.members(group).front()));
        if (similarity > nearest.similarity)
            nearest = {group, similarity};
    }
    return nearest.similarity > 0 ? std::optional(nearest) : std::nullopt;
}

} // namespace

std::optional<WhyGrouped> whyGrouped(const Vectors &vectors, const Grouping &clusters,
                                     ShapeId shape)
{
    const auto group = clusters.groupOf(shape);
    if (!group)
        return {};
    const auto members = clusters.members(*group);
    const ShapeIndex member = *std::ranges::find(
        members, shape, [&](ShapeIndex index) { return clusters.census()->shapes[index].id; });

    WhyGrouped why;
    why.group = *group;
    why.similarity =
        vectors.similarity(vectors.vectorOf(member), vectors.vectorOf(members.front()));
    why.isFirstShape = member == members.front();
    why.nearestOther = nearestOther(vectors, clusters, vectors.vectorOf(member), *group);
    markDifferences(vectors, member, members.front(), why);
    return why;
}

} // namespace thresher
