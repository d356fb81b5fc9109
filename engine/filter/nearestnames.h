#pragma once

#include <QStringList>

namespace thresher {

/// The few of `names` that someone who typed `typed` may have meant, the likeliest first: `route`
/// for `rout`, `k8s.pod` for `pod`, or `took_ms` for `took`. Empty if none is close.
QStringList nearestNames(const QString &typed, const QStringList &names);

} // namespace thresher
