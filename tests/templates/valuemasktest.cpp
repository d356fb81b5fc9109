#include "shape/valuemask.h"
#include "shape/masker.h"
#include "shape/wildcard.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;

namespace {

std::string shapeOf(std::string_view text)
{
    return std::string(test::must(Masker::create({})).shape(text));
}

QString spelled(std::string_view shape)
{
    return QString::fromStdString(spellWildcards(shape));
}

/// Whether `shape` is `form` with some stretches replaced by Wildcards.
bool isMaskOf(std::string_view shape, std::string_view form)
{
    if (shape.empty() || form.empty())
        return shape == form;
    if (shape[0] != Wildcard)
        return shape[0] == form[0] && isMaskOf(shape.substr(1), form.substr(1));
    return isMaskOf(shape.substr(1), form.substr(1)) || isMaskOf(shape, form.substr(1));
}

} // namespace

class ValueMaskTest : public QObject {
    Q_OBJECT

private slots:
    void masksWholeValues_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shape");
        const auto row = [](const char *name, const char *text, const char *shape) {
            QTest::newRow(name) << QString(text) << QString(shape);
        };
        row("numbers", "from -3 to +4.25, 12%", "from <*> to <*>, <*>%");
        row("host and port", "to 10.0.0.7:80 or db.example.com:5432", "to <*>:<*> or <*>:<*>");
        row("host with dashes", "dial xn--mnchen-3ya.de now", "dial <*> now");
        row("IPv6", "peer fe80::1ff:fe23:4567 and ::1", "peer <*> and <*>");
        row("hardware address", "is 5c:ab:15:ff:bc:03 or ff:ff:ff:ff:ff:ff", "is <*> or <*>");
        row("URL", "see (https://example.com/a?b=c&d).", "see (<*>).");
        row("mail", "to ann@example.org", "to <*>");
        row("paths", R"(cp /etc/hosts ./x logs/app.log C:\Temp\a.)", "cp <*> <*> <*> <*>.");
        row("request", "\"GET /cart?id=7 HTTP/1.1\" 200", "\"GET <*>\" <*>");
        row("request for the root", "GET / HTTP/2 or /?a=b", "GET <*> or <*>");
        row("route", "GET /shop/cart/7/item_22.png?a=b 404 Not Found",
            "GET /shop/cart/<*>/<*>?<*> <*> Not Found");
        row("UUID", "job abcdefab-77aa-11f0-face-0242ac120002 ran", "job <*> ran");
        row("ids", "blk_-42 part_7 K2MWPQZTRB ffffffff", "<*> <*> <*> <*>");
        row("labelled number", "worker-12 wrote core.99", "worker-<*> wrote core.<*>");
        row("sizes", "used 1.5 GiB of 20 bytes", "used <*> of <*> bytes");
        row("durations", "took 1.5ms, 20µs or 3.25µs", "took <*>, <*> or <*>");
        row("parent folder", "Open /srv/a/.. Open /srv/b... Done", "Open <*> Open <*>... Done");
        row("base64", "sum q7Zr41/Kp+x9T3w== key:+Gt/8a2B+Y, bXlLcnRQZFpWnqRtYxWvKA==.",
            "sum <*> key:<*>, <*>.");
        row("offsets", "GMT+8 in main+0x1f/0x20 of C++17", "GMT+<*> in main+<*>/<*> of C++<*>");
        row("ctime", "at Fri Jun  7 07:07:00 UTC 2024 by", "at <*> by");
        row("HTTP date", "on Mon, 03 Feb 2025 10:00:00 GMT.", "on <*>.");
        row("ISO times", "2025-02-03 10:00:00,123 to 2025-02-03T10:00:00+01:00", "<*> to <*>");
        row("booleans", "ready true, owner=null", "ready <*>, owner=<*>");
        row("Chinese", "打开/var/日志/a失败，用户12登录", "打开<*>失败，用户<*>登录");
    }

    void masksWholeValues()
    {
        QFETCH(QString, text);
        QFETCH(QString, shape);
        QCOMPARE(spelled(shapeOf(text.toStdString())), shape);
    }

    void keepsWording_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"I/O error, e.g. read-only and/or full",
              "java.lang.NullPointerException: cart is null", "Pool.acquire in pool.cpp",
              "a.b.start() sets log.retention.hours=", "May I, on Sunday",
              "Cache::evict </body> via ssh2", "app.event.SCREEN_OFF", "Ctrl+C if a== b",
              "a decade, a facade"}) {
            QTest::newRow(text) << QString(text);
        }
    }

    void keepsWording()
    {
        QFETCH(QString, text);
        QCOMPARE(spelled(shapeOf(text.toStdString())), text);
    }

    void collapsesRuns_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("collapsed");
        QTest::newRow("units") << "sent 1, 2, 3 bytes (4 KB) in 5 ms to 6:7"
                               << "sent <*> in <*> to <*>";
        QTest::newRow("closing") << "task (id 4). 17 rows" << "task (id <*>). <*> rows";
        QTest::newRow("opening") << "took 5 s (3 tries)" << "took <*> (<*> tries)";
        QTest::newRow("quote") << R"(got "item 4" 200 17 "ok")" << R"(got "item <*>" <*> "ok")";
        QTest::newRow("lists") << R"(has [1] [2], ["3","4"])" << "has [<*>]";
    }

    void collapsesRuns()
    {
        QFETCH(QString, text);
        std::string result;
        collapseValueRuns(shapeOf(text.toStdString()), result);
        QTEST(spelled(result), "collapsed");
    }

    void onlyReplacesStretchesOfWholeCharacters()
    {
        QVERIFY(test::holds([] {
            const auto piece = rc::gen::element<std::string>(
                "\xFF", "\xFF", "GET /", " \xFF", "a", "ff", "Jun", "KB", "com", "null", "é", "日",
                "µ", " ", ".", ":", "::", "/", "\\", "-", "+", "?", "://", " HTTP/", ",", "(", ")",
                "@", "~", "=");
            std::string form;
            for (const std::string &text :
                 *rc::gen::resize(14, rc::gen::container<std::vector<std::string>>(piece)))
                form += text;
            std::string shape;
            maskWholeValues(form, shape);
            RC_ASSERT(isMaskOf(shape, form));
            RC_ASSERT(spelled(shape).toStdString() == spellWildcards(shape));
        }));
    }
};

THRESHER_TEST(ValueMaskTest)

#include "valuemasktest.moc"
