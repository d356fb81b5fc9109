#pragma once

#include <QtGlobal>

// The compiler extensions that Qt has no name for, as it has Q_ALWAYS_INLINE and Q_NEVER_INLINE.
// All but UInt128 are hints for speed, which a port to another compiler may define as nothing.

/// Before a function: every call in it is inlined.
#define THRESHER_FLATTEN [[gnu::flatten]]

/// Before a loop: it is unrolled `count` times.
#define THRESHER_UNROLL(count) THRESHER_PRAGMA(GCC unroll count)
#define THRESHER_PRAGMA(text) _Pragma(#text)

namespace thresher::platform {

using UInt128 = __uint128_t;

/// Starts to load `address` into the cache. GCC drops calls of a function that does nothing else,
/// so such a function must be Q_ALWAYS_INLINE too.
Q_ALWAYS_INLINE void prefetch(const void *address)
{
    __builtin_prefetch(address);
}

} // namespace thresher::platform
