#include "analysis/mutefile.h"
#include "log/selection.h"
#include "madelogs.h"
#include "support/testprogram.h"

#include <QTemporaryDir>

using namespace thresher;
using namespace thresher::test;

namespace {

constexpr auto Today = "cache hit for key alpha in 5ms\n"
                       "lease lost\n"
                       "cache hit for key beta in 7ms\n";

Mute cacheMute()
{
    return muteOf(*clustersOf(logOf(Today)->census), 0);
}

QStringList samplesOf(const MutedCensus &muted)
{
    QStringList samples;
    for (const Shape &shape : muted.census->shapes)
        samples.append(QString::fromStdString(std::string(shape.tally.sample)));
    return samples;
}

} // namespace

class MuteTest : public QObject {
    Q_OBJECT

private slots:
    void hidesARowAndCountsIt()
    {
        const LogPointer log = logOf(Today);
        const MutedCensus muted = applyMutes(log->census, {cacheMute()});
        QCOMPARE(samplesOf(muted), QStringList{"lease lost"});
        QCOMPARE(muted.hiddenEvents, 2U);
        QCOMPARE(muted.census->events, 1U);
        QCOMPARE(unmutedEvents(*log, allEvents(*log), muted).words(),
                 std::vector<std::uint64_t>{0b010});
        QCOMPARE(applyMutes(log->census, {}).census, log->census);
    }

    void showsOnlyARow()
    {
        const MutedCensus shown = applyMutes(logOf(Today)->census, {}, {cacheMute()});
        QCOMPARE(shown.census->events, 2U);
        QCOMPARE(shown.hiddenEvents, 1U);
    }

    void holdsInTomorrowsLogButHidesNoOtherWording()
    {
        const LogPointer log = logOf("cache hit for key gamma in 9ms\n"
                                     "cache hit for key that was deleted in 9ms\n"
                                     "cache miss for key beta in 9ms\n");
        QCOMPARE(samplesOf(applyMutes(log->census, {cacheMute()})),
                 (QStringList{"cache hit for key that was deleted in 9ms",
                              "cache miss for key beta in 9ms"}));
    }

    void coversOtherValuesThanThoseThatWereConstant()
    {
        const GroupingPointer rows = clustersOf(logOf("listening on port 8080\n")->census);
        QCOMPARE(rows->group(0).pattern, "listening on port 8080");
        const LogPointer later = logOf("listening on port 9090\nlistening on port 1\n");
        QCOMPARE(applyMutes(later->census, {muteOf(*rows, 0)}).hiddenEvents, 2U);
    }

    /// A stored mute lists shapes as the first release masked them.
    void hidesTheShapesOfTheFirstRelease()
    {
        const std::pair<std::string, std::string> shapes[] = {
            {"Started Login Service.", "Started Login Service."},
            {R"(ran hook "start" in 5 ms)", R"(ran hook "start" in # ms)"},
            {"run ['ip', 'link', '10.0.0.1']", "run ['ip', 'link', '#']"},
            {"sent 2048 bytes (2 KB) in <1 sec", "sent # bytes (#) in <# sec"},
            {"SELECT a FROM t WHERE b = 'x' AND c IN (1, 2)",
             "SELECT a FROM t WHERE b = 'x' AND c IN (#, #)"},
            {"GET /users/ann/orders?page=2 200 OK", "GET /users/ann/orders?# # OK"}};
        for (const auto &[text, shape] : shapes) {
            const LogPointer log = logOf(text + "\nother\n", {.format = {InputFormat::Lines}});
            const Mute stored{.pattern = wild("#"), .shapes = {wild(shape)}};
            QCOMPARE(samplesOf(applyMutes(log->census, {stored})), QStringList{"other"});
        }
    }

    void coversOnlyTheOutcomeAndLevelThatWereMuted()
    {
        const LogPointer later = logOf("INFO job 1 ended, 0 failed\nDEBUG job 2 ended, 0 failed\n"
                                       "INFO job 3 ended, 2 failed\nFATAL job 4 ended, 2 failed\n");
        const GroupingPointer rows =
            clustersOf(logOf("INFO job 5 ended, 0 failed\nINFO job 6 ended, 1 failed\n")->census);
        QCOMPARE(samplesOf(applyMutes(later->census, {muteOf(*rows, 0)})),
                 (QStringList{"job 3 ended, 2 failed", "job 4 ended, 2 failed"}));
        QCOMPARE(samplesOf(applyMutes(later->census, {muteOf(*rows, 0), muteOf(*rows, 1)})),
                 QStringList{"job 4 ended, 2 failed"});
    }

    void hidesNoNewReasonInAFailuresSlot()
    {
        const Mute mute = muteOf(*clustersOf(logOf("ERROR the payment of order 1 failed: dns\n"
                                                   "ERROR the payment of order 2 failed: tls\n")
                                                 ->census),
                                 0);
        const LogPointer later = logOf("ERROR the payment of order 3 failed: dns\n"
                                       "ERROR the payment of order 4 failed: OutOfMemoryError\n");
        QCOMPARE(applyMutes(later->census, {mute}).hiddenEvents, 1U);
    }

