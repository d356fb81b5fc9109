#include "format/times/timeguess.h"

#include "core/tr.h"
#include "format/times/timerules.h"

#include <algorithm>

namespace thresher {

namespace {

using Dates = std::set<OpenDate>;

constexpr std::array Orders = {NumberOrder::MonthDayYear, NumberOrder::DayMonthYear,
                               NumberOrder::YearMonthDay};

/// How far a clock may step back, as at the end of summer time, before that is taken as midnight.
constexpr int ClockSlackMinutes = 120;

/// A file that was last written within so many days of its last date has a true time of change.
/// Otherwise it was most likely copied or unpacked later.
constexpr qint64 DaysOfATrueChange = 2;

/// Files of one bundle are of the same weeks. Of the years that fit so well, the latest is taken.
constexpr qint64 DaysOfOneBundle = 45;

QDate dateIn(NumberOrder order, const OpenDate &date)
{
    const auto [first, second, third] = date.numbers;
    const auto year = [](int value) {
        return value >= 100 ? value : value + (value < 70 ? 2000 : 1900);
    };
    if (order == NumberOrder::YearMonthDay)
        return {year(first), second, third};
    return order == NumberOrder::DayMonthYear ? QDate(year(third), second, first)
                                              : QDate(year(third), first, second);
}

std::array<int, 2> monthAndDay(NumberOrder order, const OpenDate &date)
{
    const auto [first, second, year] = date.numbers;
    const bool isDayFirst = order == NumberOrder::DayMonthYear && date.separator != 0;
    return first > 12 || (isDayFirst && second <= 12) ? std::array{second, first}
                                                      : std::array{first, second};
}

/// `25.03.26` says nothing about how another program means `03/04/2026`.
Dates spelledLike(const OpenDate &model, const Dates &dates)
{
    const auto spelling = [](const OpenDate &date) {
        return std::tuple(date.separator, date.hasYear, date.numbers[2] >= 100);
    };
    Dates alike;
    std::ranges::copy_if(dates, std::inserter(alike, alike.end()),
                         [&](const OpenDate &date) { return spelling(date) == spelling(model); });
    return alike;
}

std::ptrdiff_t countImpossible(NumberOrder order, const Dates &dates)
{
    return std::ranges::count_if(
        dates, [order](const OpenDate &date) { return !dateIn(order, date).isValid(); });
}

/// Leaves the orders for which `costOf` is least.
template <typename CostOf>
void keepCheapest(std::vector<NumberOrder> &orders, CostOf costOf)
{
    const auto least = costOf(std::ranges::min(orders, {}, costOf));
    std::erase_if(orders, [&](NumberOrder order) { return least < costOf(order); });
}

/// Dates are likely if they are not years ahead, lie close together, are recent, and do not come
/// after the last change.
auto unlikelihood(NumberOrder order, const Dates &written, QDate lastDay)
{
    std::vector<QDate> dates;
    for (const OpenDate &date : written)
        dates.push_back(date.hasYear ? dateIn(order, date) : QDate());
    std::erase(dates, QDate());
    const auto [first, last] =
        dates.empty() ? std::ranges::minmax({lastDay}) : std::ranges::minmax(dates);
    return std::tuple(last.year() > lastDay.year() + 1, first.daysTo(last), -last.year(),
                      last > lastDay.addDays(1));
}

class Guesser {
public:
    Guesser(const TimeEvidence &times, const QDateTime &modified, const FormatSettings &settings,
            const TimeContext &context)
        : m_times(times)
        , m_modified(modified.isValid() ? modified : QDateTime::currentDateTime())
        , m_settings(settings)
        , m_context(context)
    {
    }

