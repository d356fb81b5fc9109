#include "core/text.h"
#include "input/sequentialsource.h"
#include "log/scanner.h"
#include "logsamples.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/settingname.h"
#include "support/testprogram.h"

#include <QTemporaryDir>

using namespace thresher;
using test::must;

namespace {

/// So many lines fill more than the sample, and more than a pipe keeps by itself.
constexpr int ManyLines = 25'000;

std::string linesAt(const std::string &time, int count = 1)
{
    std::string text;
    for (int i = 0; i < count; ++i)
        text += time + " INFO the heartbeat was sent to the other side\n";
    return text;
}

Input file(const QString &name, std::string text, const QString &modified = "2026-06-15T12:00:00")
{
    Input input = inputFromMemory(name, std::move(text));
    input.modified = QDateTime::fromString(modified, Qt::ISODate);
    return input;
}

class PipeFeed final : public Feed {
public:
    explicit PipeFeed(std::string text)
        : m_text(std::move(text))
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        const std::size_t count = m_text.copy(into.data(), into.size(), m_position);
        m_position += count;
        return count;
    }

private:
    std::string m_text;
    std::size_t m_position = 0;
};

Input piped(std::string text)
{
    Input input = file("-", {});
    input.bytes = sequentialSource(std::make_unique<PipeFeed>(std::move(text)));
    return input;
}

LogPointer scan(std::vector<Input> inputs, const ScanSettings &settings = {})
{
    return must(Scanner(std::move(inputs), settings).scan());
}

/// The earliest and the latest minute of a log with one shape.
QString span(const LogPointer &log)
{
    const Tally &tally = log->census->shapes.at(0).tally;
    return toQString(tally.firstSeen.toIso()).left(16) + u' '
           + toQString(tally.lastSeen.toIso()).left(16);
}

bool says(const LogPointer &log, const QString &words)
{
    return describe(log->notices, test::settingName).contains(words);
}

} // namespace

class SourceTimesTest : public QObject {
    Q_OBJECT

private slots:
    void letsALateDateDecideTheOrder()
    {
        const std::string text =
            linesAt("03/04/2026 10:00:00", ManyLines) + linesAt("13/04/2026 10:00:00");
        for (const int threads : {1, 3}) {
            for (const std::size_t blockSize : {5000, 1 << 22}) {
                ScanSettings settings{.threads = threads, .blockSize = blockSize};
                const LogPointer log = scan({file("app.log", text)}, settings);
                QCOMPARE(span(log), "2026-04-03T10:00 2026-04-13T10:00");
                QCOMPARE(log->events.size(), ManyLines + 1U);
                QCOMPARE(log->notices, Notices());
                settings.keep = Keep::Shapes;
                QCOMPARE(span(scan({piped(text)}, settings)), span(log));
            }
        }
    }

    void decidesTheOrderOfDatesWithoutAYear()
    {
        const std::string open = linesAt("03/04 10:00:00", ManyLines);
        QCOMPARE(span(scan({file("a", open + linesAt("13/04 10:00:00"))})),
                 "2026-04-03T10:00 2026-04-13T10:00");
        QVERIFY(says(scan({file("a", open)}), "[DateOrder]"));
    }

    void givesARotatedSetOneOrder()
    {
        const Input open = file("app.log", linesAt("02/04/2026 10:00:00"));
        const Input dayFirst = file("app.log.1", linesAt("25/03/2026 10:00:00"));
        const LogPointer set = scan({open, dayFirst});
        QCOMPARE(span(set), "2026-03-25T10:00 2026-04-02T10:00");
        QCOMPARE(set->notices, Notices());

        // Another program keeps its own order, and does not outvote the set.
        const Input other =
            file("db.log", linesAt("03/26/2026 10:00:00") + linesAt("03/27/2026 10:00:00"));
        QCOMPARE(span(scan({other, open, dayFirst})), span(set));
    }

