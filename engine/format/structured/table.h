#pragma once

#include "format/layouts.h"
#include "format/structured/keys.h"

namespace thresher::parsing {

/// The layout of CSV, TSV, W3C extended logs and tables that blanks separate.
struct Table {
    char delimiter = ',';
    std::vector<std::string> names;
    std::string fieldsDirective; ///< The `#Fields` line that gave the names, if one did.
    std::vector<std::string> headerLines; ///< The titles, and the row of names.
    bool hasDirectives = false; ///< Lines that start with `#`.
    std::optional<std::size_t> timeColumn; ///< One in which every row has a date.
    std::uint8_t timeSpelling = 0; ///< Of those dates.
    Keys keys;

    /// Where a `#Fields` line in `bytes` gives other names, or NotFound.
    std::size_t findOtherFields(std::string_view bytes) const;

    /// Names the cells that are not empty.
    void fill(std::span<const std::string_view> cells, Record &record) const;
};

std::optional<Table> inferTable(const Column &lines, Evidence evidence);

} // namespace thresher::parsing