    void holdsUnderOtherMasks()
    {
        for (const Mask mask : {Mask::Numbers, Mask::None}) {
            const LogPointer log = logOf(Today, {.shape = {.mask = mask}});
            QCOMPARE(applyMutes(log->census, {cacheMute()}).hiddenEvents, 2U);
        }
    }

    void aPatternOfLittleWordingCoversItsOwnShapesOnly()
    {
        const Mute mute = muteOf(*clustersOf(censusOf({{"# #"}})), 0);
        QCOMPARE(samplesOf(applyMutes(censusOf({{"# #"}, {"kernel panic"}}), {mute})),
                 QStringList{"kernel panic"});
    }

    void holdsForOneValueOfTheGroupByField()
    {
        const std::vector<Kind> kinds = {{"started", 1, Level::Info, "web"},
                                         {"started", 2, Level::Info, "mail"}};
        const Mute mute = muteOf(*clustersOf(censusOf(kinds, 0, "service")), 1);
        QCOMPARE(applyMutes(censusOf(kinds, 0, "service"), {mute}).hiddenEvents, 2U);
        QCOMPARE(applyMutes(censusOf(kinds, 0, "host"), {mute}).hiddenEvents, 0U);
    }

    void hidesExactlyItsRowAndSurvivesItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/folder/mutes.json");
        QVERIFY(holds([&] {
            const auto word = rc::gen::element<std::string>("a ", "b ", "ab", "# ", "#", "<*>",
                                                            "\\\"", "é ", "\n");
            std::vector<Kind> kinds(*rc::gen::inRange(1, 20));
            for (Kind &kind : kinds) {
                for (int words = *rc::gen::inRange(0, 6); words > 0; --words)
                    kind.text += *word;
            }
            const ClusterSettings settings{*rc::gen::inRange(0, 1001),
                                           static_cast<Match>(*rc::gen::inRange(0, 3))};
            const GroupingPointer clusters = must(cluster(censusOf(kinds), settings));
            const auto group = *rc::gen::inRange<GroupIndex>(0, clusters->size());
            const MuteList mutes = {muteOf(*clusters, group)};

            const MutedCensus muted = applyMutes(clusters->census(), mutes);
            for (const Shape &shape : clusters->census()->shapes)
                RC_ASSERT(muted.isHidden[indexOf(shape.id)]
                          == (clusters->groupOf(shape.id) == group));
            must(saveMutes(path, mutes));
            RC_ASSERT(must(loadMutes(path)) == mutes);
        }));
    }

    void opensVersionOne()
    {
        const MuteList expected = {{wild("cache hit for key #"), true},
                                   {wild("# <*> größer"),
                                    false,
                                    {wild("# <*> größer"), "none <*> größer"},
                                    "service",
                                    "stock"}};
        QCOMPARE(must(loadMutes(projectPath("tests/analysis/data/mutes-version-1.json"))),
                 expected);
    }

    void opensVersionTwo()
    {
        const MuteList expected = {{.pattern = wild("cache hit for key #"),
                                    .coversPattern = true,
                                    .outcomes = 0b011,
                                    .upToLevel = Level::Warn}};
        QCOMPARE(must(loadMutes(projectPath("tests/analysis/data/mutes-version-2.json"))),
                 expected);
    }

    void isPrivateAndNeverTakenForALog()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("list");
        must(saveMutes(path, {cacheMute()}));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        const std::string whole = readFile(path);
        for (std::size_t size = 1; size <= whole.size(); ++size) {
            writeFile(path, whole.substr(0, size));
            QVERIFY2(isMeantAsMuteList(path), qPrintable(QString::number(size)));
        }
        writeFile(folder.filePath("app.json"), "{\"version\":1,\"msg\":\"a\"}\n{\"msg\":\"b\"}\n");
        QVERIFY(!isMeantAsMuteList(folder.filePath("app.json")));
        writeFile(folder.filePath("quiet.json"), std::string(40, '\0'));
        QVERIFY(isMeantAsMuteList(folder.filePath("quiet.json")));
    }

    void aMissingFileIsAnEmptyList()
    {
        QVERIFY(must(loadMutes(QTemporaryDir().filePath("mutes.json"))).empty());
    }

    void neverOverwritesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("{\"version\": 1,\n\"mutes\": [") << "line 2";
        QTest::newRow("newer") << QByteArray("{\"version\": 99}") << "later release";
        QTest::newRow("other JSON") << QByteArray("[1, 2]") << "lacks its version";
        QTest::newRow("bad entry")
            << QByteArray("{\"version\": 1, \"mutes\": [{\"pattern\": 3}]}") << "entry 1";
    }

    void neverOverwritesWhatItCannotRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("mutes.json");
        writeFile(path, content.toStdString());

        const QString message = loadMutes(path).error().message;
        QVERIFY2(message.contains(path) && message.contains(cause), qPrintable(message));
        QVERIFY(!saveMutes(path, {cacheMute()}));
        QCOMPARE(readFile(path), content.toStdString());
    }

    void saysWhenItCannotWrite()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plain"), "");
        QVERIFY(saveMutes(folder.filePath("plain/mutes.json"), {})
                    .error()
                    .message.startsWith("Cannot write"));
    }
};

THRESHER_TEST(MuteTest)
#include "mutetest.moc"
