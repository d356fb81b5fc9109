#include "format/times/writtendate.h"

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
    int takeMonth() { return isAsciiDigit(peek()) ? takeSmall() : takeName(Months); }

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
        if (!isOneOf(separator, "-/. ") || !skip(separator)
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
        const int month = takeName(Months);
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
        skipOrdinal();
        const char separator = peek();
        if (!isOneOf(separator, "-/. ") || !skip(separator))
            return false;
        if (const int month = takeName(Months))
            return readYearAfter(month, first);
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
