#include "reading.h"
#include "support/checks.h"
#include "support/settingname.h"
#include "support/testprogram.h"
#include "values/zones.h"

#include <QTimeZone>

using namespace thresher;
using test::must;

namespace {

std::string logWith(const QStringList &times)
{
    return (times.join(" INFO up\n") + " INFO up\n").toStdString();
}

QStringList timesRead(const QStringList &times, const FormatSettings &settings = {})
{
    QStringList read;
    for (const test::ReadEvent &event : must(test::read(logWith(times), settings)).events)
        read << toQString(event.time);
    return read;
}

QString assumed(const QStringList &times, const FormatSettings &settings = {})
{
    return describe(must(test::formatOf(logWith(times), settings))->timeGuess().assumptions,
                    test::settingName);
}

} // namespace

/// The logs were last written on 15 June 2026.
class TimesTest : public QObject {
    Q_OBJECT

private slots:
    void readsSpellings_data()
    {
        QTest::addColumn<QString>("iso");
        const auto row = [](const char *written, const char *iso) {
            QTest::newRow(written) << iso;
        };
        row("2026-03-25T13:04:05.123456789Z", "2026-03-25T13:04:05.123456Z");
        row("2026-03-25 13:04:05,120 -0330", "2026-03-25T13:04:05.120-03:30");
        row("2026-03-25 13:04:05+02", "2026-03-25T13:04:05+02:00");
        row("2026-03-25 13:04:05 +0100 CET", "2026-03-25T13:04:05+01:00");
        row("2026-03-25 13:04:05 CEST", "2026-03-25T13:04:05+02:00");
        row("2026-03-25 13:04:05 IST", "2026-03-25T13:04:05");
        row("2026/3/25 13:04", "2026-03-25T13:04:00");
        row("2026-03-25-13.04.05.5", "2026-03-25T13:04:05.500");
        row("25/Mar/2026:13:04:05 +0000", "2026-03-25T13:04:05+00:00");
        row("Wed, 25 Mar 2026 13:04:05 GMT", "2026-03-25T13:04:05Z");
        row("Wed Mar 25 13:04:05 UTC 2026", "2026-03-25T13:04:05Z");
        row("March 25, 2026 12:04:05 AM", "2026-03-25T00:04:05");
        row("3/25/26 1:04:05 pm", "2026-03-25T13:04:05");
        row("25.03.2026 13:04:05", "2026-03-25T13:04:05");
        row("March 25th 2026, 13:04:05", "2026-03-25T13:04:05");
        row("25th Mar 2026 13:04:05", "2026-03-25T13:04:05");
        row("Mar 25, 2026 1:04:05 p.m.", "2026-03-25T13:04:05");
        row("Wed Mar 25 13:04:05 MSK 2026", "2026-03-25T13:04:05+03:00");
        row("13:04:05 25/03/2026", "2026-03-25T13:04:05");
        row("2026年3月25日 13:04:05", "2026-03-25T13:04:05");
        row("2026-03-25 13:04:05 UTC+2", "2026-03-25T13:04:05+02:00");
        row("Wed Mar 25 13:04:05 2026 -0700", "2026-03-25T13:04:05-07:00");
        row("20260325T130405Z", "2026-03-25T13:04:05Z");
        row("20260325130405", "2026-03-25T13:04:05");
        row("260325 130405", "2026-03-25T13:04:05");
        row("20260325-3:4:5:6", "2026-03-25T03:04:05.006");
        row("1774443845.25", "2026-03-25T13:04:05.250Z");
        row("1774443845250", "2026-03-25T13:04:05.250Z");
        row("1774443845250001", "2026-03-25T13:04:05.250001Z");
        row("1774443845250001999", "2026-03-25T13:04:05.250001Z");
    }

    void readsSpellings()
    {
        QFETCH(QString, iso);
        const QString written = QTest::currentDataTag();
        QCOMPARE(timesRead({written, written}), QStringList({iso, iso}));
        QCOMPARE(toQString(parseTime(written.toStdString()).value().toIso()), iso);
    }

    void readsSpellingsThatOnlyALineHas()
    {
        const QStringList time = {"2026-03-25T13:04:05"};
        QCOMPARE(timesRead({"[2026-03-25][13:04:05]"}), time);
        QCOMPARE(timesRead({"mar 25 13:04:05"}), time);
        QCOMPARE(timesRead({"1:04PM"}), QStringList("2026-06-15T13:04:00"));
        QCOMPARE(timesRead({"@4000000069c3dd4f0ee6b280"}), QStringList("2026-03-25T13:04:05.250Z"));
    }

    void readsWhatQtWrites()
    {
        QVERIFY(test::holds([](const std::vector<std::uint16_t> &steps) {
            const QString spelling =
                *rc::gen::element("yyyy-MM-dd HH:mm:ss", "ddd MMM d HH:mm:ss yyyy",
                                  "dd-MMM-yyyy h:mm:ss AP", "yyyyMMdd-H:m:s");
            QDateTime time = QDate(2025, 12, 31).startOfDay(QTimeZone::utc());
            QStringList written;
            QStringList expected;
            for (std::size_t i = 0; i <= steps.size(); ++i) {
                written << QLocale::c().toString(time, spelling);
                expected << time.toString("yyyy-MM-ddTHH:mm:ss");
                time = time.addSecs(i < steps.size() ? steps[i] % (i % 2 == 0 ? 20 : 50000) : 0);
            }
            RC_ASSERT(timesRead(written).join(' ').toStdString()
                      == expected.join(' ').toStdString());
        }));
    }

