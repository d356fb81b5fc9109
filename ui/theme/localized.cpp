#include "theme/localized.h"

#include "core/tr.h"

#include <QLocale>

#include <cmath>

namespace thresher {

namespace {

/// With one decimal, unless that would be a zero or a fourth digit.
QString shortNumber(double value)
{
    const bool isWhole = value >= 99.95 || qRound(value * 10) % 10 == 0;
    return QLocale().toString(value, 'f', isWhole ? 0 : 1);
}

QString percentText(double percent, int decimals)
{
    return Tr::tr("%1%", "percentage").arg(QLocale().toString(percent, 'f', decimals));
}

/// `whole` of the larger unit, followed by `part` of the smaller unless that is nothing.
QString twoUnits(const QString &larger, std::int64_t whole, const QString &smaller,
                 std::int64_t part)
{
    QString text = larger.arg(countText(whole));
    return part == 0 ? text : text + u' ' + smaller.arg(countText(part));
}

} // namespace

QString countText(std::uint64_t count)
{
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString shortCountText(std::uint64_t count)
{
    const auto value = static_cast<double>(count);
    if (count < 1000)
        return countText(count);
    if (count < 999'500)
        return Tr::tr("%1k", "thousands").arg(shortNumber(value / 1e3));
    if (count < 999'500'000)
        return Tr::tr("%1M", "millions").arg(shortNumber(value / 1e6));
    return Tr::tr("%1G", "thousands of millions").arg(shortNumber(value / 1e9));
}

QString shareText(double share)
{
    if (share <= 0 || share >= 1)
        return percentText(share * 100, 0);
    if (share < 0.001)
        return u'<' + percentText(0.1, 1);
    return share > 0.999 ? u'>' + percentText(99.9, 1) : percentText(share * 100, 1);
}

QString sizeText(std::uint64_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

QString durationText(std::chrono::microseconds duration)
{
    using namespace std::chrono_literals;
    if (duration < 0us)
        return QLocale().negativeSign() + durationText(-duration);

    const auto micros = static_cast<double>(duration.count());
    if (duration > 0us && duration < 1ms)
        return Tr::tr("%1 µs").arg(shortNumber(micros));
    if (duration > 0us && duration < 999'500us)
        return Tr::tr("%1 ms").arg(shortNumber(micros / 1e3));
    const QString seconds = Tr::tr("%1 s");
    if (duration < 1min)
        return seconds.arg(shortNumber(micros / 1e6));
    const QString minutes = Tr::tr("%1 min");
    if (duration < 1h)
        return twoUnits(minutes, duration / 1min, seconds, duration % 1min / 1s);
    const QString hours = Tr::tr("%1 h");
    if (duration < 24h)
        return twoUnits(hours, duration / 1h, minutes, duration % 1h / 1min);
    return twoUnits(Tr::tr("%1 d", "days"), duration / 24h, hours, duration % 24h / 1h);
}

QString timeText(Timestamp time, TimeDetail detail)
{
    constexpr qsizetype DateLength = 10;
    constexpr qsizetype ClockLength = 8;
    QString full = QString::fromStdString(time.toIso()).replace(u'T', u' ');
    switch (detail) {
    case TimeDetail::Date:
        return full.left(DateLength);
    case TimeDetail::Clock:
        return full.mid(DateLength + 1, ClockLength);
    case TimeDetail::DateAndClock:
        return full.left(DateLength + 1 + ClockLength);
    case TimeDetail::Full:
        break;
    }
    return full;
}

QString figureText(double number, std::string_view unit)
{
    // Up to here a double holds every whole number.
    constexpr double LargestExact = 9e15;
    const double micros = number * 1000;
    if (unit == "ms" && micros >= 1000 && micros < LargestExact)
        return durationText(std::chrono::microseconds(std::llround(micros)));
    if (unit == "ms" && number >= 0 && micros < 1000)
        return Tr::tr("%1 µs").arg(QLocale().toString(micros, 'g', 3));
    if (unit == "B" && number >= 0 && number < LargestExact)
        return sizeText(std::llround(number));
    if (number == std::round(number) && std::abs(number) < LargestExact)
        return QLocale().toString(std::llround(number));
    return QLocale().toString(number, 'g', 6);
}

} // namespace thresher
