#include "core/text.h"
#include "query/ppl.h"

using namespace thresher;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto ppl = parsePpl(toQString({reinterpret_cast<const char *>(data), size}));
    const bool isSound = ppl ? !ppl->field.isEmpty() && ppl->cluster.threshold >= 0
                                   && ppl->cluster.threshold <= MaxThreshold
                             : !ppl.error().message.isEmpty();
    if (!isSound)
        std::abort();
    return 0;
}
