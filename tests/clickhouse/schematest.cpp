#include "clickhouse/schema/schema.h"
#include "clickhouse/mining/udf.h"
#include "clickhouse/schema/slotparts.h"
#include "clickhouse/sql.h"
#include "core/text.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace thresher;
using namespace thresher::clickhouse;
using test::must;

namespace {

QString scriptOf(const test::Lines &lines, const SchemaSettings &settings = {})
{
    return toQString(must(designSchema(*test::logOf(lines), settings)).script());
}

Result<std::string> answerUdfRow(std::string_view row)
{
    MemoryStream rows(row);
    MemorySink answers;
    RETURN_IF_ERROR(serveUdf(rows, answers));
    return answers.bytes();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void quotesAnyBytesAsOneLiteral()
    {
        const QRegularExpression oneLiteral(R"(\A'(?:[ -&(-\[\]-~]|\\['\\]|\\x[0-9a-f]{2})*'\z)");
        QVERIFY(test::holds([&](const std::string &text) {
            RC_ASSERT(oneLiteral.match(toQString(literal(text))).hasMatch());
        }));
        QCOMPARE(tableIdentifier("a`b.c d"), R"(`a\`b`.`c d`)");
    }

    void splitsSlotsIntoTypedValues_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("parts");
        QTest::newRow("address") << "10.0.0.1:80 10.0.0.2:65000" << "<IPv4>:<UInt32>";
        QTest::newRow("signed") << "blk_-5 blk_7" << "blk_<Int16>";
        QTest::newRow("unit") << "1.50ms 22.00ms" << "<Decimal64(2)>ms";
        QTest::newRow("zeros") << "007 120" << "<UInt16>";
        QTest::newRow("pointer") << "0x7f3bd6c47f40 0x7f3bd777a748" << "0x<UInt64>";
        QTest::newRow("text first") << "ann@10.0.0.1 bo@10.0.0.2" << "<String><IPv4>";
        QTest::newRow("paths") << "/a/b /a/c/d" << "<String>";
        QTest::newRow("mixed") << "12 - 7" << "<String>";
    }

    void splitsSlotsIntoTypedValues()
    {
        QFETCH(QString, values);
        QFETCH(QString, parts);
        const QByteArrayList texts = values.toUtf8().split(' ');
        std::vector<std::string_view> views;
        for (const QByteArray &text : texts)
            views.emplace_back(text.constData(), text.size());
        const SlotParts slot = splitSlot(views, TimeMarker({}));
        std::string spelled;
        for (const SlotPart &part : slot.parts)
            spelled += part.before + '<' + part.type.sqlType(part.values) + '>';
        QCOMPARE(toQString(spelled + slot.after), parts);
    }

    void typesTheHeaderAndTheMessage()
    {
        const QString script = scriptOf(test::serviceLines(600));
        for (const char *part : {"`Time` DateTime64(3, 'UTC') CODEC(Delta, ", " IPv4 ", " UUID ",
                                 " Decimal64(2) ", " FixedString(16) ", "ORDER BY (Template, "})
            QVERIFY2(script.contains(part), part);
    }

    void sortsByAColumnThatPredictsOthers()
    {
        test::Lines lines;
        std::array<int, 5> offsets = {1'000'000, 7'000'000, 300'000, 90'000'000, 40'000};
        for (std::size_t i = 0; i < 4000; ++i) {
            const std::size_t partition = qHash(i) % offsets.size();
            lines.push_back("partition " + std::to_string(partition) + " reached offset "
                            + std::to_string(++offsets.at(partition)));
        }
        QVERIFY(scriptOf(lines).contains(QRegularExpression(R"(ORDER BY \(Template, `\w+`)")));
    }

    void givesEachFieldOneColumn()
    {
        test::Lines lines;
        for (const char *agent : {"curl", "Mozilla/5.0 (X11; Linux) Gecko", "Feed reader by Ann"}) {
            lines.push_back("10.0.0.1 - - [09/Mar/2024:10:41:07 +0000] \"GET / HTTP/1.1\" 200 5 "
                            "\"-\" \""
                            + std::string(agent) + '"');
        }
        const QString script = scriptOf(lines);
        for (const char *part :
             {"Templates: 1.", "`client` IPv4", "`status` UInt16", "`agent` String"})
            QVERIFY2(script.contains(part), part);
    }

    void namesServicesApart()
    {
        test::Lines lines;
        for (const char *service : {"a b", "A-b", "ingest", "a_b_mv", "'; DROP"})
            lines.push_back(R"({"msg": "up", "app": )" + ('"' + std::string(service)) + "\"}");
        const QString script = scriptOf(lines, {.byField = "app", .cluster = "main"});
        QStringList names;
        const QRegularExpression created(R"(CREATE [A-Z ]+ `(\w+)` ON CLUSTER `main`)");
        for (const QRegularExpressionMatch &match : created.globalMatch(script))
            names += match.captured(1);
        QCOMPARE(names.size(), script.count("\nCREATE "));
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void refusesWhatItCannotDesign()
    {
        const LogPointer log = test::logOf({"a line"});
        QVERIFY(designSchema(*log, {.byField = "app"}).error().message.contains("no field app"));
        QCOMPARE(designSchema(*log, {.name = "a b"}).error().kind, Error::Kind::Usage);
        QVERIFY(designSchema(*test::logOf({}), {}).error().message.contains("no events"));
    }

    void answersUdfRows()
    {
        const std::string answer =
            must(answerUdfRow(R"({"values": ["up", "took 5", null, "", "took 71"]})"));
        QCOMPARE(QJsonDocument::fromJson(answer.c_str())["result"].toArray(),
                 QJsonArray({R"({"count":2,"coverage":66.67,"template":"took <*>"})",
                             R"({"count":1,"coverage":33.33,"template":"up"})"}));
        QCOMPARE(must(answerUdfRow("{\"values\": []}\n\n{\"values\": []}\n")),
                 "{\"result\":[]}\n{\"result\":[]}\n");
        QVERIFY(answerUdfRow("{\"values\": [\"bad \xFF\"]}"));
        QVERIFY(!answerUdfRow(R"({"lines": []})"));
    }
};

THRESHER_TEST(SchemaTest)
#include "schematest.moc"
