#pragma once

#include "query/viewcontext.h"

namespace thresher {

// The parts that the tables of clusters, templates and changes have in common.

/// A table of `rows` that has no columns yet.
Table groupTable(const GroupRowsPointer &rows, const ClusterSettings &settings);

TableColumn labelColumn(GroupRows::Kind kind, const ClusterColumns &names);
TableColumn countColumn(GroupRows::Kind kind, const ClusterColumns &names);

/// The label and the count, and then addDetailColumns().
void addGroupColumns(Table &table, const ClusterColumns &names);

/// From the share to the sample. Those that describe where and when the events were are only for
/// `placeAudience`.
void addDetailColumns(Table &table, int placeAudience);

/// The groups of `context`, the largest first, or their events if the settings ask for those.
[[nodiscard]] Result<TablePointer> tableBySize(ViewContext &context, GroupRows::Kind kind);

/// Null for the events that lack the group-by field.
Cell byCell(std::string_view value);

} // namespace thresher
