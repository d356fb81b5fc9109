#include "templates/loners.h"

#include "core/pipeline.h"
#include "shape/characters.h"
#include "shape/hash.h"
#include "templates/repeatfilter.h"
#include "templates/skeletons.h"
#include "templates/wording.h"

#include <numeric>

namespace thresher {
namespace {

/// Up to here, mining takes a few milliseconds.
constexpr std::size_t FewLoners = 4096;
/// About three words.
constexpr std::size_t BytesOfAnEnd = 24;
/// Four times what its two ends need, since a false repeat costs the mining of a shape.
constexpr std::size_t RoomPerShape = 8;
constexpr std::size_t LeastSample = 1024;
constexpr std::size_t MostLonersPerSample = 64;

/// How a shape starts and ends, as keys of a RepeatFilter.
struct Ends {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    bool areApart = false; ///< In a shorter shape, one word may reach into both.
    bool isLoner = false;
};

/// A quotation, a pair, a list or a path, or a description after a word such as `Started`.
bool mayHoldLongValues(std::string_view shape)
{
    const auto occurs = [shape](char mark) { return shape.find(mark) != shape.npos; };
    return std::ranges::any_of(std::string_view("\"'=[/"), occurs)
           || shape.find("\xFF\xFF") != shape.npos
           || (isAsciiCapital(shape[0]) && isWording(shape.substr(0, shape.find(' '))));
}

Ends endsOf(std::string_view shape)
{
    if (shape.size() <= 2 * BytesOfAnEnd)
        return {};
    return {RepeatFilter::keyOf(hashOf(shape.substr(0, BytesOfAnEnd))),
            RepeatFilter::keyOf(hashOf(shape.substr(shape.size() - BytesOfAnEnd))), true,
            !mayHoldLongValues(shape)};
}

Result<std::vector<Ends>> findLoners(const std::vector<Shape> &shapes, const Progress &progress)
{
    std::vector<Ends> ends;
    platform::resizeLarge(ends, shapes.size());
    const auto read = [&](std::size_t first, std::size_t end) {
        for (std::size_t shape = first; shape < end; ++shape)
            ends[shape] = endsOf(shapes[shape].text);
    };
    RETURN_IF_ERROR(runInChunks(ends.size(), progress, [&] { return ChunkWorker{read}; }));

    // A loop that does nothing else can wait for many places of the filter at once.
    RepeatFilter filter(RoomPerShape * ends.size());
    for (const Ends &own : ends) {
        if (own.areApart) {
            filter.add(own.start);
            filter.add(own.end);
        }
    }
    for (Ends &own : ends) {
        own.isLoner &= !filter.mayRepeat(own.start);
        own.isLoner &= !filter.mayRepeat(own.end);
    }
    return ends;
}

} // namespace

Result<std::optional<Loners>> Loners::of(const CensusPointer &census, const Progress &progress)
{
    const std::vector<Shape> &shapes = census->shapes;
    if (shapes.size() <= FewLoners || census->settings.mask != Mask::Values)
        return std::nullopt;
    ASSIGN_OR_RETURN(const std::vector<Ends> ends, findLoners(shapes, progress));
    const std::size_t count = std::ranges::count_if(ends, &Ends::isLoner);
    if (count <= std::max(FewLoners, shapes.size() / 2))
        return std::nullopt;

    // The sample goes by the text, so that the order of the lines does not matter.
    const auto stride =
        static_cast<std::uint32_t>(std::min(count / LeastSample, MostLonersPerSample));
    Loners loners;
    for (ShapeIndex shape = 0; shape < shapes.size(); ++shape) {
        if (!ends[shape].isLoner || ends[shape].start % stride == 0) {
            loners.m_places.push_back(shape);
            loners.m_isSample.push_back(ends[shape].isLoner);
        }
    }
    Census mined{.settings = census->settings, .idLimit = census->idLimit, .storage = census};
    platform::reserveLarge(mined.shapes, loners.m_places.size());
    for (const ShapeIndex place : loners.m_places)
        mined.shapes.push_back(shapes[place]);
    loners.m_whole = census;
    loners.m_worthMining = std::make_shared<const Census>(std::move(mined));
    return loners;
}

GroupingPointer Loners::complete(const Grouping &templates) const
{
    std::vector<std::uint32_t> groupOfShape(m_whole->shapes.size());
    std::iota(groupOfShape.begin(), groupOfShape.end(), 0);
    for (GroupIndex group = 0; group < templates.size(); ++group) {
        const std::span<const ShapeIndex> members = templates.members(group);
        std::uint32_t samples = 0;
        for (const ShapeIndex member : members) {
            groupOfShape[m_places[member]] = m_places[members.front()];
            samples += m_isSample[member] ? 1 : 0;
        }
        if (samples >= ValuesOfASlot)
            return {};
    }

    auto all = std::make_shared<Grouping>(m_whole, groupOfShape);
    for (GroupIndex group = 0; group < templates.size(); ++group) {
        const ShapeId first = m_worthMining->shapes[templates.members(group).front()].id;
        all->setPattern(*all->groupOf(first), templates.group(group).pattern);
    }
    return all;
}

} // namespace thresher
