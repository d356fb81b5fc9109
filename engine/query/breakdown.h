#pragma once

#include "sources/eventsource.h"

namespace thresher {

// What a person who browses the fields of some events asks. `selection` is of `source`, and its
// events may have been narrowed further. Neither call is for the GUI thread.

/// Each field with its few commonest values. A log's fields have the same order under every filter:
/// the most widespread first, then as they appear in its events, and those that never vary last.
[[nodiscard]] Result<FieldCatalogue>
surveyFields(const EventSource &source, const Selection &selection, const Progress &progress = {});

/// Whether a field's numbers measure something, and are not a few codes such as 200 and 404.
bool isQuantity(const FieldSummary &field);

/// The search for the numbers in the bins of a histogram from `first` to `last`. It has no bound
/// at an end of the histogram, so that it keeps a tail as the log grows. Empty for all the bins.
QString searchForBins(const FieldSummary &field, std::size_t first, std::size_t last);

struct BreakdownRequest {
    /// Which values come first.
    enum class Order { Events, Errors, P99 };

    /// So many of the commonest values compete for the highest p99.
    static constexpr std::size_t MostMeasuredValues = 1000;

    std::string field;
    std::string measured; ///< A numeric field. Empty for the log's most widespread duration.
    Order order = Order::Events;
    std::size_t listed = 20;

    bool operator==(const BreakdownRequest &) const = default;
};

/// The values of one field, each with its errors and the figures of another field. A source that
/// cannot list its events gives only the counts.
struct Breakdown {
    struct Row {
        ValueCount value;
        std::uint64_t errors = 0; ///< The events of the level error or fatal.
        NumberSummary numbers;
    };

    FieldSummary field;
    std::uint64_t events = 0; ///< With the field or not.
    std::uint64_t errors = 0; ///< Among those with the field.
    std::string measured; ///< Empty if the rows have no numbers.
    FieldType measuredType = FieldType::Text;

    /// As requested, unless there are no errors or numbers to go by.
    BreakdownRequest::Order order = BreakdownRequest::Order::Events;
    std::vector<Row> first;
    std::vector<Row> rarest; ///< None of them is in `first`.
};

[[nodiscard]] Result<Breakdown> breakDown(const EventSource &source, const Selection &selection,
                                          const BreakdownRequest &request,
                                          const Progress &progress = {});

} // namespace thresher
