#include "analysis/madelogs.h"
#include "export/settingnames.h"
#include "query/commandline.h"
#include "query/ppl.h"
#include "sources/logsource.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

CommandLine commandFor(const Query &query, const QStringList &paths = {"app.log"},
                       EventSource::State state = EventSource::State::Complete)
{
    const QuerySources sources{sourceOf(logOf("started\nstopped\n"), state)};
    return CommandLine::of(
        must(QueryRunner().run(sources, query, QueryRunner::Extent::RowsAndCharts)), paths);
}

} // namespace

/// How settings are spelled: by name, in PPL and as a command.
class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void namesSettings();
    void readsEveryThresholdBack();
    void readsPpl();
    void readsSpl();
    void explainsWrongPpl_data();
    void explainsWrongPpl();
    void leavesDefaultsOutOfACommand();
    void quotesACommandForTheShell();
    void saysWhenACommandDiffers();
};

void SpellingTest::namesSettings()
{
    QCOMPARE(settingName(Match::NgramSet), "ngramset");
    QCOMPARE(settingName(InputFormat::JsonLines), "jsonl");
    QCOMPARE(settingNamed<Mask>("None"), Mask::None);
    QCOMPARE(settingNamed<DateOrder>("month-first"), DateOrder::MonthFirst);
    QVERIFY(parseSetting<Linkage>("single").error().message.contains("greedy, connected"));
}

void SpellingTest::readsEveryThresholdBack()
{
    for (int threshold = 0; threshold <= MaxThreshold; ++threshold)
        QCOMPARE(must(parseThreshold(spellThreshold(threshold))), threshold);
    QCOMPARE(must(parseThreshold("0,75")), 750);
    for (const char *wrong : {"", "1.001", "-0.1", "0.8005", "nan", "inf", "80%"})
        QVERIFY2(!parseThreshold(wrong), wrong);
}

void SpellingTest::readsPpl()
{
    const PplCluster usual = must(parsePpl("cluster body"));
    QCOMPARE(usual.field, "body");
    QCOMPARE(usual.cluster, ClusterSettings());
    QCOMPARE(usual.shape.mask, Mask::Numbers);
    QVERIFY(usual.labelOnly && usual.columns.showCount);

    const PplCluster ppl = must(parsePpl("cluster `log text` t=0.65 match=ngramset labelfield=kind "
                                         "countfield='how many' labelonly=false delims=' ,=\\''"));
    QCOMPARE(ppl.field, "log text");
    QCOMPARE(ppl.cluster, (ClusterSettings{650, Match::NgramSet}));
    QCOMPARE(ppl.shape, (ShapeSettings{Mask::None, " ,='"}));
    QCOMPARE(ppl.columns.label, "kind");
    QCOMPARE(ppl.columns.count, "how many");
    QVERIFY(!ppl.labelOnly);
}

void SpellingTest::readsSpl()
{
    const PplCluster ppl = must(parsePpl("| CLUSTER showcount=f, T = .9 field=_raw"));
    QCOMPARE(ppl.field, "_raw");
    QCOMPARE(ppl.cluster.threshold, 900);
    QVERIFY(!ppl.columns.showCount);
}

void SpellingTest::explainsWrongPpl_data()
{
    QTest::addColumn<QString>("advice");
    QTest::newRow(" ") << "starts with";
    QTest::newRow("patterns message") << "starts with";
    QTest::newRow("cluster t=0.5") << "field is missing";
    QTest::newRow("cluster a b") << "one field";
    QTest::newRow("cluster a t=2") << "threshold";
    QTest::newRow("cluster a t=") << "missing";
    QTest::newRow("cluster a match=words") << "termlist";
    QTest::newRow("cluster a size=3") << "labelfield";
    QTest::newRow("cluster a labelonly=maybe") << "true or false";
    QTest::newRow("cluster a delims='x") << "quote";
    QTest::newRow("cluster a | head") << "pipeline";
}

void SpellingTest::explainsWrongPpl()
{
    QFETCH(QString, advice);
    const auto ppl = parsePpl(QTest::currentDataTag());
    QVERIFY(!ppl);
    QCOMPARE(ppl.error().kind, Error::Kind::Usage);
    QVERIFY2(ppl.error().message.contains(advice), qPrintable(ppl.error().message));
}

void SpellingTest::leavesDefaultsOutOfACommand()
{
    Query query;
    QCOMPARE(commandFor(query).text(), "thresh cluster app.log");

    query.settings.cluster.threshold = 650;
    query.settings.view = RareView;
    QCOMPARE(commandFor(query).text(), "thresh cluster app.log -t 0.65 --rare 5");
    query.settings.rareListsTemplates = true;
    QCOMPARE(commandFor(query).text(), "thresh templates app.log --rare 5");
    query.settings.view = EventsView;
    QCOMPARE(commandFor(query).text(), "thresh events app.log");
}

void SpellingTest::quotesACommandForTheShell()
{
    const Query query{{.search = "it's $HOME", .hiddenLevels = 0b101}};
    QCOMPARE(commandFor(query, {"my log", "-x"}).text(),
             "thresh cluster 'my log' ./-x --where 'it'\\''s $HOME' "
             "--where 'level!=none level!=debug'");
}

void SpellingTest::saysWhenACommandDiffers()
{
    QVERIFY(commandFor({}).differences().isEmpty());
    QCOMPARE(commandFor({}, {"-"}).differences().size(), 1);
    QCOMPARE(commandFor({}, {"app.log"}, EventSource::State::Stopped).differences().size(), 1);
    QCOMPARE(commandFor({{.range = AxisRange{1, 2}}}).differences().size(), 1);
    QCOMPARE(commandFor({{.only = std::make_shared<const MuteList>()}}).differences().size(), 1);
    QCOMPARE(commandFor({{}, {.orders = {{ClustersView, {"trend"}}}}}).differences().size(), 1);
}

THRESHER_TEST(SpellingTest)
#include "spellingtest.moc"
