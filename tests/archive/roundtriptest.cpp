#include "samples.h"

#include "archive/coding/textmodel.h"
#include "archive/frame.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QCryptographicHash>

#include <set>

using namespace thresher;
using test::packed;
using test::unpacked;

namespace {

/// Values at and past the edge of what each kind can spell back.
std::vector<std::string> awkwardValues()
{
    return {"0",
            "007",
            "-0",
            "-0.0",
            "-007",
            "1.50",
            "1.5",
            "1.500",
            "0.000",
            ".5",
            "5.",
            "1e-5",
            "--1",
            "1.2.3",
            "9223372036854775807",
            "9223372036854775808",
            "-9223372036854775808",
            "18446744073709551616",
            "0000000000000000000000001",
            "0.123456789012345678901",
            "12345678901234567.8",
            "0x",
            "0x0",
            "0x00fF",
            "0xFF",
            "deadbeef1",
            "DEADBEEF1",
            "123456789",
            "0123456789abcdef0123456789abcdef01",
            "123e4567-e89b-12d3-a456-426614174000",
            "123E4567-E89B-12D3-A456-426614174000",
            "123e4567-E89B-12d3-a456-426614174000",
            "10.0.0.1",
            "10.0.0.01",
            "255.255.255.256",
            "1.2.3.4.5",
            "fe80::1ff:fe23:4567:890a",
            "2024-02-29 23:59:59",
            "2023-02-29 23:59:59",
            "2016-12-31T23:59:60Z",
            "1969-12-31 00:00:00",
            "0000-00-00 00:00:00",
            "2261-12-31 23:59:59.999999999",
            "9999-12-31 23:59:59.1234567890",
            "2026-03-01 10:00:00,120",
            "2026-03-01 10:00:00.12",
            "Mar  1 10:00:00",
            "Mar 01 10:00:00",
            "Feb 29 10:00:00",
            "Sun Mar  1 10:00:00.5 2026",
            "Mon Mar  1 10:00:00 2026",
            "01/Mar/2026:10:00:00",
            "260301 100000",
            "24:00:00",
            "10:00:001",
            "\"",
            "\"a b\"",
            "\\",
            "\"\"",
            "-",
            "word",
            "\xFF",
            "\xFF\x01",
            "\xC3",
            "größe",
            std::string(1, '\0'),
            "\r",
            ""};
}

std::string repeated(std::string_view text, std::size_t size)
{
    std::string result;
    while (result.size() < size)
        result += text;
    return result;
}

PackSummary summaryOf(std::string_view original, const PackSettings &settings = {})
{
    MemoryStream stream(original);
    MemorySink sink;
    return test::must(pack(stream, sink, settings));
}

std::string fixture(const QString &name)
{
    return test::readFile(test::projectPath("tests/archive/version1/" + name));
}

std::vector<archive::Method> methodsOf(std::string_view bytes)
{
    std::vector<archive::Method> methods;
    for (const std::string &frame : test::framesOf(bytes))
        methods.push_back(archive::parseFrameHeader(frame).value().method);
    return methods;
}

constexpr std::size_t largeEnoughForFast = 70'000;

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void anyBytesComeBack()
    {
        QVERIFY(test::holds([](const std::vector<char> &bytes) {
            const std::string original(bytes.begin(), bytes.end());
            const PackSettings settings{.blockSize = *rc::gen::inRange<std::size_t>(20, 200)};
            RC_ASSERT(unpacked(packed(original, settings)) == original);
        }));
    }

    void generatedLogsComeBackFromColumns()
    {
        QVERIFY(test::holds([] {
            const auto value = rc::gen::elementOf(awkwardValues());
            const auto separator =
                rc::gen::element<std::string>("", " ", " ", " ", ".", "-", ":", ",", "=", "\n");
            std::string lines;
            for (int i = *rc::gen::inRange(1, 150); i > 0; --i)
                lines += *value + *separator;
            // The rest makes columns the smallest method, and now and then the fast one.
            static const std::string log = test::madeLog(largeEnoughForFast);
            const std::string original =
                lines + log.substr(0, *rc::gen::inRange(0, 5) == 4 ? log.size() : 4000) + lines;
            const std::string bytes = packed(original);
            RC_PRE(methodsOf(bytes).front() >= archive::Method::FastColumns);
            RC_ASSERT(unpacked(bytes) == original);
        }));
    }

    void anyValueComesBackAfterAnyOtherInItsColumn()
    {
        std::string original;
        for (const std::string &first : awkwardValues()) {
            for (const std::string &second : awkwardValues())
                original.append("took " + first).append(" s\r\ntook " + second).append(" s\r\n");
        }
        original += test::madeLog(4 * original.size());
        QCOMPARE(summaryOf(original).plainSize, 0);
        QVERIFY(unpacked(packed(original)) == original);
    }

    void oddShapesComeBack_data()
    {
        QTest::addColumn<QByteArray>("original");
        const auto add = [](const char *name, const std::string &original) {
            QTest::newRow(name) << QByteArray::fromStdString(original);
        };
        add("nothing", "");
        add("one line feed", "\n");
        add("only line feeds", std::string(largeEnoughForFast, '\n'));
        add("zeros", std::string(largeEnoughForFast, '\0'));
        add("only values", repeated("1 2\n", largeEnoughForFast));
        add("one long line", repeated("id=12, ", largeEnoughForFast));
        add("no final line feed", test::madeLog(largeEnoughForFast) + "2026-03-01T00:1");
        add("an archive", packed(test::madeLog(5000)));
    }

    void oddShapesComeBack()
    {
        QFETCH(QByteArray, original);
        QVERIFY(unpacked(packed(original.toStdString())) == original.toStdString());
        // The slow methods need no such size to be chosen.
        const std::string end = original.right(6000).toStdString();
        QVERIFY(unpacked(packed(end, {.best = true})) == end);
    }

