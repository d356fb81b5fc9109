#pragma once

#include "fields/dictionary.h"
#include "fields/histogram.h"

namespace thresher {

struct ValueCount {
    std::string value;
    std::uint64_t count = 0;
    bool isClipped = false; ///< The value is longer, and this is its start.

    bool operator==(const ValueCount &) const = default;
};

/// One field over some events.
struct FieldSummary {
    std::string name;
    FieldType type = FieldType::Text;
    std::uint64_t count = 0; ///< The events that have it.
    std::uint64_t strays = 0; ///< Those among them whose value does not fit the type.
    std::uint64_t distinct = 0;
    /// The first and the last by value, strays apart, as the log writes them. Clipped if long.
    std::string least;
    std::string greatest;
    std::vector<ValueCount> top; ///< The commonest first, and then by value.
    std::vector<ValueCount> rarest; ///< The rarest first. None is in `top`.
    /// The field has too many values to hold. Then `distinct` is an estimate, the counts of values
    /// are lower bounds, and `rarest` is drawn from a part of the values.
    bool isEstimate = false;

    // For a numeric type, in unitOf() it.
    NumberSummary numbers;
    std::vector<HistogramBin> histogram;

    bool operator==(const FieldSummary &) const = default;
};

/// How many values a summary lists.
struct Listing {
    std::size_t top = 10;
    std::size_t rarest = 5;
    std::size_t longestValue = 1024;

    static constexpr Listing everyValue() { return {SIZE_MAX, 0, SIZE_MAX}; }
    bool operator==(const Listing &) const = default;
};

/// The type of the values that occur. Here and below, `counts` has the events for each code.
FieldType typeOfValues(const Dictionary &dictionary, std::span<const std::uint64_t> counts);

FieldSummary summarize(std::string name, FieldType type, const Dictionary &dictionary,
                       std::span<const std::uint64_t> counts, const Listing &listing = {});

FieldSummary summarize(std::string name, const ValueCounter &values, const Listing &listing = {});

/// The order of a field's values: by number, address or time, with strays last and by their text.
bool precedes(FieldType type, const TypedValue &left, std::string_view leftText,
              const TypedValue &right, std::string_view rightText);

} // namespace thresher
