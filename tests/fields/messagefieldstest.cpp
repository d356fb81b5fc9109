#include "core/text.h"
#include "fields/logfields.h"
#include "fields/pairs.h"
#include "log/eventreader.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using test::must;

namespace {

QString listed(std::span<const Field> fields)
{
    QStringList list;
    for (const Field &field : fields)
        list << toQString(field.name) + u'=' + toQString(field.value);
    return list.join(u'|');
}

/// Those of the last event.
QString messageFieldsIn(std::string text, InputFormat format = InputFormat::Lines)
{
    ScanSettings settings;
    settings.format.format = format;
    const LogFields fields(
        must(Scanner({inputFromMemory("test.log", std::move(text))}, settings).scan()));
    const LogPointer log = must(fields.log());
    EventReader reader(*log);
    return listed(must(reader.read(log->events.size() - 1)).messageFields());
}

} // namespace

class MessageFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void findsPairs_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("pairs");
        const auto row = [](const char *message, const char *pairs) {
            QTest::newRow(message) << QString(message) << QString(pairs);
        };
        row("failed (user=bob, took=41 ms).", "user=bob|took=41 ms");
        row("logname= uid=0 rhost=10.0.0.1.", "uid=0|rhost=10.0.0.1");
        row("ready=true,policy=3;list=a,b", "ready=true|policy=3|list=a,b");
        row("err=\"no x=1 here\" name='a b' none=\"\"", "err=no x=1 here|name=a b|none=");
        row("ids=[1, 2] call=f(x) open=(a b", "ids=[1, 2]|call=f(x)|open=(a");
        row("peer=Peer{host=db1, port=80}", "host=db1|port=80");
        row("run --log.level=debug with größe=3", "log.level=debug|größe=3");
        row("url=/a?q=1&r=2 next", "url=/a?q=1&r=2");
        row("GET /search?q=1&r=2 if a==b or c=>d dGVzdA== 1=2", "");
        row("n=5 s=x", "n=5|s=x");
        row("sent {\"http\":{\"status\":401},\"m\":\"a=\\\"b\\\"\"} to=x",
            R"(http.status=401|m=a="b"|to=x)");
        row(R"(body={"id":7} cut={"id":)", "body.id=7");
        row("say=\"never closed x=1", "say=\"never|x=1");
    }

    void findsPairs()
    {
        QFETCH(QString, message);
        QFETCH(QString, pairs);
        const std::string text = message.toStdString();
        PairReader reader;
        reader.read(text);
        QCOMPARE(listed(reader.fields()), pairs);
    }

    void survivesAnyText()
    {
        QVERIFY(test::holds([] {
            const auto text = *rc::gen::container<std::string>(
                rc::gen::elementOf(std::string("ab1= ,\"'\\{}[](:")));
            PairReader reader;
            reader.read(text);
            for (const Field &field : reader.fields())
                RC_ASSERT(field.value.size() < text.size());
        }));
    }

    void givesSlotsWithTheirUnitsAndNoPairTwice()
    {
        QCOMPARE(messageFieldsIn("job 7 done in 21 ms retries=2"), "retries=2|job=7|took=21 ms");
    }

    void findsASlotThatIsConstantAmongTheFailures()
    {
        std::string lines;
        for (const char *table : {"users", "orders", "stock", "carts"})
            lines +=
                "2026-03-01 10:00:00 INFO query on table " + std::string(table) + " has ended\n";
        lines += "2026-03-01 10:00:01 ERROR query on table stock has ended\n";
        QCOMPARE(messageFieldsIn(lines, InputFormat::Auto), "table=stock");
    }

    void keepsTypesOfOneNameApart()
    {
        const std::string lines = "the limit 5 applies\nnew limit 7\nraised the time limit 30s\n";
        QCOMPARE(messageFieldsIn(lines), "limit_duration=30s");
        QCOMPARE(messageFieldsIn(lines + "new limit 0.5"), "limit=0.5");
    }

    void yieldsNamesThatAreTaken()
    {
        QCOMPARE(messageFieldsIn("source=db outcome=fine, time 5"),
                 "message.source=db|message.outcome=fine|message.time=5");
        QCOMPARE(messageFieldsIn(
                     R"({"msg":"user 5 met id=1 n=2","user":"bob","id":1,"n":3,"source":"api"})",
                     InputFormat::Auto),
                 "fields.source=api|message.n=2|message.user=5");
    }

    void findsNothingInAMessageThatOnlyRepeatsFields()
    {
        const std::string request =
            R"(10.0.0.1 - - [17/May/2015:10:05:03 +0000] "GET /a.css HTTP/1.1" 200 5)"
            "\n";
        QCOMPARE(messageFieldsIn(request + request, InputFormat::Auto), "");
    }
};

THRESHER_TEST(MessageFieldsTest)

#include "messagefieldstest.moc"
