#pragma once

#include "format/text/textview.h"

#include <span>

namespace thresher::parsing {

/// Walks over the numbers, names and punctuation that dates and clocks are written in.
class TimeCursor {
protected:
    explicit TimeCursor(std::string_view text)
        : m_text(text)
    {
    }

    char peek() const { return charAt(m_text, m_at); }
    std::size_t digitsAhead() const { return endOfRun(m_text, m_at, isAsciiDigit) - m_at; }

    bool skip(char c)
    {
        const bool isThere = peek() == c;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    bool skipAny(std::initializer_list<std::string_view> texts)
    {
        const auto *found = std::ranges::find_if(texts, [this](std::string_view text) {
            return textFrom(m_text, m_at).starts_with(text);
        });
        m_at += found == texts.end() ? 0 : found->size();
        return found != texts.end();
    }

    void skipSpaces() { m_at = endOfRun(m_text, m_at, isBlank); }

    int take(std::size_t digits)
    {
        m_at += digits;
        return static_cast<int>(valueOfDigits(m_text.substr(m_at - digits, digits)));
    }

    /// A number of one or two digits, or -1.
    int takeSmall()
    {
        const std::size_t digits = digitsAhead();
        return digits == 1 || digits == 2 ? take(digits) : -1;
    }

    /// Which of `names` comes next, whole or cut short, from 1; or 0.
    int takeName(std::span<const std::string_view> names)
    {
        const std::size_t length = endOfRun(m_text, m_at, isAsciiLetter) - m_at;
        for (std::size_t i = 0; length >= 3 && i < names.size(); ++i) {
            if (equalsIgnoringCase(m_text.substr(m_at, length), names[i].substr(0, length))) {
                m_at += length;
                return static_cast<int>(i) + 1;
            }
        }
        return 0;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace thresher::parsing
