#pragma once

#include "core/notice.h"

namespace thresher::test {

/// For describe(), so that a test can see which setting a notice about times offers.
inline QString settingName(Setting setting)
{
    switch (setting) {
    case Setting::Year:
        return QStringLiteral("[Year]");
    case Setting::DateOrder:
        return QStringLiteral("[DateOrder]");
    case Setting::TimeZone:
        return QStringLiteral("[TimeZone]");
    default:
        return {};
    }
}

} // namespace thresher::test
