#include "sources/completions.h"

#include "log/scanner.h"
#include "sources/logsource.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

class CompletionsTest : public QObject {
    Q_OBJECT

private slots:
    void completes_data()
    {
        QTest::addColumn<QString>("searches");
        // A tag is the search, with | for the cursor.
        const std::pair<const char *, const char *> rows[] = {
            {"ro|", "route="},
            {"größe -(a OR -PO|)", "größe -(a OR -k8s.pod=)"},
            {"ev| disk", "\"Event ID\"= disk"},
            {"level>=w|", "level>=warn"},
            {"level~warn,e|", "level~warn,error"},
            {"route=|", "route=/cart; route=/pay"},
            {"route!=p|", "route!=/pay"},
            {"k8s.pod~db-1,API|", "k8s.pod~db-1,api-1; k8s.pod~db-1,api-2"},
            {"\"Event ID\"=\"a, |", "\"Event ID\"=\"a, b\""},
            {"too|", "took="},
            {"took=|", "took=5ms; took=7ms"},
            {"level=warn|", ""},
            {"ro|ute", ""},
            {"\"disk ro|", ""},
            {"route~/c|a/", ""},
            {"route>|", ""},
            {"absent=|", ""},
        };
        for (const auto &[typed, searches] : rows)
            QTest::newRow(typed) << searches;
    }

    void completes()
    {
        const char *log =
            R"({"msg":"took=5ms","route":"/pay","k8s":{"pod":"api-1"},"Event ID":"a, b"})"
            "\n"
            R"({"msg":"took=5ms","route":"/cart","k8s":{"pod":"api-2"}})"
            "\n"
            R"({"msg":"took=7ms","route":"/cart","k8s":{"pod":"db-1"}})"
            "\n";
        const auto source = sourceOf(must(Scanner({inputFromMemory("app.log", log)}, {}).scan()));
        QString search = QString::fromUtf8(QTest::currentDataTag());
        const qsizetype cursor = search.indexOf('|');
        search.remove('|');

        const Completions found = must(completeSearch(*source, search, cursor));
        QStringList searches;
        for (const Completions::Offer &offer : found.offers)
            searches << search.left(found.start) + offer.spelling + search.mid(cursor);
        QTEST(searches.join("; "), "searches");
    }
};

THRESHER_TEST(CompletionsTest)
#include "completionstest.moc"
