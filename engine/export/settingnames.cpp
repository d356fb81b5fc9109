#include "export/settingnames.h"

#include <cmath>

namespace thresher {

QString spellThreshold(int threshold)
{
    return QString::number(static_cast<double>(threshold) / MaxThreshold);
}

Result<int> parseThreshold(const QString &text)
{
    bool isNumber = false;
    const double steps = QString(text).replace(u',', u'.').toDouble(&isNumber) * MaxThreshold;
    if (isNumber && steps >= 0 && steps <= MaxThreshold && std::abs(steps - qRound(steps)) < 1e-9)
        return qRound(steps);
    return usageError(
        Tr::tr("The threshold is a number from 0 to 1 in steps of 0.001, not \"%1\".").arg(text));
}

} // namespace thresher