    TimeGuess guess()
    {
        const TimeEvidence::Dates &open = m_times.datesInOpenOrder();
        bool isOrderSure = true;
        if (m_settings.dateOrder == DateOrder::DayFirst)
            m_guess.dating.order = NumberOrder::DayMonthYear;
        else if (m_settings.dateOrder == DateOrder::Auto && !open.all.empty())
            isOrderSure = guessOrder(open);
        if (!m_times.withoutYear.all.empty())
            guessYears(m_times.withoutYear);
        if (m_times.goesByClocks())
            guessDay(m_times.clocks);

        if (!isOrderSure)
            sayOrder(open.first);
        sayMisfits(open.all);
        if (m_settings.timeZone.isEmpty() && m_times.hasTimesWithZone()
            && m_times.hasTimesWithoutZone()) {
            m_guess.assumptions << Notice(Tr::tr("Some times have no zone, and are taken as UTC."),
                                          {Setting::TimeZone, Tr::tr("%1 gives another zone.")});
        }
        m_guess.isProvisional = !isOrderSure || m_times.goesByClocks();
        return m_guess;
    }

private:
    /// Returns whether the source or its rotated set rules out every other order.
    bool guessOrder(const TimeEvidence::Dates &own)
    {
        std::vector<NumberOrder> orders(Orders.begin(), Orders.end());
        Dates dates = own.all;
        QDateTime modified = m_modified;
        const auto keepPossible = [&] {
            keepCheapest(orders, [&](NumberOrder order) { return countImpossible(order, dates); });
        };
        const auto consult = [&](const DatePool *pool) {
            if (!pool || orders.size() == 1)
                return;
            dates.merge(spelledLike(own.first, pool->dates));
            modified = std::max(modified, pool->modified);
            keepPossible();
        };
        keepPossible();
        consult(m_context.rotatedSet);
        const bool isSure = orders.size() == 1;
        consult(m_context.allSources);

        const bool isUsuallyMonthFirst = own.first.separator == '/' || !own.first.hasYear;
        const NumberOrder usual =
            isUsuallyMonthFirst ? NumberOrder::MonthDayYear : NumberOrder::DayMonthYear;
        m_guess.dating.order = std::ranges::min(orders, {}, [&](NumberOrder order) {
            return std::pair(unlikelihood(order, dates, modified.date()), order != usual);
        });
        return isSure;
    }

    void sayOrder(const OpenDate &first)
    {
        const std::array sentences = {
            Tr::tr("Dates are read with the month first, so the first is %1."),
            Tr::tr("Dates are read with the day before the month, so the first is %1."),
            Tr::tr("Dates are read as year, month and day, so the first is %1.")};
        m_guess.assumptions << Notice(sentences[static_cast<std::size_t>(m_guess.dating.order)].arg(
                                          m_guess.dating.dateOf(first).toString(Qt::ISODate)),
                                      {Setting::DateOrder, Tr::tr("%1 changes that.")});
    }

    void sayMisfits(const Dates &dates)
    {
        const Dating &dating = m_guess.dating;
        const auto misfit = std::ranges::find_if(dates, [&](const OpenDate &date) {
            return !dateIn(dating.order, date).isValid() && dating.dateOf(date).isValid();
        });
        if (misfit != dates.end()) {
            m_guess.assumptions << Tr::tr("Some dates are possible only with day and month the "
                                          "other way round, and are read so, such as %1.")
                                       .arg(dating.dateOf(*misfit).toString(Qt::ISODate));
        }
    }

    void guessYears(const TimeEvidence::Dates &dates)
    {
        Dating &dating = m_guess.dating;
        const int firstMonth = monthAndDay(dating.order, dates.first)[0];
        if (m_settings.year) {
            spreadYears(*m_settings.year, firstMonth);
            return;
        }
        // A day's grace, as the log's zone may be ahead.
        const QDate latest = m_modified.date().addDays(1);
        const auto isImpossible = [&](const OpenDate &date) {
            return dating.dateOf(date) > latest
                   || (monthAndDay(dating.order, date) == std::array{2, 29}
                       && !QDate::isLeapYear(dating.yearOfMonth[2]));
        };
        const Dating *earlier = m_context.earlier;
        const bool keepsYear = earlier && earlier->firstYear != 0 && earlier->order == dating.order;
        spreadYears(keepsYear ? earlier->firstYear : latest.year(), firstMonth);
        while (!keepsYear && std::ranges::any_of(dates.all, isImpossible))
            spreadYears(dating.firstYear - 1, firstMonth);
        if (!keepsYear)
            takeYearOfNeighbours(dates.all, firstMonth);
        m_guess.assumptions << Notice(
            Tr::tr("The dates have no year, so the first is taken to be in %1.")
                .arg(dating.firstYear),
            {Setting::Year, Tr::tr("%1 gives another year.")});
    }

