#include "clickhouse/schema/timeformat.h"

#include "clickhouse/sql.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/substitute.h>
#include <re2/re2.h>

namespace thresher::clickhouse {

namespace {

constexpr std::size_t ProbedLines = 400;
constexpr std::size_t ProbedBytes = 2048;
constexpr std::size_t MostFormats = 16;

/// Marks are characters of Unicode's private use area, from U+E000.
constexpr std::string_view MarkPrefix = "\xEE\x80";
constexpr unsigned FirstMarkByte = 0x80;

constexpr std::array Layouts = {
    "%Y-%m-%d %H:%i:%S", "%Y-%m-%dT%H:%i:%S",    "%Y/%m/%d %H:%i:%S",    "%Y%m%d %H:%i:%S",
    "%d/%b/%Y:%H:%i:%S", "%d-%b-%Y %H:%i:%S",    "%d %b %Y %H:%i:%S",    "%d.%m.%Y %H:%i:%S",
    "%m/%d/%Y %H:%i:%S", "%d/%m/%Y %H:%i:%S",    "%y/%m/%d %H:%i:%S",    "%y%m%d %H%i%S",
    "%b %e %H:%i:%S",    "%a %b %e %H:%i:%S %Y", "%a %b %d %H:%i:%S %Y", "%b %d %H:%i:%S",
    "%m-%d %H:%i:%S",    "%m%d %H:%i:%S",        "%d %b %H:%i:%S",       "%Y-%m-%d_%H:%i:%S"};

std::string bounded(const std::string &regex)
{
    return R"((?:^|\D)(?:)" + regex + R"()(?:\D|$))";
}

std::size_t coveredBytes(const TimeFormat &format, std::span<const std::string_view> lines)
{
    const RE2 regex(bounded(format.regex()));
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < lines.size(); i += lines.size() / ProbedLines + 1) {
        const re2::StringPiece start(lines[i].data(), std::min(lines[i].size(), ProbedBytes));
        re2::StringPiece found;
        if (regex.Match(start, 0, start.size(), RE2::UNANCHORED, &found, 1))
            bytes += found.size();
    }
    return bytes;
}

std::vector<TimeFormat> findFormats(std::span<const std::string_view> lines)
{
    std::vector<std::pair<std::size_t, TimeFormat>> found;
    const auto occurs = [&](const TimeFormat &format) {
        const std::size_t bytes = coveredBytes(format, lines);
        if (bytes > 0)
            found.emplace_back(bytes, format);
        return bytes > 0;
    };
    for (const char *layout : Layouts) {
        if (!occurs({layout}))
            continue;
        for (const int decimals : {3, 6, 7, 9}) {
            occurs({layout, '.', decimals});
            occurs({layout, ',', decimals});
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto &entry) { return entry.first; });
    std::vector<TimeFormat> formats;
    for (std::size_t i = 0; i < std::min(found.size(), MostFormats); ++i)
        formats.push_back(found[i].second);
    return formats;
}

} // namespace

std::string TimeFormat::regex() const
{
    std::string regex = absl::StrReplaceAll(layout, {{"%Y", "(?:19|20)[0-9]{2}"},
                                                     {"%y", "[0-9]{2}"},
                                                     {"%m", "(?:0[1-9]|1[0-2])"},
                                                     {"%b", "[ADFJMNOS][aceopu][bcglnprtvy]"},
                                                     {"%a", "[FMSTW][aehoru][deintu]"},
                                                     {"%d", "[0-3][0-9]"},
                                                     {"%e", "[ 1-3][0-9]"},
                                                     {"%H", "[0-2][0-9]"},
                                                     {"%i", "[0-5][0-9]"},
                                                     {"%S", "[0-5][0-9]"},
                                                     {".", "[.]"}});
    if (decimals > 0)
        absl::SubstituteAndAppend(&regex, "[$0][0-9]{$1}", point, decimals);
    return regex;
}

std::string TimeFormat::sqlType() const
{
    return decimals == 0 ? "DateTime('UTC')" : absl::Substitute("DateTime64($0, 'UTC')", decimals);
}

std::string TimeFormat::find(const std::string &line) const
{
    std::string seconds = absl::Substitute("extract($0, $1)", line, literal(secondsRegex()));
    if (decimals == 0)
        return seconds;
    return absl::Substitute("concat($0, '.', left(concat(extract($1, $2), '000000000'), $3))",
                            seconds, line, literal(secondsRegex() + "[.,]?([0-9]*)"), decimals);
}

std::string TimeFormat::parse(const std::string &text) const
{
    std::string whole =
        decimals == 0 ? text : absl::Substitute("left($0, -$1)", text, decimals + 1);
    const bool hasYear = layout.find("%Y") != layout.npos || layout.find("%y") != layout.npos;
    if (!hasYear)
        whole = "concat(toString(toYear(now())), ' ', " + whole + ")";
    std::string seconds = absl::Substitute("parseDateTimeOrZero($0, $1, 'UTC')", whole,
                                           literal(hasYear ? layout : "%Y " + layout));
    if (decimals == 0)
        return seconds;
    return absl::Substitute(
        "toDateTime64OrZero(concat(toString($0), '.', right($1, $2)), $2, 'UTC')", seconds, text,
        decimals);
}

std::string TimeFormat::print(const std::string &time) const
{
    // Whether ClickHouse pads %e depends on its version and settings.
    std::string text = absl::Substitute("formatDateTime($0, $1)", time,
                                        literal(absl::StrReplaceAll(layout, {{"%e", "_%d"}})));
    if (layout.find("%e") != layout.npos)
        text = "replaceOne(replaceOne(" + text + ", '_0', ' '), '_', '')";
    if (decimals == 0)
        return text;
    return absl::Substitute("concat($0, '$1', right(toString($2), $3))", text, point, time,
                            decimals);
}

TimeMarker::TimeMarker(std::span<const std::string_view> lines)
    : m_formats(findFormats(lines))
    , m_anyTime(std::make_unique<RE2>(
          bounded(absl::StrJoin(m_formats, "|", [](std::string *regex, const TimeFormat &format) {
              *regex += '(' + format.regex() + ')';
          }))))
{
}

TimeMarker::~TimeMarker() = default;

std::string TimeMarker::marked(std::string_view line) const
{
    std::string result;
    std::array<re2::StringPiece, MostFormats + 1> groups;
    std::size_t at = 0;
    while (!m_formats.empty()
           && m_anyTime->Match({line.data(), line.size()}, at, line.size(), RE2::UNANCHORED,
                               groups.data(), static_cast<int>(m_formats.size()) + 1)) {
        std::size_t format = 0;
        while (groups[format + 1].empty())
            ++format;
        const re2::StringPiece time = groups[format + 1];
        result.append(line.data() + at, time.data()).append(MarkPrefix);
        result += static_cast<char>(FirstMarkByte + format);
        at = time.data() + time.size() - line.data();
    }
    return result.append(line.substr(at));
}

const TimeFormat *TimeMarker::formatAt(std::string_view text) const
{
    if (text.size() < MarkSize || !text.starts_with(MarkPrefix))
        return nullptr;
    const std::size_t format = static_cast<unsigned char>(text[MarkPrefix.size()]) - FirstMarkByte;
    return format < m_formats.size() ? &m_formats[format] : nullptr;
}

} // namespace thresher::clickhouse