    void readsAPipeAgainForTheSakeOfAFile()
    {
        const LogPointer log = scan({piped(linesAt("2026-03-30 10:00:00", ManyLines)),
                                     file("a.log", linesAt("02/04/2026 10:00:00")),
                                     file("b.log", linesAt("25/03/2026 10:00:00"))},
                                    {.keep = Keep::Shapes});
        QCOMPARE(span(log), "2026-03-25T10:00 2026-04-02T10:00");
        QCOMPARE(log->eventsRead, ManyLines + 2U);
    }

    void givesBothSidesOfAComparisonOneOrder()
    {
        const QStringList open = {m_folder.filePath("open.log")};
        const QStringList sure = {m_folder.filePath("sure.log")};
        test::writeFile(open[0], linesAt("02/04/2020 10:00:00"));
        test::writeFile(sure[0], linesAt("25/03/2020 10:00:00"));
        const QString april = "2020-04-02T10:00 2020-04-02T10:00";
        QCOMPARE(span(must(scanBoth({open, sure}, {.keep = Keep::Shapes}))[0]), april);
        QCOMPARE(span(must(scanBoth({sure, open}, {.keep = Keep::Shapes}))[1]), april);
    }

    void takesTheYearOfTheOtherFiles()
    {
        const Input dated = file("app.log", "2022-06-10 10:00:00 ERROR stuck\n");
        const auto yearBeside = [&](const QString &modified) {
            return span(scan({file("syslog", linesAt("Jun  9 10:00:00"), modified), dated},
                             {.filter = {"heartbeat"}}))
                .left(4);
        };
        QCOMPARE(yearBeside("2026-11-02T12:00:00"), "2022");
        // This one was last written when it says, so it is no copy of an old file.
        QCOMPARE(yearBeside("2026-06-09T10:00:01"), "2026");
    }

    void givesEachSourceItsOwnClock()
    {
        using namespace std::chrono_literals;
        const std::string line = linesAt("2026-03-01 10:00:00");
        const FormatSettings format{
            .sourceClocks = {{"db*.log", "+09:00"}, {"web2/*", {}, -90s}, {"none"}}};
        const LogPointer log =
            scan({file("x/web1/a", line), file("x/web2/a", line), file("x/db1.log", line)},
                 {.format = format});
        QCOMPARE(log->events.time(0).toIso(), "2026-03-01T10:00:00+09:00");
        QCOMPARE(log->events.time(1).toIso(), "2026-03-01T09:58:30");
        QCOMPARE(log->events.time(2).toIso(), "2026-03-01T10:00:00");
        QVERIFY(says(log, "“none”"));
    }

    void letsNoWildDateHoldBackItsSource()
    {
        for (const std::string wild : {"2099", "2025"}) {
            const LogPointer log =
                scan({file("a", linesAt("2021-03-01 10:00:00") + linesAt(wild + "-03-01 10:00:01")
                                    + linesAt("2021-03-01 10:00:02")),
                      file("b", linesAt("2021-03-01 10:00:03"))});
            QCOMPARE(log->events.source(3), SourceId{1});
        }
    }

    void saysWhenTheOrderIsOpenOrMixed()
    {
        QVERIFY(says(scan({file("a", linesAt("03/04/2026 10:00:00", ManyLines))}), "[DateOrder]"));
        QVERIFY(says(scan({file("a", linesAt("13/04/2026 10:00:00", ManyLines)
                                         + linesAt("04/14/2026 10:00:00"))}),
                     "other way round"));
    }

    void saysThatOnlySomeSourcesHaveZones()
    {
        const Input bare = file("bare.log", linesAt("2026-03-01 10:00:00"));
        const Input zoned = file("zoned.log", linesAt("2026-03-01 10:00:00+02:00"));
        QVERIFY(says(scan({zoned, bare}), "bare.log: The times have no zone"));
        QCOMPARE(scan({bare, bare})->notices, Notices());
        QCOMPARE(scan({zoned, bare}, {.format = {.timeZone = "CET"}})->notices, Notices());
        const std::string late =
            linesAt("2026-03-01 10:00:00", ManyLines) + linesAt("2026-03-01 10:00:01Z");
        QVERIFY(says(scan({file("a", late)}), "[TimeZone]"));
    }

