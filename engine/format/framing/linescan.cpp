#include "format/framing/linescan.h"

#include <simdjson.h>

#include <array>
#include <bit>
#include <cstring>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "format/framing/linescan.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace thresher::parsing::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t ChunkSize = 64;
using Lanes = hn::CappedTag<std::int8_t, ChunkSize>;

/// A bit for each line end. `lowest` gets a lane below 1 for an escape, a NUL or a high bit, and
/// `returns` one for a carriage return.
HWY_INLINE std::uint64_t scanChunk(const char *chunk, char lineEnd, hn::Vec<Lanes> &lowest,
                                   hn::Mask<Lanes> &returns)
{
    const Lanes lanes;
    std::uint64_t ends = 0;
    for (std::size_t i = 0; i < ChunkSize; i += hn::Lanes(lanes)) {
        const auto bytes = hn::LoadU(lanes, reinterpret_cast<const std::int8_t *>(chunk) + i);
        lowest = hn::Min(lowest, hn::IfThenZeroElse(hn::Eq(bytes, hn::Set(lanes, 0x1B)), bytes));
        returns = hn::Or(returns, hn::Eq(bytes, hn::Set(lanes, '\r')));
        std::uint64_t bits = 0;
        hn::StoreMaskBits(lanes, hn::Eq(bytes, hn::Set(lanes, static_cast<std::int8_t>(lineEnd))),
                          reinterpret_cast<std::uint8_t *>(&bits));
        ends |= bits << i;
    }
    return ends;
}

LineScan scanChunks(std::string_view bytes, char lineEnd, std::vector<std::uint32_t> &ends)
{
    const Lanes lanes;
    auto lowest = hn::Set(lanes, 1);
    auto returns = hn::FirstN(lanes, 0);
    std::size_t count = 0;
    std::array<char, ChunkSize> last;
    for (std::size_t start = 0; start < bytes.size(); start += ChunkSize) {
        const char *chunk = bytes.data() + start;
        if (bytes.size() - start < ChunkSize) {
            last.fill(' ');
            std::memcpy(last.data(), chunk, bytes.size() - start);
            chunk = last.data();
        }
        if (ends.size() <= count + ChunkSize)
            ends.resize(2 * (count + ChunkSize));
        std::uint64_t bits = scanChunk(chunk, lineEnd, lowest, returns);
        // Whether a chunk has one end or none cannot be predicted, so that takes no branch.
        do {
            ends[count] = start + std::countr_zero(bits);
            count += bits != 0 ? 1 : 0;
            bits &= bits - 1;
        } while (bits != 0);
    }
    return {count, hn::AllTrue(lanes, hn::Gt(lowest, hn::Zero(lanes))),
            !hn::AllFalse(lanes, returns)};
}

HWY_INLINE hn::Mask<Lanes> equalTo(hn::Vec<Lanes> bytes, char c)
{
    return hn::Eq(bytes, hn::Set(Lanes(), static_cast<std::int8_t>(c)));
}

/// The record that has it may be quoted inside another.
bool hasJournalKey(std::string_view bytes)
{
    return bytes.find("MESSAGE\"") != bytes.npos || bytes.find("MESSAGE\\") != bytes.npos;
}

std::optional<std::uint32_t> skimChunks(std::string_view bytes, char lineEnd)
{
    const Lanes lanes;
    const auto *text = reinterpret_cast<const std::int8_t *>(bytes.data());
    auto codes = hn::FirstN(lanes, 0);
    auto journalMarks = codes;
    auto highBits = hn::Zero(lanes);
    std::size_t count = 0;
    const auto take = [&](hn::Vec<Lanes> own, hn::Vec<Lanes> next) HWY_ATTR {
        count += hn::CountTrue(lanes, equalTo(own, lineEnd));
        highBits = hn::Or(highBits, own);
        codes = hn::Or(hn::Or(codes, hn::And(equalTo(own, '\\'), equalTo(next, 'u'))),
                       hn::Or(equalTo(own, 0), equalTo(own, 0x1B)));
        journalMarks =
            hn::Or(journalMarks,
                   hn::And(equalTo(own, 'E'), hn::Or(equalTo(next, '"'), equalTo(next, '\\'))));
    };
    std::size_t at = 0;
    for (; at + hn::Lanes(lanes) <= bytes.size(); at += hn::Lanes(lanes))
        take(hn::LoadU(lanes, text + at), hn::LoadU(lanes, text + at + 1));
    take(hn::IfThenElse(hn::FirstN(lanes, bytes.size() - at), hn::LoadU(lanes, text + at),
                        hn::Set(lanes, ' ')),
         hn::LoadU(lanes, text + at + 1));

    const bool isAscii = hn::AllFalse(lanes, hn::Lt(highBits, hn::Zero(lanes)));
    if (!hn::AllFalse(lanes, codes) || (!hn::AllFalse(lanes, journalMarks) && hasJournalKey(bytes))
        || (!isAscii && !simdjson::validate_utf8(bytes.data(), bytes.size())))
        return {};
    return static_cast<std::uint32_t>(count);
}

} // namespace thresher::parsing::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace thresher::parsing {

HWY_EXPORT(scanChunks);
HWY_EXPORT(skimChunks);

LineScan scanLines(std::string_view bytes, char lineEnd, std::vector<std::uint32_t> &ends)
{
    return HWY_DYNAMIC_DISPATCH(scanChunks)(bytes, lineEnd, ends);
}

std::optional<std::uint32_t> skimLines(std::string_view bytes, char lineEnd)
{
    return HWY_DYNAMIC_DISPATCH(skimChunks)(bytes, lineEnd);
}

} // namespace thresher::parsing
#endif
