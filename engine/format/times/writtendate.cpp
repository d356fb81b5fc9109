#include "format/times/writtendate.h"

#include "format/times/monthnames.h"
#include "format/times/timecursor.h"

namespace thresher::parsing {

namespace {

constexpr auto Months =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});
constexpr auto Weekdays = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

constexpr bool isYear(int year)
{
    return year >= 1900 && year <= 2999;
}

constexpr bool isMonthAndDay(int month, int day)
{
    return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

constexpr int withCentury(int year)
{
    return year + (year < 70 ? 2000 : 1900);
}

constexpr bool isLetterOfAnyScript(char c)
{
    return isAsciiLetter(c) || (c & 0x80) != 0;
}

/// Whether `text`, which follows a word, is the rest of a date and a clock: `. 31 23:59`, `-2026
/// 10:00` Many words are a month in some language, so nothing less will do.
bool goesOnAsDate(std::string_view text, bool needsDay)
{
    std::size_t at = 0;
    for (int numbers = 0; numbers <= 2; ++numbers) {
        if (textFrom(text, at).starts_with(" de "))
            at += 3;
        const std::size_t start = endOfRun(text, at, [](char c) { return isOneOf(c, " .,-/:"); });
        const std::size_t end = endOfRun(text, start, isAsciiDigit);
        const std::size_t digits = end - start;
        if (start == at || digits == 0 || digits > (needsDay && numbers == 0 ? 2 : 4))
            return false;
        if (digits <= 2 && charAt(text, end) == ':')
            return numbers > 0 || !needsDay;
        at = end;
    }
    return false;
}

class DateScanner : private TimeCursor {
public:
    explicit DateScanner(std::string_view text)
        : TimeCursor(text)
    {
    }

    std::optional<WrittenDate> scan()
    {
        if (!readDate())
            return {};
        m_date.length = m_at;
        return m_date;
    }

private:
    void skipOrdinal() { skipAny({"st", "nd", "rd", "th"}); }
    int takeMonth() { return isAsciiDigit(peek()) ? takeSmall() : takeMonthName(false); }

    int takeMonthName(bool needsDay)
    {
        const std::size_t start = m_at;
        const std::size_t end = endOfRun(m_text, start, isLetterOfAnyScript);
        int month = takeName(Months);
        if (m_at != end) {
            const bool mayBeMonth = end - start >= 3 && goesOnAsDate(m_text.substr(end), needsDay);
            month = mayBeMonth ? monthOfForeignName(m_text.substr(start, end - start)) : 0;
        }
        m_at = month == 0 ? start : end;
        if (month != 0 && peek() == '.' && isOneOf(charAt(m_text, m_at + 1), " -/"))
            ++m_at;
        return month;
    }

    bool setDate(DateKind kind, int year, int month, int day)
    {
        m_date.kind = kind;
        m_date.numbers = {year, month, day};
        return isMonthAndDay(month, day) && (kind != DateKind::Full || isYear(year));
    }

    bool readDate()
    {
        m_date.hasWeekday = takeName(Weekdays) != 0;
        if (m_date.hasWeekday) {
            skip(',');
            skipSpaces();
        }
        switch (digitsAhead()) {
        case 0:
            return readMonthNameFirst();
        case 1:
        case 2:
            return readSmallNumberFirst();
        case 4:
            return readYearFirst();
        case 6:
            return readCompactDate(withCentury(take(2)));
        case 12:
            // Without its fraction, `260325130405.120` would more likely be an id.
            return charAt(m_text, m_at + 12) == '.' && isAsciiDigit(charAt(m_text, m_at + 13))
                   && readCompactDate(withCentury(take(2)));
        case 8:
        case 14:
        case 17:
            return readCompactDate(take(4));
        default:
            return false;
        }
    }

    bool readCompactDate(int year)
    {
        m_date.isCompact = true;
        const int month = take(2);
        return setDate(DateKind::Full, year, month, take(2));
    }

    bool readYearFirst()
    {
        const int first = take(4);
        const char separator = peek();
        if (!isYear(first)) {
            m_date.isCompact = separator == '/';
            return isOneOf(separator, " /")
                   && setDate(DateKind::TwoNumbers, 0, first / 100, first % 100);
        }
        if (skipAny({"年", "년 "}))
            return readEastAsianDate(first);
        if (!isOneOf(separator, "-/.: ") || !skip(separator)
            || (separator == ' ' && isAsciiDigit(peek())))
            return false;
        const int month = takeMonth();
        if (!skip(separator))
            return false;
        skipSpaces();
        return setDate(DateKind::Full, first, month, takeSmall());
    }

    bool readEastAsianDate(int year)
    {
        const int month = takeSmall();
        return skipAny({"月", "월 "}) && setDate(DateKind::Full, year, month, takeSmall())
               && skipAny({"日", "일"});
    }

    bool readMonthNameFirst()
    {
        const int month = takeMonthName(true);
        if (month == 0)
            return false;
        skip('.');
        if (!skip('/') && !skip('-'))
            skipSpaces();
        const int day = takeSmall();
        skipOrdinal();
        skip(',');
        return readYearAfter(month, day);
    }

    bool readYearAfter(int month, int day)
    {
        const std::size_t end = m_at;
        const char separator = peek();
        if (isOneOf(separator, " /-") && skip(separator)) {
            const std::size_t digits = digitsAhead();
            if (digits == 4)
                return setDate(DateKind::Full, take(4), month, day);
            if (digits == 2 && (separator != ' ' || charAt(m_text, m_at + 2) == ' '))
                return setDate(DateKind::Full, withCentury(take(2)), month, day);
        }
        m_at = end;
        return setDate(DateKind::NoYear, 0, month, day);
    }

    bool readSmallNumberFirst()
    {
        const int first = takeSmall();
        // 3月 25 13:04:05
        if (skipAny({"月", "월"})) {
            skipSpaces();
            const int day = takeSmall();
            skipAny({"日", "일"});
            return setDate(DateKind::NoYear, 0, first, day);
        }
        skipOrdinal();
        const char separator = peek();
        if (!isOneOf(separator, "-/. ") || !skip(separator))
            return false;
        // 25. März 2026, 25 de marzo de 2026
        const std::size_t afterSeparator = m_at;
        skipAny({" ", "de "});
        if (const int month = takeMonthName(false)) {
            m_at += textFrom(m_text, m_at).starts_with(" de ") ? 3 : 0;
            return readYearAfter(month, first);
        }
        m_at = afterSeparator;
        const int second = takeSmall();
        m_date.separator = separator;
        if (separator == ' ' || second < 0)
            return false;
        if (!skip(separator))
            return setDate(DateKind::TwoNumbers, 0, first, second) || isMonthAndDay(second, first);

        const std::size_t digits = digitsAhead();
        if (digits != 2 && digits != 4)
            return false;
        const int third = take(digits);
        m_date.kind = DateKind::Numbers;
        m_date.numbers = {first, second, third};
        const bool endsWithYear = isMonthAndDay(first, second) || isMonthAndDay(second, first);
        return digits == 4 ? endsWithYear && isYear(third)
                           : endsWithYear || isMonthAndDay(second, third);
    }

    WrittenDate m_date;
};

} // namespace

std::optional<WrittenDate> scanDate(std::string_view text)
{
    return DateScanner(text).scan();
}

} // namespace thresher::parsing
