#include "sources/preview.h"

#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

ReadingPreview previewOf(const QByteArray &log, const FormatSettings &format = {})
{
    return must(previewReading(inputFromMemory("app.log", log.toStdString()), {}, format));
}

/// Such as `T:10:00|L:INFO|user:ann|M:signed in`.
QString partsOf(const PreviewedEvent &event)
{
    QStringList parts;
    for (const PreviewedEvent::Part &part : event.parts) {
        const QStringList roles = {"T", "L", part.name, "M"};
        parts << roles[static_cast<int>(part.role)] + ':' + event.text.mid(part.start, part.length);
    }
    return parts.join('|');
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheParts_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("parts");
        const auto row = [](const char *name, const char *line, const char *parts) {
            QTest::newRow(name) << QByteArray(line) << parts;
        };
        row("text", "2026-03-01 10:00:07,250 [WARN] Größe: no warn at 10:00:07",
            "T:2026-03-01 10:00:07,250|L:WARN|M:Größe: no warn at 10:00:07");
        row("JSON", R"({"user":"Jörg","ts":1772359207,"level":"error","msg":"disk full"})",
            "user:Jörg|T:1772359207|L:error|M:disk full");
        row("logfmt", R"(time=2026-03-01T10:00:07Z level=info msg="signed in" user=ann)",
            "T:2026-03-01T10:00:07Z|L:info|M:signed in|user:ann");
    }

    void marksTheParts()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, parts);
        QCOMPARE(partsOf(previewOf((line + '\n').repeated(5)).events.at(0)), parts);
    }

    void followsThePattern()
    {
        const ReadingPreview preview =
            previewOf("ann> hello\n a\n b\n c\nbo> bye\n", {.pattern = R"(^(?P<user>\w+)> )"});
        QCOMPARE(preview.fields, QStringList{"user"});
        QCOMPARE(partsOf(preview.events.at(0)), "user:ann|M:hello\n a\n b");
        QVERIFY(preview.events.at(0).isClipped);
        QCOMPARE(preview.events.at(0).lineCount, 4U);
        QCOMPARE(preview.events.at(1).line, 5U);
        QVERIFY(!previewReading(inputFromMemory("a", "b\n"), {}, {.pattern = "("}));
    }

    void showsTheStartOfALogThatItCuts()
    {
        const QByteArray record = R"({"msg":"disk full","level":"warn"})";
        const ReadingPreview preview =
            previewOf('[' + (record + ',').repeated(30'000) + record + ']');
        QCOMPARE(preview.events.size(), ReadingPreview::MaxEvents);
        QVERIFY(previewOf("").events.empty());
    }
};

THRESHER_TEST(PreviewTest)
#include "previewtest.moc"
