#pragma once

#include "format/layouts.h"
#include "format/structured/keys.h"

#include <map>

namespace thresher::parsing {

/// The layout of CSV, TSV and W3C extended logs.
struct Table {
    char delimiter = ',';
    std::vector<std::string> names;
    /// Those of `#Fields` lines further down, by their number: a server's settings can change.
    std::map<std::size_t, std::vector<std::string>> laterNames;
    std::vector<std::string> headerLines; ///< The titles, and the row of names.
    bool hasDirectives = false; ///< Lines that start with `#`, and `-` for an empty cell.
    std::optional<std::size_t> timeColumn; ///< One in which every row has a date.
    Keys keys;

    /// Names the cells that are not empty.
    void fill(std::span<const std::string_view> cells, Record &record) const;
};

std::optional<Table> inferTable(const Column &lines, Evidence evidence);

} // namespace thresher::parsing
