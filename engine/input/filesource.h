#pragma once

#include "input/bytesource.h"
#include "platform/platform.h"

namespace thresher {

/// A regular file, which stays readable after it has been renamed or removed.
SourcePointer fileSource(platform::File file, const QString &path);

/// A regular file that is opened anew for each read, for when there are too many to hold open.
/// Once its path names another file, it has no bytes.
SourcePointer reopeningFileSource(const QString &path, platform::FileIdentity identity);

/// A pipe or a device, with Access::Sequential.
SourcePointer pipeSource(platform::File pipe);

} // namespace thresher
