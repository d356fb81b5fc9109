#pragma once

#include "fields/fieldtype.h"

#include <span>
#include <vector>

namespace thresher::explaining {

/// A cause must account for this share of the focus, so a rarer value need not be counted.
constexpr double LeastShare = 0.02;
constexpr double FewestHits = 3;

/// Of the fields that the focus has, only so many are compared: the most widespread.
constexpr std::size_t MostFields = 100;

/// A longer value is a text of its own, and no condition that anyone would read.
constexpr std::size_t LongestValue = 200;

using Bin = std::uint8_t;
constexpr Bin MissingBin = 0;
constexpr Bin UnlistedBin = 1;
constexpr Bin FirstListedBin = 2;
constexpr Bin LastBin = 255;

/// One way to sort events into a few bins by a field. A numeric field has both kinds, since nothing
/// says whether 2000 is an amount or a code.
struct Feature {
    enum class Kind {
        Values, ///< FirstListedBin + i is for values[i].
        Ranges, ///< A number's bin is 1 more than the count of the edges below it.
    };

    std::string field;
    FieldType type = FieldType::Text;
    Kind kind = Kind::Values;
    std::uint64_t distinct = 0; ///< The field's values, listed or not.
    std::vector<std::string> values;
    std::vector<double> edges; ///< They ascend.

    std::size_t binCount() const { return FirstListedBin + values.size() + edges.size(); }
    /// With so few numbers, they are more likely codes than amounts.
    bool hasFewValues() const { return distinct <= 30; }
};

/// What is known of a field before it is turned into features.
struct FieldSurvey {
    struct Value {
        std::string text;
        std::uint64_t count = 0; ///< Inside the focus and outside.
    };

    std::string name;
    FieldType type = FieldType::Text;
    std::uint64_t count = 0;
    std::uint64_t distinct = 0;
    std::vector<Value> frequent; ///< Those with LeastShare of the focus.
    /// For a numeric type, evenly spaced quantiles from the least number to the greatest: at most
    /// MostQuantiles of the focus, and as many of all events.
    std::vector<double> focusQuantiles;
    std::vector<double> quantiles;
    double correlationWithTime = 0;
};

constexpr std::size_t MostQuantiles = 120;

/// Nothing for a field that only tells the time, as a timestamp or a counter does.
std::vector<Feature> featuresOf(const FieldSurvey &field);

/// 2 for 15,000 and for 0.25.
int significantDigits(double number);

} // namespace thresher::explaining
