#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace re2 {
class RE2;
}

namespace thresher::clickhouse {

/// A spelling of times that ClickHouse can both read and print. An offset after it is no part of
/// it.
struct TimeFormat {
    std::string layout; ///< As for formatDateTime(), with `%e` padded by a space.
    char point = '.';
    int decimals = 0;

    bool operator==(const TimeFormat &) const = default;

    std::string regex() const;
    /// Without the fraction, whose trailing zeros many programs leave out.
    std::string secondsRegex() const { return TimeFormat{layout}.regex(); }
    std::string sqlType() const;
    /// SQL for the first such time in the SQL `line`, with its fraction cut or padded to fit.
    std::string find(const std::string &line) const;
    /// SQL for the time that the SQL `text` spells, and the reverse.
    std::string parse(const std::string &text) const;
    std::string print(const std::string &time) const;
};

/// Finds the times in a service's lines, and puts a one-character mark in place of each. A mark is
/// a word to the miner, so a time is never cut into several slots.
class TimeMarker {
public:
    static constexpr std::size_t MarkSize = 3;

    /// Takes the formats that occur in some of `lines`.
    explicit TimeMarker(std::span<const std::string_view> lines);
    ~TimeMarker();

    /// The one that covers the most text comes first.
    const std::vector<TimeFormat> &formats() const { return m_formats; }

    std::string marked(std::string_view line) const;

    /// The format whose mark `text` starts with.
    const TimeFormat *formatAt(std::string_view text) const;

private:
    std::vector<TimeFormat> m_formats;
    std::unique_ptr<re2::RE2> m_anyTime;
};

} // namespace thresher::clickhouse