    /// Goes back to the year in which the dates lie beside those that other lines or files give
    /// with their year, if there is one.
    void takeYearOfNeighbours(const Dates &dates, int firstMonth)
    {
        std::set<QDate> days = m_times.days;
        if (m_context.allSources)
            days.insert(m_context.allSources->days.begin(), m_context.allSources->days.end());
        const auto hasDateNear = [&](const std::set<QDate> &known, qint64 distance) {
            return std::ranges::any_of(dates, [&](const OpenDate &date) {
                const QDate day = m_guess.dating.dateOf(date);
                const auto near = known.lower_bound(day.addDays(-distance));
                return near != known.end() && *near <= day.addDays(distance);
            });
        };
        if (days.empty() || hasDateNear({m_modified.date()}, DaysOfATrueChange))
            return;
        const int latest = m_guess.dating.firstYear;
        for (int year = latest; year >= days.begin()->year() - 1; --year) {
            spreadYears(year, firstMonth);
            if (hasDateNear(days, DaysOfOneBundle))
                return;
        }
        spreadYears(latest, firstMonth);
    }

    // Months before the first belong to the next year. The one just before it is more likely a time
    // that ran backwards, unless the log may cover a whole calendar year.
    void spreadYears(int firstYear, int firstMonth)
    {
        m_guess.dating.firstYear = firstYear;
        const QDate start(firstYear, firstMonth, 1);
        for (int step = 0; step < 12; ++step) {
            const bool ranBackwards =
                step == 11 && (firstMonth > 1 || start.addMonths(step) > m_modified.date());
            const QDate month = start.addMonths(ranBackwards ? -1 : step);
            m_guess.dating.yearOfMonth[month.month()] = month.year();
        }
    }

    /// The last change as the log's clock showed it. With no zone given, that is most likely the
    /// clock of this computer.
    QDateTime modifiedOnClock(const TimeEvidence::Clocks &clocks) const
    {
        if (clocks.lastOffsetMinutes)
            return m_modified.toOffsetFromUtc(*clocks.lastOffsetMinutes * 60);
        const QTimeZone zone = parsing::zoneNamed(m_settings.timeZone);
        return zone.isValid() ? m_modified.toTimeZone(zone) : m_modified.toLocalTime();
    }

    void guessDay(const TimeEvidence::Clocks &clocks)
    {
        Dating &dating = m_guess.dating;
        const auto sinceFirstDay = [&](int minute) {
            return minute + (minute < dating.firstMinute ? MinutesInADay : 0);
        };
        dating.firstMinute = std::max(clocks.first - ClockSlackMinutes, 0);
        int latest = dating.firstMinute + MinutesInADay - 1;
        while (!clocks.minutes[latest % MinutesInADay])
            --latest;
        // The log came round to the hours in which it began, so its end must say where days part.
        const bool cameRound = latest - sinceFirstDay(clocks.last) > ClockSlackMinutes;
        if (cameRound) {
            dating.firstMinute = clocks.last + 1;
            latest = sinceFirstDay(clocks.last);
        }

        const QDateTime end = modifiedOnClock(clocks);
        const int endMinute = end.time().hour() * 60 + end.time().minute();
        dating.firstDay =
            end.date().addDays(-(latest / MinutesInADay) - (latest % MinutesInADay > endMinute));
        if (cameRound && clocks.first <= clocks.last) {
            m_guess.assumptions << Tr::tr("The times have no date and cover more than a day. All "
                                          "are put into the last 24 hours of the log.");
        } else {
            m_guess.assumptions << Tr::tr("The times have no date, so the first is taken to be on "
                                          "%1, from when the file was last written.")
                                       .arg(dating.firstDay.toString(Qt::ISODate));
        }
    }

    const TimeEvidence &m_times;
    const QDateTime m_modified;
    const FormatSettings &m_settings;
    const TimeContext &m_context;
    TimeGuess m_guess;
};

} // namespace

QDate Dating::dateOf(const OpenDate &date) const
{
    if (!date.hasYear) {
        // A day past the month's end runs on, as an assumed year may lack 29 February.
        const auto [month, day] = monthAndDay(order, date);
        return QDate(yearOfMonth[month], month, 1).addDays(day - 1);
    }
    for (const NumberOrder tried : {order, Orders[0], Orders[1], Orders[2]}) {
        if (const QDate read = dateIn(tried, date); read.isValid())
            return read;
    }
    return {};
}

void DatePool::add(const std::set<OpenDate> &more, const QDateTime &moreModified)
{
    if (more.empty())
        return;
    modified = dates.empty() ? moreModified : std::max(modified, moreModified);
    dates.insert(more.begin(), more.end());
}

TimeGuess guessTimes(const TimeEvidence &times, const QDateTime &modified,
                     const FormatSettings &settings, const TimeContext &context)
{
    return Guesser(times, modified, settings, context).guess();
}

} // namespace thresher