    void endsTimesOfDayBeforeTheLastChange()
    {
        const auto spanOf = [](const std::string &text) { return span(scan({file("a", text)})); };
        const std::string morning = linesAt("09:00:00", ManyLines);
        QCOMPARE(spanOf(morning + linesAt("12:00:00")), "2026-06-15T09:00 2026-06-15T12:00");
        QCOMPARE(spanOf(morning + linesAt("12:01:00")), "2026-06-14T09:00 2026-06-14T12:01");
        QCOMPARE(spanOf(morning + linesAt("23:00:00") + linesAt("01:00:00")),
                 "2026-06-14T09:00 2026-06-15T01:00");
        QCOMPARE(spanOf(morning + linesAt("23:00:00") + linesAt("08:30:00")),
                 "2026-06-14T09:00 2026-06-15T08:30");
        QCOMPARE(spanOf(morning + linesAt("08:59:00")), "2026-06-15T08:59 2026-06-15T09:00");
        QCOMPARE(span(scan({piped(morning + linesAt("13:00:00"))}, {.keep = Keep::Shapes})),
                 "2026-06-14T09:00 2026-06-14T13:00");

        const Input tokyo = file("a", linesAt("08:00:00"), "2026-06-15T23:30:00Z");
        QCOMPARE(span(scan({tokyo}, {.format = {.timeZone = "Asia/Tokyo"}})),
                 "2026-06-16T08:00 2026-06-16T08:00");
    }

    void neverEndsTimesOfDayAfterTheLastChange()
    {
        QVERIFY(test::holds([](std::uint16_t first, std::vector<std::uint16_t> minutes) {
            minutes.push_back(first);
            std::string text;
            for (const std::uint16_t minute : minutes)
                text += linesAt(QTime(0, 0).addSecs(minute * 60).toString().toStdString());
            const QString last = span(scan({file("a", text)}, {.threads = 1})).right(16);
            RC_ASSERT(last.toStdString() <= "2026-06-15T12:00");
            RC_ASSERT(last.toStdString() > "2026-06-14T12:00");
        }));
    }

    void keepsTheYearOfAFollowedFile()
    {
        const QString path = m_folder.filePath("followed.log");
        test::writeFile(path, linesAt("Mar  1 10:00:00"));
        QFile written(path);
        QVERIFY(written.open(QIODevice::Append));
        QVERIFY(written.setFileTime(QDate(2023, 3, 1).endOfDay(), QFile::FileModificationTime));
        Scanner scanner(must(openInputs({path}, Access::Random)).inputs, {});
        must(scanner.scan());
        test::appendToFile(path, linesAt("Mar  9 10:00:00"));
        QCOMPARE(span(must(scanner.update()).log), "2023-03-01T10:00 2023-03-09T10:00");
    }

    void correctsTheOrderOfAFollowedFile()
    {
        const QString path = m_folder.filePath("growing.log");
        test::writeFile(path, linesAt("12/04/2020 10:00:00", ManyLines));
        Scanner scanner(must(openInputs({path}, Access::Random)).inputs, {});
        const LogPointer before = must(scanner.scan());
        test::appendToFile(path, linesAt("13/04/2020 10:00:00"));
        const LogPointer after = must(scanner.update()).log;
        QCOMPARE(span(after), "2020-04-12T10:00 2020-04-13T10:00");
        QCOMPARE_NE(after->generation, before->generation);
        QVERIFY(test::describe(*after) == test::describe(*must(scanPaths({path}, {}))));
    }

private:
    QTemporaryDir m_folder;
};

THRESHER_TEST(SourceTimesTest)
#include "sourcetimestest.moc"
