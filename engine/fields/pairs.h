#pragma once

#include "format/structured/jsonrecord.h"

namespace thresher {

/// Finds the values in a message that name themselves: `key=value` pairs, and the members of JSON
/// objects. It belongs to one thread, and takes linear time.
///
///     login failed (user=bob, took=41 ms) {"http":{"status":401}}
class PairReader {
public:
    /// What it finds holds until the next call, and no longer than `message`.
    void read(std::string_view message);

    const std::vector<Field> &fields() const { return m_fields; }

    /// Whether `part`, a view into the message, overlaps a pair or an object.
    bool covers(std::string_view part) const;

private:
    std::size_t readPair(std::size_t equals);
    std::size_t readObject(std::size_t keyStart, std::string_view key, std::size_t brace);
    std::size_t endOfQuotation(std::size_t quote);
    std::size_t endOfBrackets(std::size_t opener);
    std::size_t endOfBareValue(std::size_t start) const;

    parsing::TextArena m_arena;
    parsing::JsonFlattener m_flattener{m_arena};
    parsing::Record m_record;
    std::string_view m_text;
    std::string m_unclosed; ///< The openers that were sought in vain, and need not be again.
    std::vector<Field> m_fields;
    std::vector<std::string_view> m_covered; ///< In order.
};

} // namespace thresher