    void takesOnlyWholeRealTimesFromUsers()
    {
        QCOMPARE(parseTime(" 2026-03-25 ").value().toIso(), "2026-03-25T00:00:00");
        for (const char *text : {"", "soon", "2026-02-30", "2026-13-01", "2026-03-25 25:00",
                                 "2026-03-25 x", "31/31/2026", "30.02.2026"})
            QVERIFY2(!parseTime(text), text);
    }

    void carriesAMissingYearIntoJanuary()
    {
        const QStringList times = {"Dec 31 23:59:59", "Jan  1 00:00:01"};
        QCOMPARE(timesRead(times), QStringList({"2025-12-31T23:59:59", "2026-01-01T00:00:01"}));
        QVERIFY(assumed(times).contains("[Year]"));
        QCOMPARE(timesRead(times, {.year = 2019}).last(), "2020-01-01T00:00:01");
        QCOMPARE(assumed(times, {.year = 2019}), "");
    }

    void keepsTheYearWhenTimesRunBackwards()
    {
        QCOMPARE(timesRead({"Mar  1 00:00:01", "Feb 28 23:59:59"}).last(), "2026-02-28T23:59:59");
        QCOMPARE(timesRead({"Jan  1 00:00:01", "Dec 31 23:59:59"}).last(), "2025-12-31T23:59:59");
    }

    void findsALeapYear()
    {
        QCOMPARE(timesRead({"Feb 29 10:00:00"}).first(), "2024-02-29T10:00:00");
    }

    void infersTheOrderOfDayAndMonth()
    {
        const QStringList certain = {"03/04/2026 10:00:00", "13/04/2026 10:00:00"};
        QCOMPARE(timesRead(certain).first(), "2026-04-03T10:00:00");
        QCOMPARE(assumed(certain), "");

        const QStringList open = {"03/04/2026 10:00:00", "03/05/2026 10:00:00"};
        QCOMPARE(timesRead(open).first(), "2026-03-04T10:00:00");
        QVERIFY(assumed(open).contains("[DateOrder]"));
        QCOMPARE(timesRead(open, {.dateOrder = DateOrder::DayFirst}).first(),
                 "2026-04-03T10:00:00");
    }

    void passesMidnightWithoutADate()
    {
        QCOMPARE(timesRead({"23:59:59", "00:00:01"}),
                 QStringList({"2026-06-14T23:59:59", "2026-06-15T00:00:01"}));
    }

    void readsEveryAbbreviationOfAZone()
    {
        for (const ZoneAbbreviation &zone : zoneAbbreviations()) {
            const QString time = "2026-03-25 13:04:05 " + toQString(zone.name);
            const auto events = must(test::read(logWith({time, time}))).events;
            QCOMPARE(events.back().message, "up");
            QCOMPARE(parseTime(events.back().time)->offsetMinutes(),
                     std::optional<int>(zone.offsetMinutes));
        }
    }

    void takesEveryNameOfAZone_data()
    {
        QTest::addColumn<QString>("summerOffset");
        QTest::newRow("US/Eastern") << "-04:00";
        QTest::newRow("Etc/UTC") << "+00:00";
        QTest::newRow("Etc/GMT+5") << "-05:00";
        QTest::newRow("Asia/Calcutta") << "+05:30";
        QTest::newRow("europe/berlin") << "+02:00";
        QTest::newRow("CET") << "+02:00";
        QTest::newRow("EST5EDT") << "-04:00";
        QTest::newRow("MSK") << "+03:00";
        QTest::newRow("akst") << "-09:00";
        QTest::newRow("UTC+2") << "+02:00";
        QTest::newRow("GMT+8") << "+08:00";
    }

    void takesEveryNameOfAZone()
    {
        QFETCH(QString, summerOffset);
        QCOMPARE(timesRead({"2026-06-10 10:00:00"}, {.timeZone = QTest::currentDataTag()}).first(),
                 "2026-06-10T10:00:00" + summerOffset);
    }

    void refusesWhatIsNoZone()
    {
        for (const char *name : {"Europe", "zone.tab", "../zoneinfo/CET", "CST", "XYZ3", "/"})
            QVERIFY2(!checkTimeSettings({.timeZone = name}), name);
    }

    void appliesTheUsersZoneWhereTheLogHasNone()
    {
        const QStringList times = {"2026-01-10 10:00:00", "2026-06-10 10:00:00",
                                   "2026-06-10 11:00:00Z"};
        QCOMPARE(timesRead(times, {.timeZone = "Europe/Paris"}),
                 QStringList({"2026-01-10T10:00:00+01:00", "2026-06-10T10:00:00+02:00",
                              "2026-06-10T11:00:00Z"}));
        QCOMPARE(timesRead(times, {.timeZone = "-05:00"}).first(), "2026-01-10T10:00:00-05:00");
        QVERIFY(assumed(times).contains("[TimeZone]"));
        QCOMPARE(test::formatOf("", {.timeZone = "Mars/Olympus"}).error().kind, Error::Kind::Usage);
    }
};

THRESHER_TEST(TimesTest)
#include "timestest.moc"
