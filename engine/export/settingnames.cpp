#include "export/settingnames.h"

#include "values/quantity.h"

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

QString spellClockOffset(std::chrono::microseconds offset)
{
    using namespace std::chrono_literals;
    constexpr std::pair<std::chrono::microseconds, const char *> units[] = {
        {1h, "h"}, {1min, "m"}, {1s, "s"}, {1ms, "ms"}, {1us, "us"}};
    if (offset == 0us)
        return {};
    const auto *unit =
        std::ranges::find_if(units, [=](const auto &entry) { return offset % entry.first == 0us; });
    return (offset > 0us ? "+" : "") + QString::number(offset / unit->first) + unit->second;
}

Result<std::chrono::microseconds> parseClockOffset(const QString &text)
{
    constexpr std::chrono::duration<double, std::nano> longest = std::chrono::years(100);
    const bool isNegative = text.startsWith(u'-');
    const std::string length = text.mid(isNegative || text.startsWith(u'+') ? 1 : 0).toStdString();
    const std::optional<Quantity> quantity = parseQuantity(length);
    if (!quantity || quantity->dimension != Dimension::Duration
        || !(std::abs(quantity->number) <= longest.count())) {
        return usageError(
            Tr::tr("\"%1\" is not a duration of up to 100 years, such as +90s or -1h30m.")
                .arg(text));
    }
    return std::chrono::microseconds(std::llround(quantity->number / 1000) * (isNegative ? -1 : 1));
}

} // namespace thresher
