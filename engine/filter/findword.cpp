#include "filter/findword.h"

#include "core/text.h"

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "filter/findword.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace thresher::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

bool occursAt(std::string_view text, std::size_t at, std::string_view word)
{
    for (std::size_t index = 0; index < word.size(); ++index) {
        if (toAsciiLower(text[at + index]) != word[index])
            return false;
    }
    return true;
}

/// Finds the places where the word's first, middle and last bytes fit, a vector at a time, and
/// compares only there. Setting the case bit lets a few other bytes through too, which is harmless.
std::size_t findWord(std::string_view text, std::string_view word)
{
    // Events are short, so wider vectors would mostly not fit.
    const hn::CappedTag<std::uint8_t, 32> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::size_t places = text.size() - word.size() + 1;
    if (places < lanes) {
        for (std::size_t at = 0; at < places; ++at) {
            if (occursAt(text, at, word))
                return at;
        }
        return text.npos;
    }

    const auto *bytes = reinterpret_cast<const std::uint8_t *>(text.data());
    const auto caseBit = hn::Set(tag, 0x20);
    const auto fitsAt = [&](std::size_t start, std::size_t index) HWY_ATTR {
        return hn::Eq(hn::Or(hn::LoadU(tag, bytes + start + index), caseBit),
                      hn::Set(tag, static_cast<std::uint8_t>(word[index] | 0x20)));
    };
    for (std::size_t next = 0; next < places; next += lanes) {
        const std::size_t start = std::min(next, places - lanes);
        auto fits = hn::And(hn::And(fitsAt(start, 0), fitsAt(start, word.size() / 2)),
                            fitsAt(start, word.size() - 1));
        while (!hn::AllFalse(tag, fits)) {
            const auto lane = static_cast<std::size_t>(hn::FindFirstTrue(tag, fits));
            if (occursAt(text, start + lane, word))
                return start + lane;
            fits = hn::AndNot(hn::FirstN(tag, lane + 1), fits);
        }
    }
    return text.npos;
}

} // namespace thresher::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace thresher {

HWY_EXPORT(findWord);

std::size_t findInAnyCase(std::string_view text, std::string_view word)
{
    return text.size() < word.size() ? text.npos : HWY_DYNAMIC_DISPATCH(findWord)(text, word);
}

} // namespace thresher
#endif
