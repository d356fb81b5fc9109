#include "incidents/sign.h"

#include "core/text.h"
#include "statistics/bursts.h"

#include <QRegularExpression>

#include <cmath>

namespace thresher::detection {

namespace {

using statistics::Departure;
using statistics::sumOf;

constexpr std::size_t MostDurationFields = 40;
/// Each faint sign costs a search for its cause, so only the commonest fields get one.
constexpr std::size_t MostFaintFields = 3;
constexpr std::size_t MostBounds = 24;
/// In milliseconds. Nobody waits for less, and what is longer is an age or an uptime.
constexpr double LeastBound = 1;
constexpr double GreatestBound = 3'600'000;

/// A number with no unit is a duration by its name: `request_time=0.041`, `"latency":41`.
bool isDuration(const FieldColumn &column)
{
    static const QRegularExpression names(
        QStringLiteral("(?i)duration|latency|elapsed|took|taken|delay|^rtt?$|.[-_.]?time$"));
    return column.type() == FieldType::Duration
           || (isNumeric(column.type()) && column.type() != FieldType::Size
               && names.match(toQString(column.name())).hasMatch());
}

double eventCountOf(const FieldColumnPointer &column)
{
    double count = 0;
    for (const std::uint64_t each : column->counts())
        count += static_cast<double>(each);
    return count;
}

/// 1, 2, 5, 10 and so on, from well below the usual duration. Each is at least twice the
/// one before.
std::vector<double> boundsFor(const FieldColumn &column)
{
    std::vector<NumberCount> numbers;
    std::uint64_t total = 0;
    for (Code code = FirstValue; code < column.dictionary().codeLimit(); ++code) {
        if (const std::optional<double> number = column.numberOf(code); number > 0) {
            numbers.push_back({*number, column.counts()[code]});
            total += column.counts()[code];
        }
    }
    if (numbers.empty())
        return {};
    std::ranges::sort(numbers, {}, &NumberCount::number);
    std::uint64_t seen = 0;
    const auto quartile = std::ranges::find_if(
        numbers, [&](const NumberCount &each) { return 4 * (seen += each.count) >= total; });

    std::vector<double> bounds;
    for (int power = static_cast<int>(std::floor(std::log10(quartile->number / 2)));; ++power) {
        for (const int digit : {1, 2, 5}) {
            const double bound = QStringLiteral("%1e%2").arg(digit).arg(power).toDouble();
            if (bound >= numbers.back().number || bounds.size() == MostBounds)
                return bounds;
            bounds.push_back(bound);
        }
    }
}

/// For each bound, the events that took longer. Before those come all that have a duration.
std::vector<Counts> countSlower(const FieldColumn &column, const std::vector<double> &bounds,
                                const Activity &activity)
{
    std::vector<Counts> slower(bounds.size() + 1, Counts(activity.bucketCount()));
    std::vector<double *> countsOfCode(column.dictionary().codeLimit());
    for (Code code = FirstValue; code < countsOfCode.size(); ++code) {
        if (const std::optional<double> number = column.numberOf(code))
            countsOfCode[code] =
                slower[std::ranges::lower_bound(bounds, *number) - bounds.begin()].data();
    }
    column.forEach(activity.events(), [&](EventNumber event, Code code) {
        if (double *counts = countsOfCode[code])
            ++counts[activity.bucketOf(event)];
    });
    for (std::size_t step = bounds.size(); step > 0; --step) {
        std::ranges::transform(slower[step - 1], slower[step], slower[step - 1].begin(),
                               std::plus());
    }
    return slower;
}

/// Under load everything takes a little longer, and that multiplies the events past any bound. So
/// more must pass the bound than usually pass half of it.
bool hasDoubled(const Departure &burst, const Counts &pastHalf, const Counts &all)
{
    const double inside = sumOf(all, burst.span);
    const double usualShare =
        (sumOf(pastHalf) - sumOf(pastHalf, burst.span)) / (sumOf(all) - inside);
    return burst.hits > usualShare * inside;
}

/// Of those that overlap, it keeps the one whose bound best parts the slow from the usual.
std::vector<Sign> strongestOf(std::vector<Sign> signs, bool takesFaint)
{
    std::ranges::stable_sort(signs, std::greater(), [](const Sign &sign) {
        return std::pair(!sign.isFaint, sign.departure.surprise);
    });
    std::vector<Sign> kept;
    for (Sign &sign : signs) {
        const bool isKnown = std::ranges::any_of(
            kept, [&](const Sign &known) { return known.span().overlapWith(sign.span()) > 0; });
        if (!isKnown && (!sign.isFaint || std::exchange(takesFaint, false)))
            kept.push_back(std::move(sign));
    }
    return kept;
}

std::vector<Sign> signsOfField(const FieldColumn &column, const Activity &activity,
                               std::size_t fieldCount)
{
    const std::vector<double> bounds = boundsFor(column);
    const std::vector<Counts> slower = countSlower(column, bounds, activity);
    const Counts &all = slower.front();
    std::vector<Sign> signs;
    for (std::size_t step = 1; step < bounds.size(); ++step) {
        if (column.type() == FieldType::Duration
            && (bounds[step] < LeastBound || bounds[step] > GreatestBound))
            continue;
        for (const Departure &burst : findBursts(activity.seriesOf(slower[step + 1], all))) {
            if (!isFaintBurst(burst) || !hasDoubled(burst, slower[step], all))
                continue;
            const auto seriesCount = static_cast<double>(fieldCount * bounds.size());
            signs.push_back(
                {.kind = Incident::Kind::Slowness,
                 .departure = burst,
                 .part = Cause::Part{column.name(), Cause::Part::Test::Above, {}, bounds[step]},
                 .type = column.type(),
                 .exposure = all,
                 .isFaint = !isClear(burst, activity, seriesCount)});
        }
    }
    return signs;
}

} // namespace

Result<std::vector<Sign>> signsOfDurations(const Activity &activity, const Progress &progress)
{
    std::vector<std::pair<double, const FieldColumn *>> fields;
    for (const FieldColumnPointer &column : activity.columns()) {
        if (isDuration(*column))
            fields.emplace_back(eventCountOf(column), column.get());
    }
    std::ranges::stable_sort(fields, std::greater(), [](const auto &field) { return field.first; });
    fields.resize(std::min(fields.size(), MostDurationFields));

    std::vector<Sign> signs;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        RETURN_IF_ERROR(progress.report({}));
        std::ranges::move(strongestOf(signsOfField(*fields[index].second, activity, fields.size()),
                                      index < MostFaintFields),
                          std::back_inserter(signs));
    }
    return signs;
}

} // namespace thresher::detection
