#pragma once

#include "query/viewcontext.h"

namespace thresher {

/// A column for one of a row's figures: `min`, `p50`, `p90`, `p99`, `max`, `mean` or `sum`. It is
/// null where the row has no number.
TableColumn numberColumn(const std::string &name, FieldType type,
                         const std::function<const NumberSummary &(Rank)> &numbersOf);

/// What the figures count: `ms`, `B` or null.
TableColumn unitColumn(std::function<FieldType(Rank)> typeOf);

/// Says `estimate` in the rows that have one, and is shown to people only if there is such a row.
TableColumn precisionColumn(Rank rowCount, const std::function<bool(Rank)> &isEstimate);

/// A TableColumn::sortKey that orders a field's values as their type does, with null last.
std::function<double(Rank)>
orderByValue(Rank rowCount, std::function<std::optional<std::string_view>(Rank)> valueOf);

/// The error for figures of a field that has no numbers.
Error notNumeric(const std::string &field, FieldType type);

/// `table`, with the percentiles of ViewSettings::measuredField if its rows are groups.
[[nodiscard]] Result<TablePointer> withMeasuredField(TablePointer table, ViewContext &context);

} // namespace thresher
