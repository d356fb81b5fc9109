#include "templates/miner.h"

#include "core/pipeline.h"
#include "core/progresspart.h"
#include "shape/hash.h"
#include "shape/masker.h"
#include "shape/wildcard.h"
#include "templates/freetext.h"
#include "templates/merging.h"
#include "templates/rebuilder.h"
#include "templates/routes.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace thresher {
namespace {

constexpr std::size_t ShapesPerReport = 512;

/// The text of each shape of a census under Mask::Values, with the names in its route masked.
class ValueShapes {
public:
    static Result<ValueShapes> of(const Census &census, const Progress &progress)
    {
        ValueShapes shapes;
        shapes.m_texts.reserve(census.shapes.size());
        ASSIGN_OR_RETURN(Masker masker, Masker::create({}));
        for (const Shape &shape : census.shapes) {
            if (shapes.m_texts.size() % ShapesPerReport == 0)
                RETURN_IF_ERROR(progress.report({shapes.m_texts.size(), census.shapes.size()}));
            shapes.m_texts.push_back(
                census.settings.mask == Mask::Values
                    ? shape.text
                    : shapes.m_storage.store(masker.shape(withNumbers(shape.text))));
        }
        for (const RoutedShape &routed : learnRoutes(shapes.m_texts))
            shapes.m_texts[routed.index] = shapes.m_storage.store(routed.text);
        return shapes;
    }

    std::string_view operator[](ShapeIndex shape) const { return m_texts[shape]; }

private:
    /// Unlike the sample, this stands for every event of the shape: what was masked is masked
    /// again.
    static std::string withNumbers(std::string_view shape)
    {
        std::string text;
        for (const char &c : shape)
            text += c == Wildcard ? "00" : std::string_view(&c, 1);
        return text;
    }

    std::vector<std::string_view> m_texts;
    TextStore m_storage;
};

Result<std::vector<Skeleton>> skeletonsOf(const Census &census, const ValueShapes &shapes,
                                          const Progress &progress)
{
    std::vector<Skeleton> skeletons(census.shapes.size());
    const auto split = [&](std::size_t first, std::size_t end) {
        std::vector<Term> terms;
        for (auto shape = static_cast<ShapeIndex>(first); shape < end; ++shape) {
            const auto [by, outcome] = census.partitionOf(census.shapes[shape]);
            skeletons[shape].partition = combine(hashOf(by), static_cast<Hash>(outcome));
            splitTerms(shapes[shape], terms);
            skeletons[shape].symbols.reserve(terms.size());
            for (const Term &term : terms)
                skeletons[shape].symbols.push_back(term.symbol);
        }
    };
    RETURN_IF_ERROR(runInChunks(skeletons.size(), progress, [&] { return ChunkWorker{split}; }));
    return skeletons;
}

/// Nothing would say where the first of two touching slots ends.
std::string withoutTouchingSlots(std::string pattern)
{
    const auto areSlots = [](char left, char right) { return left == Wildcard && right == left; };
    pattern.erase(std::unique(pattern.begin(), pattern.end(), areSlots), pattern.end());
    return pattern;
}

std::string templateOf(std::span<const ShapeIndex> members, const Skeletons &skeletons,
                       const ValueShapes &shapes)
{
    const std::string_view text = shapes[members.front()];
    const auto differs = [&](ShapeIndex member) { return shapes[member] != text; };
    // Often they differ only in their levels.
    if (std::ranges::none_of(members, differs))
        return withoutTouchingSlots(std::string(text));
    TemplateRebuilder rebuilder(skeletons[skeletons.coverOfShape()[members.front()]].symbols);
    for (const ShapeIndex member : members) {
        if (member == members.front() || differs(member))
            rebuilder.add(shapes[member]);
    }
    return withoutTouchingSlots(rebuilder.pattern());
}

Result<> writePatterns(Grouping &templates, const Skeletons &skeletons, const ValueShapes &shapes,
                       const Progress &progress)
{
    return runInChunks(templates.size(), progress, [&] {
        const auto written = std::make_shared<std::vector<std::pair<GroupIndex, std::string>>>();
        const auto write = [&, written](std::size_t first, std::size_t end) {
            for (auto group = static_cast<GroupIndex>(first); group < end; ++group)
                written->emplace_back(group,
                                      templateOf(templates.members(group), skeletons, shapes));
        };
        return ChunkWorker{write, [&, written] {
                               for (const auto &[group, pattern] : *written)
                                   templates.setPattern(group, pattern);
                               written->clear();
                               return Result<>();
                           }};
    });
}

/// Different skeletons can come out as the same text, where they differ only inside its slots.
GroupingPointer uniteEqualPatterns(GroupingPointer templates)
{
    const Census &census = *templates->census();
    absl::flat_hash_map<Fingerprint, GroupIndex, Fingerprint::Hash> firstOfText(templates->size());
    std::vector<GroupIndex> groupOfShape(census.shapes.size());
    for (GroupIndex group = 0; group < templates->size(); ++group) {
        const auto [by, outcome] =
            census.partitionOf(census.shapes[templates->members(group).front()]);
        const Fingerprint text = fingerprintOf(templates->group(group).pattern, by)
                                     .with(static_cast<std::uint64_t>(outcome));
        const GroupIndex first = firstOfText.try_emplace(text, group).first->second;
        for (const ShapeIndex member : templates->members(group))
            groupOfShape[member] = first;
    }
    if (firstOfText.size() == templates->size())
        return templates;

    auto united = std::make_shared<Grouping>(templates->census(), groupOfShape);
    for (GroupIndex group = 0; group < united->size(); ++group)
        united->setPattern(group,
                           templates->group(groupOfShape[united->members(group).front()]).pattern);
    return united;
}

Result<GroupingPointer> mineEveryShape(CensusPointer census, const Progress &progress)
{
    ASSIGN_OR_RETURN(const ValueShapes shapes, ValueShapes::of(*census, partOf(progress, 0, 5)));
    ASSIGN_OR_RETURN(std::vector<Skeleton> unmerged,
                     skeletonsOf(*census, shapes, partOf(progress, 5, 25)));
    Skeletons skeletons(std::move(unmerged), partOf(progress, 25, 85));
    RETURN_IF_ERROR(mergeSkeletons(skeletons));

    auto templates = std::make_shared<Grouping>(std::move(census), skeletons.coverOfShape());
    RETURN_IF_ERROR(writePatterns(*templates, skeletons, shapes, partOf(progress, 85, 100)));
    return uniteEqualPatterns(std::move(templates));
}

} // namespace

Result<GroupingPointer> mineTemplates(CensusPointer census, const Progress &progress)
{
    ASSIGN_OR_RETURN(const std::optional<FreeText> freeText,
                     FreeText::of(census, partOf(progress, 0, 5)));
    const Progress mining = partOf(progress, 5, 100);
    if (freeText) {
        ASSIGN_OR_RETURN(const GroupingPointer some,
                         mineEveryShape(freeText->worthMining(), mining));
        if (GroupingPointer all = freeText->complete(*some))
            return all;
    }
    return mineEveryShape(std::move(census), mining);
}

} // namespace thresher
