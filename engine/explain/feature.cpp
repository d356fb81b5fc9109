#include "explain/feature.h"

#include "core/text.h"

#include <QRegularExpression>

#include <cmath>

namespace thresher::explaining {

namespace {

/// A single step in a field gives at most 0.87, and a counter nearly 1.
constexpr double ClockCorrelation = 0.9;
/// Whole numbers of this size are ids, whose order means nothing.
constexpr double LeastLongId = 1e12;
constexpr int MostDigits = 15;

/// The few lines of one request share its id, and all fail together without that being a cause.
/// In a field of such ids, only a value that is far commoner than the others counts.
bool isPassingId(const FieldSurvey::Value &value, const FieldSurvey &field)
{
    const std::uint64_t mean = field.count / field.distinct;
    return field.distinct >= 100 && mean < 20 && value.count < 10 * mean;
}

bool canBeSpelled(const std::string &value)
{
    return value.size() <= LongestValue && toQString(value).toStdString() == value;
}

double roundedTo(int digits, double number)
{
    return QString::number(number, 'g', digits).toDouble();
}

/// The number with the fewest digits from `low` up to, but not including, `high`.
double roundestBetween(double low, double high)
{
    for (int digits = 1; digits < MostDigits; ++digits) {
        for (const double near : {low, (low + high) / 2}) {
            if (const double number = roundedTo(digits, near); number >= low && number < high)
                return number;
        }
    }
    return low;
}

/// An edge between each two quantiles, so they lie closest where the focus is.
std::vector<double> edgesOf(const FieldSurvey &field)
{
    std::vector<double> marks = field.quantiles;
    marks.insert(marks.end(), field.focusQuantiles.begin(), field.focusQuantiles.end());
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());

    std::vector<double> edges;
    for (std::size_t index = 1; index < marks.size(); ++index) {
        double low = marks[index - 1];
        double high = marks[index];
        // Close around the focus, so that a bound which holds for all of it takes in little else.
        if (high == field.focusQuantiles.front())
            low = std::max(low, high - std::abs(high) / 16);
        else if (low == field.focusQuantiles.back())
            high = std::min(high, low + std::abs(low) / 16);
        edges.push_back(low < high ? roundestBetween(low, high) : marks[index - 1]);
    }
    return edges;
}

/// Ids that were given out at about the same time lie close together, as in `pid>15400`.
bool hasOrder(const FieldSurvey &field)
{
    static const QRegularExpression idName(
        QStringLiteral("(?i:(^|[-_.])([ptug]?id|port))$|[a-z]I[dD]$"));
    if (field.focusQuantiles.empty() || field.distinct <= 2)
        return false;
    return field.type != FieldType::Integer
           || (field.quantiles.back() < LeastLongId
               && !idName.match(toQString(field.name)).hasMatch());
}

} // namespace

std::vector<Feature> featuresOf(const FieldSurvey &field)
{
    if (field.count == 0 || field.type == FieldType::Time
        || std::abs(field.correlationWithTime) >= ClockCorrelation)
        return {};
    std::vector<Feature> features{{field.name, field.type, Feature::Kind::Values, field.distinct}};
    for (const FieldSurvey::Value &value : field.frequent) {
        if (!isPassingId(value, field) && canBeSpelled(value.text))
            features.front().values.push_back(value.text);
    }
    std::ranges::sort(features.front().values);
    if (hasOrder(field)) {
        features.push_back(
            {field.name, field.type, Feature::Kind::Ranges, field.distinct, {}, edgesOf(field)});
    }
    return features;
}

int significantDigits(double number)
{
    int digits = 1;
    while (digits < MostDigits && roundedTo(digits, number) != number)
        ++digits;
    return digits;
}

} // namespace thresher::explaining
