#include "templates/freetext.h"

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
constexpr std::size_t FewSentences = 4096;
/// About three words.
constexpr std::size_t BytesOfAnEnd = 24;
constexpr std::size_t BytesOfALongShape = 3 * BytesOfAnEnd;
/// With fewer, a statement that varies in two places too often does so in both halves.
constexpr std::ptrdiff_t WordsOfASentence = 6;
constexpr std::size_t LeastSample = 1024;
constexpr std::size_t MostSentencesPerSample = 64;

/// How a shape starts and ends, as keys of a RepeatFilter.
struct Ends {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    bool areApart = false; ///< Otherwise the shape is too short to have two.
    bool isFree = false;
};

/// A quotation, a pair, a list or a path, or a description after a word such as `Started`.
bool mayHoldLongValues(std::string_view shape)
{
    const auto occurs = [shape](char mark) { return shape.find(mark) != shape.npos; };
    return std::ranges::any_of(std::string_view("\"'=[/"), occurs)
           || shape.find("\xFF\xFF") != shape.npos
           || (isAsciiCapital(shape[0]) && isWording(shape.substr(0, shape.find(' '))));
}

/// The ends of a short shape are its halves, so that one word is never in both.
Ends endsOf(std::string_view shape)
{
    std::string_view start = shape.substr(0, BytesOfAnEnd);
    std::string_view end = shape.substr(shape.size() - start.size());
    if (shape.size() < BytesOfALongShape) {
        const std::ptrdiff_t words = std::ranges::count(shape, ' ') + 1;
        std::size_t middle = 0;
        for (std::ptrdiff_t word = 0; word < words / 2; ++word)
            middle = shape.find(' ', middle) + 1;
        if (words >= WordsOfASentence) {
            start = start.substr(0, middle);
            end = shape.substr(std::max(middle, shape.size() - end.size()));
        } else if (shape.size() <= 2 * BytesOfAnEnd) {
            return {};
        }
    }
    return {RepeatFilter::keyOf(hashOf(start)), RepeatFilter::keyOf(hashOf(end)), true,
            !mayHoldLongValues(shape)};
}

Result<std::vector<Ends>> findFreeText(const std::vector<Shape> &shapes, const Progress &progress)
{
    std::vector<Ends> ends;
    platform::resizeLarge(ends, shapes.size());
    const auto read = [&](std::size_t first, std::size_t end) {
        for (std::size_t shape = first; shape < end; ++shape)
            ends[shape] = endsOf(shapes[shape].text);
    };
    RETURN_IF_ERROR(runInChunks(ends.size(), progress, [&] { return ChunkWorker{read}; }));

    // The first filter is small enough for the cache. The few keys that it cannot tell apart go
    // into a second, by their other bits.
    RepeatFilter coarse(2 * ends.size());
    for (const Ends &own : ends) {
        if (own.areApart) {
            coarse.add(own.start);
            coarse.add(own.end);
        }
    }
    RepeatFilter fine(2 * ends.size());
    const auto turned = [](std::uint32_t key) { return std::rotl(key, 16); };
    for (const Ends &own : ends) {
        for (const std::uint32_t key : {own.start, own.end}) {
            if (own.areApart && coarse.mayRepeat(key))
                fine.add(turned(key));
        }
    }
    for (Ends &own : ends) {
        for (const std::uint32_t key : {own.start, own.end})
            own.isFree &= !(coarse.mayRepeat(key) && fine.mayRepeat(turned(key)));
    }
    return ends;
}

} // namespace

Result<std::optional<FreeText>> FreeText::of(const CensusPointer &census, const Progress &progress)
{
    const std::vector<Shape> &shapes = census->shapes;
    if (shapes.size() <= FewSentences || census->settings.mask != Mask::Values)
        return std::nullopt;
    ASSIGN_OR_RETURN(const std::vector<Ends> ends, findFreeText(shapes, progress));
    const std::size_t count = std::ranges::count_if(ends, &Ends::isFree);
    if (count <= std::max(FewSentences, shapes.size() / 2))
        return std::nullopt;

    // The sample goes by the text, so that the order of the lines does not matter.
    const auto stride =
        static_cast<std::uint32_t>(std::min(count / LeastSample, MostSentencesPerSample));
    FreeText found;
    for (ShapeIndex shape = 0; shape < shapes.size(); ++shape) {
        if (!ends[shape].isFree || ends[shape].start % stride == 0) {
            found.m_places.push_back(shape);
            found.m_isSample.push_back(ends[shape].isFree);
        }
    }
    Census mined{.settings = census->settings, .idLimit = census->idLimit, .storage = census};
    platform::reserveLarge(mined.shapes, found.m_places.size());
    for (const ShapeIndex place : found.m_places)
        mined.shapes.push_back(shapes[place]);
    found.m_whole = census;
    found.m_worthMining = std::make_shared<const Census>(std::move(mined));
    return found;
}

GroupingPointer FreeText::complete(const Grouping &templates) const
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
