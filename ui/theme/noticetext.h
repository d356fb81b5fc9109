#pragma once

#include "core/notice.h"

namespace thresher {

/// A notice or an error in the window's words, where a cure names its control.
QString noticeText(Notice notice);

/// One line for each.
QString noticeText(const Notices &notices);

} // namespace thresher
