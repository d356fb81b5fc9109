#pragma once

#include "format/structured/keys.h"
#include "format/text/textarena.h"

#include <memory>

namespace thresher::parsing {

/// The deepest nesting of objects and arrays that a JSON record may have.
constexpr std::size_t MaxJsonDepth = 1024;

/// Flattens JSON objects into fields. Numbers keep their spelling, arrays stay JSON text, and nulls
/// are left out. It belongs to one thread.
class JsonFlattener {
public:
    /// Text that had to be unescaped or joined goes to `arena`.
    explicit JsonFlattener(TextArena &arena);
    ~JsonFlattener();

    /// Returns false if `text`, which must be padded, is not one JSON object within the limit.
    bool flatten(std::string_view text, Record &record);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

/// Follows the nesting of JSON text that may be broken, one character at a time.
class JsonNesting {
public:
    void feed(char c)
    {
        if (m_isEscaped)
            m_isEscaped = false;
        else if (c == '"')
            m_isInString = !m_isInString;
        else if (m_isInString)
            m_isEscaped = c == '\\';
        else if (c == '{' || c == '[')
            ++m_depth;
        else if ((c == '}' || c == ']') && m_depth > 0)
            --m_depth;
    }

    std::size_t depth() const { return m_depth; }
    bool isInString() const { return m_isInString; }

private:
    std::size_t m_depth = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

bool exceedsJsonDepth(std::string_view text);

/// The objects in `array`, which is JSON text. It is empty if the array has anything else.
std::vector<std::string_view> objectsIn(std::string_view array);

/// Where a second object starts in a line that has no line end between its records, or NotFound:
///     {"msg":"a"}{"msg":"b"}
std::size_t findNextObject(std::string_view line);

} // namespace thresher::parsing
