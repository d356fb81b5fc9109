#pragma once

#include "input/content.h"
#include "input/input.h"
#include "input/unpackbudget.h"

namespace thresher {

/// A file on its way to being an Input, which may still be packed.
struct Layer {
    Input input;
    Access access = Access::Random; ///< What its bytes allow.
    bool isPiped = false;
    bool isUnpacked = false; ///< Its name is that of the packed file that it came out of.
    std::optional<Content> knownContent; ///< If it takes no look at the bytes to tell.
    int depth = 0; ///< How many layers have been taken off.
    std::shared_ptr<UnpackBudget> budget = std::make_shared<UnpackBudget>();
};

/// The logs in `layer`, as openInputs() gives those of a file with Access::Random.
[[nodiscard]] Result<OpenedInputs> openLayer(const Layer &layer, const Progress &progress);

/// What `packed` holds, whose `content` is some compression. It is unpacked as it is read.
Layer decompressed(const Layer &packed, Content content);

/// As decompressed() for an archive, whose blocks are unpacked one by one as `access` needs them,
/// and which offers its summary. Empty for a small archive, a damaged one, or one in a pipe.
std::optional<Layer> indexed(const Layer &packed, Access access);

struct Members {
    std::vector<Layer> readable;
    Notices failures; ///< Why others are missing, or some of these are cut short.
};

/// The regular files in a zip or tar file, which are unpacked into one spool. It is an error if
/// there is damage and nothing of any member could be read.
[[nodiscard]] Result<Members> extractMembers(const Layer &container, const Progress &progress);

} // namespace thresher
