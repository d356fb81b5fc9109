#include "cluster/signatures.h"

#include <bit>

// Highway includes this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cluster/signatures.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace thresher::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void appendCloseSignatures(std::span<const Signature> signatures, Signature probe, int allowed,
                           std::vector<std::uint32_t> &found)
{
    const hn::CappedTag<Signature, SignaturePadding> tag;
    const auto wanted = hn::Set(tag, probe);
    const auto tooMany = hn::Set(tag, static_cast<Signature>(allowed) + 1);
    for (std::size_t start = 0; start < signatures.size(); start += hn::Lanes(tag)) {
        const auto lacking = hn::AndNot(hn::LoadU(tag, signatures.data() + start), wanted);
        std::uint8_t close[sizeof(Signature)] = {};
        hn::StoreMaskBits(tag, hn::Lt(hn::PopulationCount(lacking), tooMany), close);
        for (unsigned bits = close[0]; bits != 0; bits &= bits - 1) {
            if (const std::size_t at = start + std::countr_zero(bits); at < signatures.size())
                found.push_back(static_cast<std::uint32_t>(at));
        }
    }
}

} // namespace thresher::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace thresher {

HWY_EXPORT(appendCloseSignatures);

void findSignatures(std::span<const Signature> signatures, Signature probe, int allowed,
                    std::vector<std::uint32_t> &found)
{
    found.clear();
    HWY_DYNAMIC_DISPATCH(appendCloseSignatures)(signatures, probe, allowed, found);
}

} // namespace thresher
#endif
