#include "log/eventreader.h"
#include "log/scanner.h"
#include "logsamples.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QTemporaryDir>

#include <random>

using namespace thresher;
using test::describe;
using test::madeUpLog;
using test::must;

class FollowTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAFreshScanWhereverTheWriterStops_data()
    {
        QTest::addColumn<int>("eventsAtFirst");
        QTest::newRow("from nothing") << 0;
        QTest::newRow("a long log") << 6000;
    }

    void equalsAFreshScanWhereverTheWriterStops()
    {
        QFETCH(int, eventsAtFirst);
        const std::string text = madeUpLog(eventsAtFirst + 25, 1);
        std::size_t written = madeUpLog(eventsAtFirst, 1).size();
        Scanner scanner = follow(text.substr(0, written));
        LogPointer log = must(scanner.scan());

        std::mt19937 random(1);
        while (written < text.size()) {
            const std::string more = text.substr(written, 1 + random() % 90);
            test::appendToFile(path(), more);
            written += more.size();
            const LogPointer before = std::exchange(log, must(scanner.update()).log);
            QVERIFY(describe(*log) == describe(*must(scanPaths({path()}, {}))));
            if (before->settledEvents > 0) {
                const EventNumber last = before->settledEvents - 1;
                QCOMPARE(log->generation, before->generation);
                QCOMPARE(log->events.record(last).size, before->events.record(last).size);
            }
        }
        QVERIFY(!must(scanner.update()).log);
    }

    void equalsAFreshScanWhileTheLayoutChanges()
    {
        const std::string text = test::changingLog();
        // The first stop is a few lines into the second layout.
        std::size_t written = madeUpLog(6000, 1).size() + 500;
        Scanner scanner = follow(text.substr(0, written));
        must(scanner.scan());
        for (std::size_t step = 1500; written < text.size(); step = 270'001) {
            test::appendToFile(path(), text.substr(written, step));
            written += step;
            QVERIFY(describe(*must(scanner.update()).log)
                    == describe(*must(scanPaths({path()}, {}))));
        }
    }

    void readsOnlyWhatIsNew()
    {
        Scanner scanner = follow(madeUpLog(40'000, 1));
        const Offset size = must(scanner.scan())->sources[0].size;
        test::appendToFile(path(), madeUpLog(3, 2));
        Offset firstReported = 0;
        must(scanner.update(Progress([&](const Progress::State &state) {
            firstReported = firstReported == 0 ? state.done : firstReported;
            return true;
        })));
        QCOMPARE_GE(firstReported, size);
    }

    void startsAgainAfterTruncation()
    {
        Scanner scanner = follow(madeUpLog(50, 1));
        const LogPointer before = must(scanner.scan());
        // The file is longer than before, so its size alone does not tell.
        test::writeFile(path(), madeUpLog(80, 2));
        const Scanner::Update update = must(scanner.update());
        QVERIFY(describe(update.notices).contains("truncated"));
        QCOMPARE(describe(*update.log), describe(*must(scanPaths({path()}, {}))));
        QCOMPARE_NE(update.log->generation, before->generation);
    }

    void keepsARotatedFileAndFollowsItsSuccessor()
    {
        Scanner scanner = follow(madeUpLog(50, 1));
        must(scanner.scan());
        test::appendToFile(path(), "2026-03-02T00:00:00 INFO closing\n");
        QVERIFY(QFile::rename(path(), path() + ".1"));
        QCOMPARE(must(scanner.update()).log->events.size(), 51U);

        test::writeFile(path(), "2026-03-02T00:00:01 INFO opening\n");
        const Scanner::Update update = must(scanner.update());
        QVERIFY(describe(update.notices).contains("rotated"));
        test::appendToFile(path(), "2026-03-02T00:00:02 INFO working\n");
        const LogPointer log = must(scanner.update()).log;
        QCOMPARE(log->events.size(), 53U);
        QCOMPARE(must(EventReader(*log).read(50)).message(), "closing");
        QCOMPARE(must(EventReader(*log).read(52)).message(), "working");
    }

    void saysThatAnEventIsGone()
    {
        const LogPointer log = must(follow(madeUpLog(50, 1)).scan());
        QVERIFY(QFile::resize(path(), 10));
        const Result<EventView> event = EventReader(*log).read(40);
        QVERIFY(!event);
        QVERIFY(event.error().message.contains("app.log was cut"));
    }

private:
    QString path() const { return m_folder.filePath("app.log"); }

    Scanner follow(std::string_view text) const
    {
        test::writeFile(path(), text);
        return {must(openInputs({path()}, Access::Random)).inputs, {}};
    }

    QTemporaryDir m_folder;
};

THRESHER_TEST(FollowTest)
#include "followtest.moc"
