#pragma once

#include "syntax.h"

namespace thresher {

// Scripts that complete a program's commands, its options, and their values.

QString bashScript(const Syntax &program);
QString zshScript(const Syntax &program);
QString fishScript(const Syntax &program);

} // namespace thresher
