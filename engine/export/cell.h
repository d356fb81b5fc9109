#pragma once

#include "format/event.h"

#include <span>
#include <string>
#include <variant>

namespace thresher {

/// A measured number. It is written with all its digits, where a plain `double` gets a few.
struct Figure {
    double number = 0;
    std::string_view unit; ///< `ms`, `B` or empty. Only the window shows it.
};

/// One value of a row. Text is UTF-8, and is only viewed: a writer is done with it on return.
/// `std::monostate`, a null Timestamp and Level::None are null. No cell depends on the locale.
using Cell = std::variant<std::monostate, std::uint64_t, double, std::string_view, Timestamp, Level,
                          std::span<const std::string_view>, std::span<const Field>, Figure>;

struct Column {
    /// What becomes of the column in a table that is too wide for the terminal.
    enum class Room {
        Always, ///< It stays.
        Main, ///< It takes the room that is left, and is shortened to it.
        IfSpare, ///< It is left out unless the main column has enough. Earlier ones come first.
    };

    std::string name;
    Room room = Room::Always;
    std::string shortName; ///< Its heading in such a table. Empty for the name itself.
};

/// Appends the cell as CSV and tables have it: nothing for null, and JSON for a list.
void appendText(std::string &text, const Cell &cell);

void appendJson(std::string &json, const Cell &cell);

bool isNumber(const Cell &cell);

} // namespace thresher
