#pragma once

#include "core/bytes.h"

#include <memory>

namespace thresher {

/// The bytes in a Zstandard file of one or more frames. Its errors do not name the file.
///
/// libarchive reads these too, but takes one that was packed with `--long=28` or more for damaged.
std::unique_ptr<ByteStream> zstdStream(std::unique_ptr<ByteStream> packed);

} // namespace thresher
