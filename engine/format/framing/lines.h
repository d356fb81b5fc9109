#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace thresher::parsing {

struct Line {
    std::string_view text; ///< Valid UTF-8, without its line end, NULs and colour codes.
    std::uint32_t offset = 0; ///< In the bytes, after any hole of NULs.
    std::uint32_t end = 0; ///< In the bytes, after the line end.
    bool isUndecodable = false;
};

/// The character that ends the lines of a source: LF, unless it has only CR.
char inferLineEnd(std::string_view sample);

/// Cuts bytes into clean lines, and copies them only if some need cleaning.
class LineSplitter {
public:
    explicit LineSplitter(char lineEnd)
        : m_lineEnd(lineEnd)
    {
    }

    /// The lines, blank ones too, hold until the next call. They lie in order in one buffer, which
    /// is padded if `bytes` are.
    std::span<const Line> split(std::string_view bytes);

private:
    void clean();

    char m_lineEnd;
    std::vector<std::uint32_t> m_ends;
    std::vector<Line> m_lines;
    std::string m_cleaned;
};

/// Appends `text` without its NULs and terminal escape sequences.
void appendWithoutEscapes(std::string &out, std::string_view text);

/// Whether appendWithoutEscapes() would remove anything.
bool hasEscapes(std::string_view text);

} // namespace thresher::parsing
