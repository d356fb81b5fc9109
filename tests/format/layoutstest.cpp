#include "reading.h"
#include "samples.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QRegularExpression>

using namespace thresher;
using test::must;

namespace {

QString eventsOf(const std::string &log, const FormatSettings &settings = {})
{
    QString text;
    for (const test::ReadEvent &event : must(test::read(log, settings)).events) {
        const QStringList cells = {QString::number(event.line), toQString(event.time),
                                   toQString(event.level), toQString(event.message),
                                   toQString(event.fields)};
        text += cells.join(" | ").replace('\n', "\\n").trimmed() + '\n';
    }
    return text;
}

QString meaningOf(const QString &log)
{
    return eventsOf(log.toStdString())
        .remove(QRegularExpression("^\\d+", QRegularExpression::MultilineOption));
}

const QString TextLog = "2026-03-25 13:00:00 INFO [main] café open\n"
                        "2026-03-25 13:00:01 ERROR [main] save failed\nretry later\n";
const QString JsonLog =
    "{\"time\":\"2026-03-25 13:00:00\",\"level\":\"INFO\",\"message\":\"café open\",\"id\":\"7\"}"
    "\n"
    "{\"time\":\"2026-03-25 13:00:01\",\"level\":\"ERROR\",\"message\":\"save "
    "failed\",\"id\":\"8\"}"
    "\n";
const QString CsvLog = "time,level,message,id\n2026-03-25 13:00:00,INFO,café open,7\n"
                       "2026-03-25 13:00:01,ERROR,\"save \"\"a\"\" failed\nretry later\",8\n";

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void readsSamples_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("events");
        for (const test::Sample &sample : test::loadSamples())
            QTest::newRow(sample.name.c_str()) << toQString(sample.log) << toQString(sample.events);
    }

    void readsSamples()
    {
        QFETCH(QString, log);
        QFETCH(QString, events);
        QCOMPARE(eventsOf(log.toStdString()).split('\n'), events.split('\n'));
    }

    void readsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::newRow("CRLF") << "\n" << "\r\n";
        QTest::newRow("CR") << "\n" << "\r";
        QTest::newRow("no last line end") << "\n\\z" << "";
        QTest::newRow("blank lines") << "\n(?=2026|{)" << "\n\n \n";
        QTest::newRow("title") << "\\A" << "Exported for a ticket\n\n";
        QTest::newRow("day first") << "2026-03-25" << "25.03.2026";
        QTest::newRow("month first") << "2026-03-25" << "3/25/2026";
        QTest::newRow("month name") << "2026-03-25" << "25-Mar-2026";
        QTest::newRow("twelve hours") << "13(:00:0\\d)" << "1\\1 PM";
        QTest::newRow("trailing blanks") << "open\n" << "open  \n";
        QTest::newRow("level in other case") << "ERROR" << "Error";
        QTest::newRow("names in other case") << "message" << "MESSAGE";
    }

    void readsTheSameHoweverItIsSaved()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        for (const QString &log : {TextLog, JsonLog, CsvLog})
            QCOMPARE(meaningOf(QString(log).replace(QRegularExpression(pattern), replacement)),
                     meaningOf(log));
    }

    void readsTablesWithAnyUsualSeparator()
    {
        for (const char *separator : {";", "\t", "|", ", "})
            QCOMPARE(meaningOf(QString(CsvLog).replace(",", separator)), meaningOf(CsvLog));
        QCOMPARE(meaningOf("Report,,,\n,,,\n" + CsvLog + ",,,\n"), meaningOf(CsvLog));
    }

    void readsWhatSpreadsheetsAndWebPagesLeave()
    {
        QCOMPARE(eventsOf("time,message\n46106.541667,up\n"),
                 "2 | 2026-03-25T13:00:00 |  | up |\n");
        QCOMPARE(eventsOf("2026-03-25\u00A013:00:00\u00A0WARN\u00A0low\n"),
                 "1 | 2026-03-25T13:00:00 | warn | low |\n");
        const std::string rows = (CsvLog + CsvLog.section('\n', 1).repeated(3)).toStdString();
        QCOMPARE(must(test::read(rows + "Total,,,15\n")).malformed, 1U);
    }

    void ignoresBlanksAroundRowsThatBlanksSeparate()
    {
        const QString log = "#Fields: date time cs-method cs-uri-stem cs-uri-query sc-status\n"
                            "2026-03-01 08:09:10 GET / - 200\n"
                            "#Fields: date time cs-method cs-uri-stem sc-status\n"
                            "2026-03-01 09:10:11 GET /a 404\n";
        QCOMPARE(meaningOf(QString(log).replace("\n", " \n")), meaningOf(log));
        QCOMPARE(meaningOf(QString(log).replace("\n2", "\n 2")), meaningOf(log));
    }

    void followsTheUsersPattern()
    {
        const FormatSettings settings{.pattern = "^(?<node>\\w+)~(?P<level>\\w)~(?<time>\\d+)~"};
        QCOMPARE(eventsOf("n1~E~1772359200~it broke\n  badly\nn2~I~1772359201~fine\n", settings),
                 "1 | 2026-03-01T10:00:00Z | error | it broke\\n  badly | node=n1\n"
                 "3 | 2026-03-01T10:00:01Z | info | fine | node=n2\n");
        QCOMPARE(must(test::formatOf("other\n", settings))->assumptions().value(0).cure.setting,
                 Setting::LinePattern);
        QCOMPARE(test::formatOf("a\n", {.pattern = "("}).error().kind, Error::Kind::Usage);
    }

    void takesTheFormatThatTheUserNames()
    {
        QCOMPARE(eventsOf("city,size\nOslo,7\n", {InputFormat::Csv}),
                 "2 |  |  | city=Oslo size=7 | city=Oslo size=7\n");
        QCOMPARE(eventsOf("{\"msg\":\"a\"}\n", {InputFormat::Text}),
                 "1 |  |  | {\"msg\":\"a\"} |\n");
        QCOMPARE(eventsOf("msg=hello\n", {InputFormat::Logfmt}), "1 |  |  | hello |\n");
    }

    void readsLevelWords()
    {
        QCOMPARE(parseLevel("WARNING"), Level::Warn);
        QCOMPARE(parseLevel("err"), Level::Error);
        QCOMPARE(parseLevel("Information"), Level::Info);
        QVERIFY(!parseLevel("errors") && !parseLevel("") && !parseLevel("info "));
    }
};

THRESHER_TEST(LayoutsTest)
#include "layoutstest.moc"
