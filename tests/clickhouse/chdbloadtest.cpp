#include "chdbfixture.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::clickhouse;
using test::Lines;
using test::load;
using test::must;
using test::sorted;
using test::withServices;

/// Loading into a current ClickHouse.
class ChdbLoadTest : public QObject, private test::ChdbFixture {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!start())
            QSKIP("Run packaging/test --clickhouse.");
    }

    void init() { reset(); }

    void storesAResentBatchOnceAndAnotherLoadAgain_data() { test::addEachSchema(); }

    void storesAResentBatchOnceAndAnotherLoadAgain()
    {
        QFETCH(SchemaSettings, settings);
        Lines lines(400, "2024-03-09 10:00:00.000 INFO [web] same\tline");
        std::ranges::copy(test::serviceLines(400), std::back_inserter(lines));
        create(*test::logOf(lines, withServices()), settings);
        lines.insert(lines.begin() + 450, "2024-03-09 10:00:00.000 INFO [new] of another service");
        const LogPointer log = test::logOf(lines, withServices());
        LoadSettings loading{
            .server = m_http.server(), .byField = settings.byField, .batchEvents = 200};

        m_insertsUntilLostAnswer = 3;
        loading.resume = load(*log, loading).checkpoint;
        QCOMPARE(loading.resume->inDoubt, 200U);
        for (const std::uint32_t batchEvents : {130, 1000}) {
            loading.batchEvents = batchEvents;
            QVERIFY(!load(*log, loading).error);
            QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
        }
        loading.resume.reset();
        QVERIFY(!load(*log, loading).error);
        QCOMPARE(m_chdb->query("SELECT count() FROM logs"), "1602\n");
    }

    void completesABatchThatReachedSomeTables()
    {
        const Lines lines = test::serviceLines(100);
        const LogPointer log = test::logOf(lines, withServices());
        create(*log, {.byField = "app"});
        LoadSettings settings{.server = m_http.server(), .byField = "app"};
        m_insertsUntilLostAnswer = 1;
        settings.resume = load(*log, settings).checkpoint;
        m_chdb->query("TRUNCATE TABLE logs_auth");
        QVERIFY(!load(*log, settings).error);
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
    }

    void loadsEveryRowUnderAnyProfile_data()
    {
        QTest::addColumn<QString>("profile");
        for (const char *profile :
             {"input_format_tsv_detect_header = 1", "input_format_tsv_skip_first_lines = 1",
              "limit = 5", "max_insert_block_size = 7, min_insert_block_size_rows = 7"})
            QTest::newRow(profile) << profile;
    }

    void loadsEveryRowUnderAnyProfile()
    {
        QFETCH(QString, profile);
        Lines lines(30, "the same line");
        lines.front() = "Body";
        const LogPointer log = test::logOf(lines, test::wholeLines());
        create(*log);
        m_chdb->query("CREATE TABLE plain (Body String) ENGINE = Memory");
        useProfile(profile);
        for (const char *table : {"logs_ingest", "plain"})
            QVERIFY(!load(*log, {m_http.server(), table}).error);
        useProfile({});
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM plain") == sorted(lines));
    }

    void followsOverLostAnswersAndARestart()
    {
        const Lines lines = test::serviceLines(90);
        create(*test::logOf(lines, withServices()), {.byField = "app"});
        const QTemporaryDir folder;
        const QStringList paths = {folder.filePath("a.log"), folder.filePath("b.log")};
        std::size_t written = 0;
        const auto write = [&](std::size_t until) {
            for (; written < until; ++written)
                test::appendToFile(paths[written % 2 == 0 ? 0 : 1], lines[written] + '\n');
        };
        bool isWaiting = false;
        LoadSettings settings{.server = m_http.server(), .byField = "app", .batchEvents = 20};
        settings.stream = {withServices(), true, std::chrono::milliseconds(5),
                           [&](const Notice &) { isWaiting = true; }};
        const auto follow = [&](const Progress::Callback &goesOn) {
            return load(must(openInputs(paths, Access::Sequential)), settings, Progress(goesOn));
        };

        write(30);
        m_insertsUntilLostAnswer = 1;
        settings.resume = follow([&](const Progress::State &) { return !isWaiting; }).checkpoint;
        QCOMPARE(settings.resume->inDoubt, 20U);
        m_chdb->query("TRUNCATE TABLE logs_auth");
        write(90);
        m_insertsUntilLostAnswer = 3;
        follow([](const Progress::State &state) { return state.done < 90; });
        QVERIFY(m_chdb->sortedStrings("SELECT Body FROM logs") == sorted(lines));
    }

    void cleanupTestCase() { m_chdb.reset(); }
};

THRESHER_TEST(ChdbLoadTest)
#include "chdbloadtest.moc"
