#include "cluster/cluster.h"
#include "log/scanner.h"
#include "log/selection.h"
#include "shape/constants.h"
#include "shape/wildcard.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <random>

using namespace thresher;
using namespace Qt::StringLiterals;

namespace {

LogPointer scanText(const QString &text,
                    const ScanSettings &settings = {.format = {InputFormat::Lines}})
{
    return test::must(Scanner({inputFromMemory("test.log", text.toStdString())}, settings).scan());
}

/// Each cluster's count and pattern, in the order of the labels.
QStringList rowsOf(const CensusPointer &census)
{
    QStringList rows;
    const GroupingPointer clusters = test::must(cluster(census, {}));
    for (GroupIndex index = 0; index < clusters->size(); ++index) {
        const Group group = clusters->group(index);
        rows << u"%1 "_s.arg(group.tally.count) + spellWildcards(group.pattern).c_str();
    }
    return rows;
}

} // namespace

/// What the default mask adds to clustering: slots that the census shows, and constant values.
class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void makesRows_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QStringList>("rows");
        const auto row = [](const char *name, const QString &lines, const QStringList &rows) {
            QTest::newRow(name) << lines << rows;
        };
        row("one event", "loaded ld.so in 3 ms", {"1 loaded ld.so in 3 ms"});
        row("a constant between others", "job 1 on port 80 took 5\njob 22 on port 80 took 6",
            {"2 job <*> on port 80 took <*>"});
        row("a constant in a run", "to 10.0.0.1:80 now\nto 10.0.0.2:80 now", {"2 to <*>:80 now"});
        row("a constant of several shapes",
            "mail for ann on 25 is out\nmail for bo on 25 is out\nmail for cy on 25 is out",
            {"3 mail for <*> on 25 is out"});
        row("constant within each shape only",
            "ann has 1 more mail to read\nbo has 2 more mail to read",
            {"2 <*> has <*> more mail to read"});
        row("the last event differs", u"port 80\n"_s.repeated(MostComparedEvents - 1) + "port 81",
            {"100 port <*>"});
        row("as many as are compared", u"port 80\n"_s.repeated(MostComparedEvents),
            {"100 port 80"});
        row("more than are compared", u"port 80\n"_s.repeated(500) + "port 81", {"501 port <*>"});
        row("very many values", u"a 7 "_s.repeated(70) + "z\n" + u"a 7 "_s.repeated(69) + "a 8 z",
            {"2 " + u"a 7 "_s.repeated(63) + u"a <*> "_s.repeated(7) + 'z'});
        row("descriptions",
            "Started Login Service.\nStarted Daily Cleanup of Caches.\nStarted Name Lookup.\n"
            "Stopped Daily Cleanup of Caches.",
            {"3 Started <*>.", "1 Stopped Daily Cleanup of Caches."});
        row("routes",
            "GET /api/v1/shop/users/ann/orders 200 OK\nGET /api/v1/shop/users/bo/orders 200 OK\n"
            "GET /api/v1/shop/users/cy/orders 200 OK\nGET /api/v1/shop/users/cy/carts 200 OK\n"
            "PUT /api/v1/shop/users/cy/carts 200 OK",
            {"3 GET /api/v1/shop/users/<*>/orders 200 OK",
             "1 GET /api/v1/shop/users/cy/carts 200 OK",
             "1 PUT /api/v1/shop/users/cy/carts 200 OK"});
        row("commands",
            "$ git fetch -q -f origin main\n$ git push -q -f origin main\n$ git push -q -f origin "
            "next",
            {"1 $ git fetch -q -f origin main", "2 $ git push -q -f origin <*>"});
        row("SQL",
            "took 1 ms, statement: ;\ntook 2 ms, statement: BEGIN\ntook 3 ms, statement: END",
            {"1 took 1 ms, statement: ;", "1 took 2 ms, statement: BEGIN",
             "1 took 3 ms, statement: END"});
        row("depths of routes",
            "GET /a/1 200 OK\nGET /a/2 200 OK\nGET /a/1/2 200 OK\nGET /a/3/4 200 OK",
            {"2 GET /a/<*> 200 OK", "2 GET /a/<*>/<*> 200 OK"});
        row("status classes", "PUT /a 200 OK\nPUT /a 201 Created\nPUT /a 302 Found",
            {"2 PUT /a <*>", "1 PUT /a 302 Found"});
    }

    void makesRows()
    {
        QFETCH(QString, lines);
        QTEST(rowsOf(scanText(lines)->census), "rows");
    }

    void partsLongMessagesByTheirCause()
    {
        const QString start = "2026-03-01 10:00:00 ERROR the cart of this customer could not be "
                              "loaded from the store of his home region by any worker";
        for (const QString &end : {QString(" err=\"dial: %1Fault seen\"\n"),
                                   QString("\njava.io.%1Exception: no\n\tat a.B.c(B.java:1)\n")}) {
            const QString lines = start + end.arg("Socket") + start + end.arg("Bind");
            QCOMPARE(rowsOf(scanText(lines, {})->census).size(), 2);
        }
    }

    void partsTracesByRootCause()
    {
        const QString trace = "2026-03-01 10:00:00 ERROR request failed\n"
                              "com.example.shop.ShopException: %1\n\tat a.B.c(B.java:1)\n"
                              "Caused by: java.net.%2\n\tat a.B.d(B.java:2)\n";
        const QString wrapper = "the cart of this customer could not be loaded from the store";
        const QStringList rows =
            rowsOf(scanText(trace.arg(wrapper, "SocketException: reset")
                                + trace.arg("no price", "SocketException: reset")
                                + trace.arg(wrapper, "BindException: in use"),
                            {})
                       ->census);
        QCOMPARE(rows.size(), 2);
        QVERIFY(rows[0].startsWith("2 ") && rows[0].endsWith("SocketException: reset"));
    }

    void learnsAmongManyUnrelatedSentences()
    {
        std::mt19937 random(1);
        QString lines = "Started Login Service.\nStarted Name Lookup.\n"
                        "Started Daily Cleanup of Caches and of Temporary Folders.\n";
        for (int character = 1; character <= 5000 * 60; ++character)
            lines += character % 60 == 0  ? '\n'
                     : character % 6 == 0 ? ' '
                                          : char('g' + random() % 20);
        const QStringList rows = rowsOf(scanText(lines)->census);
        QCOMPARE(rows.size(), 5001);
        QCOMPARE(rows.front(), "3 Started <*>.");
    }

    void showsTheSameConstantsHoweverTheEventsAreCounted()
    {
        QVERIFY(test::holds([] {
            const auto value =
                rc::gen::weightedElement<QString>({{30, "7"}, {1, "42"}, {1, "1.5"}});
            QString lines;
            for (int count = *rc::gen::resize(100, rc::gen::inRange(1, 300)); count > 0; --count) {
                const bool isKept = *rc::gen::resize(100, rc::gen::inRange(0, 3)) == 0;
                lines += u"disk %1 has %2 of %3\n"_s.arg(isKept ? "11" : "22", *value, *value);
            }
            ScanSettings settings{.format = {InputFormat::Lines}};
            const LogPointer whole = scanText(lines, settings);
            settings.threads = 3;
            settings.blockSize = 128;
            RC_ASSERT(rowsOf(scanText(lines, settings)->census) == rowsOf(whole->census));

            settings.filter = {"11"};
            const EventSet kept = test::must(filterEvents(
                *whole, allEvents(*whole), test::must(Filter::compile(settings.filter))));
            RC_ASSERT(rowsOf(test::must(takeCensus(*whole, kept)))
                      == rowsOf(scanText(lines, settings)->census));
        }));
    }
};

THRESHER_TEST(ValuesTest)

#include "valuestest.moc"
