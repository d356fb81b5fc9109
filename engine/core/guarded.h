#pragma once

#include "core/result.h"
#include "core/tr.h"

#include <exception>

namespace thresher {

/// The Result of `step`, or what it threw as an error. We throw nothing ourselves, but libraries
/// do, and an exception that leaves a thread or `main` ends the program without a word.
template <typename Step>
auto guarded(const Step &step) -> decltype(step())
{
    try {
        return step();
    } catch (const std::bad_alloc &) {
        return failure(Tr::tr("Out of memory."));
    } catch (const std::exception &exception) {
        return failure(Tr::tr("Internal error: %1").arg(QString::fromUtf8(exception.what())));
    } catch (...) {
        return failure(Tr::tr("Internal error of an unknown kind."));
    }
}

} // namespace thresher