    void randomBytesGrowByOneHeader()
    {
        const std::string original = test::randomBytes(100'000);
        for (const bool best : {false, true}) {
            const std::string archive = packed(original, {.best = best});
            QCOMPARE(archive.size(), original.size() + 32);
            QVERIFY(unpacked(archive) == original);
        }
    }

    void columnsBeatZstandardAndBestBeatsTheDefault()
    {
        const std::string log = test::madeLog(300'000);
        const std::size_t usual = packed(log).size();
        QCOMPARE(methodsOf(packed(log)).front(), archive::Method::FastColumns);
        QVERIFY(usual * 3 < test::must(archive::encodeZstandard(log, 19)).size() * 2);
        QVERIFY(packed(log, {.best = true}).size() < usual);
    }

    void utf16CostsLittleMoreThanUtf8()
    {
        const std::string narrow = test::madeLog(20'000);
        std::string wide = "\xFF\xFE";
        for (const char c : narrow)
            wide.append({c, '\0'});
        const std::string archive = test::packed(wide);
        QVERIFY(test::unpacked(archive) == wide);
        QCOMPARE_LT(archive.size(),
                    test::must(archive::encodeMixedText(narrow, {})).size() * 5 / 4);
    }

    void threadsDoNotChangeTheArchive()
    {
        const std::string log = test::madeLog(5 * largeEnoughForFast);
        const std::string archive = packed(log, {.threads = 1, .blockSize = largeEnoughForFast});
        QVERIFY(packed(log, {.threads = 4, .blockSize = largeEnoughForFast}) == archive);
        QVERIFY(unpacked(archive) == log);
    }

    void summarySaysWhatTemplatesAndColumnsCost()
    {
        const std::string log = test::madeLog(200'000);
        const PackSummary summary = summaryOf(log);
        QCOMPARE(summary.originalSize, log.size());
        QCOMPARE(summary.packedSize, packed(log).size());

        PackCost total;
        for (const PackCost &cost : summary.templates) {
            total.count += cost.count;
            total.bytes += cost.bytes;
        }
        QCOMPARE(total.count, std::ranges::count(log, '\n') + 1);
        QVERIFY(total.bytes <= summary.packedSize && total.bytes > summary.packedSize * 9 / 10);
        // The new ids are random, so nothing costs more.
        QCOMPARE(summary.templates.front().text.c_str(),
                 "<*>Z INFO order <*> opened, sequence <*>");
        QCOMPARE(summary.columns.front().text.c_str(), "<*>Z INFO order ");
        QCOMPARE(summary.columns.front().kind.c_str(), "hex");
    }

    void progressCountsBytesAndCancels()
    {
        const std::string log = test::madeLog(3 * largeEnoughForFast);
        Progress::State last;
        MemoryStream stream(log);
        MemorySink sink;
        test::must(pack(stream, sink, {.expectedSize = log.size(), .blockSize = largeEnoughForFast},
                        Progress([&](const Progress::State &state) {
                            last = state;
                            return true;
                        })));
        QCOMPARE(last.done, log.size());
        QCOMPARE(last.total, log.size());

        const Progress cancelling([](const Progress::State &) { return false; });
        MemorySink ignored;
        MemoryStream original(log);
        QCOMPARE(pack(original, ignored, {}, cancelling).error().kind, Error::Kind::Cancelled);
        MemoryStream archive(sink.bytes());
        QCOMPARE(unpack(archive, ignored, {.recover = true}, cancelling).error().kind,
                 Error::Kind::Cancelled);
    }

    void streamGivesTheOriginal()
    {
        const std::string log = test::madeLog(20'000).substr(0, 20'000);
        const std::string archive = packed(log, {.blockSize = 1000});
        QVERIFY(isArchive(archive) && !isArchive(log));
        std::string read(log.size() + 1, '\0');
        read.resize(
            test::must(unpackingStream(std::make_unique<MemoryStream>(archive))->fill(read)));
        QVERIFY(read == log);
    }

    // These files stand for users' archives. If this test fails, the code is wrong: never remake
    // them.
    void version1StillOpens_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("sha256");
        QTest::newRow("default")
            << "default.thr"
            << QByteArray("c032f79754a2618251debf56f03c583116476550a601b10e287d41ce18c33aea");
        QTest::newRow("best")
            << "best.thr"
            << QByteArray("c032f79754a2618251debf56f03c583116476550a601b10e287d41ce18c33aea");
        QTest::newRow("plain")
            << "plain.thr"
            << QByteArray("54c53508825e058fdf5b70aaa9148e85f929a085d7b725dfbf8995dc75a8ed8f");
    }

    void version1StillOpens()
    {
        QFETCH(QString, name);
        const QByteArray original = QByteArray::fromStdString(unpacked(fixture(name)));
        QTEST(QCryptographicHash::hash(original, QCryptographicHash::Sha256).toHex(), "sha256");
    }

    void version2StillOpens()
    {
        const std::string bytes =
            test::readFile(test::projectPath("tests/archive/version2/dated.thr"));
        QCOMPARE(unpacked(bytes), "Mar 12 19:00:00 web1 shop[1]: cart saved\n");
        QCOMPARE(originalTime(bytes), 1'711'000'000);
        QVERIFY(!originalTime(fixture("default.thr")));
    }

    void version1FixturesHoldEveryMethod()
    {
        std::set<archive::Method> methods;
        for (const char *name : {"default.thr", "best.thr", "plain.thr"})
            std::ranges::copy(methodsOf(fixture(name)), std::inserter(methods, methods.end()));
        QCOMPARE(methods.size(), 5);
    }
};

THRESHER_TEST(RoundTripTest)
#include "roundtriptest.moc"
