#include "format/framing/linescan.h"
#include "reading.h"
#include "samples.h"
#include "support/instructionsets.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace std::string_literals;
using test::must;

namespace {

std::string repeated(std::string_view text, std::size_t times)
{
    std::string all;
    for (std::size_t i = 0; i < times; ++i)
        all += text;
    return all;
}

/// A sample followed by pieces of itself and of others, with some bytes spoilt.
std::string damagedLog(const std::vector<test::Sample> &samples)
{
    const auto below = [](std::size_t limit) {
        return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
    };
    const std::string &own = samples[below(samples.size())].log;
    std::string log = repeated(own, 1 + below(12));
    for (std::size_t pieces = below(6); pieces > 0; --pieces) {
        const std::string &other = below(2) == 0 ? own : samples[below(samples.size())].log;
        log += other.substr(below(other.size()), below(300)) + own;
    }
    const std::string spoilers = "\n\n\r\t \"\"{}[],\\\0\x1B\xFF"s;
    for (std::size_t faults = below(8); faults > 0; --faults)
        log[below(log.size())] = spoilers[below(spoilers.size())];
    return log;
}

} // namespace

class FramingTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromisesOnEverySample()
    {
        for (const test::Sample &sample : test::loadSamples()) {
            for (const std::size_t blockSize : {1, 7, 64})
                QCOMPARE(sample.name + test::brokenPromise(sample.log, blockSize), sample.name);
            QCOMPARE(sample.name + test::brokenPromise(repeated(sample.log, 40), 1531),
                     sample.name);
        }
    }

    void keepsItsPromisesOnDamagedLogs()
    {
        const std::vector<test::Sample> samples = test::loadSamples();
        QVERIFY(test::holds([&] {
            const auto format = *rc::gen::element(
                InputFormat::Auto, InputFormat::Auto, InputFormat::Auto, InputFormat::Lines,
                InputFormat::Text, InputFormat::JsonLines, InputFormat::Logfmt, InputFormat::Csv);
            const std::size_t blockSize = *rc::gen::element(13, 200, 1100, 1500);
            const std::string log = damagedLog(samples);
            RC_LOG() << log;
            RC_ASSERT(test::brokenPromise(log, blockSize, {format}) == ""s);
        }));
    }

    void findsLineEndsAlikeOnEveryProcessor()
    {
        QVERIFY(test::holdsOnEveryInstructionSet([] {
            std::string bytes = repeated(
                *rc::gen::container<std::string>(rc::gen::element('a', 'b', ' ', '\n')), 3);
            const char rare = *rc::gen::element('a', '\0', '\x1B', '\x80');
            bytes.insert(*rc::gen::inRange<std::size_t>(0, bytes.size() + 1), 1, rare);
            std::vector<std::uint32_t> expected;
            for (std::size_t at = bytes.find('\n'); at != bytes.npos; at = bytes.find('\n', at + 1))
                expected.push_back(at);
            std::vector<std::uint32_t> ends;
            const parsing::LineScan scan = parsing::scanLines(bytes, '\n', ends);
            ends.resize(scan.endCount);
            RC_ASSERT(ends == expected);
            RC_ASSERT(scan.isPlainAscii == (rare == 'a'));

            const std::string padded = bytes + repeated("\n\x1B", ParsePadding / 2);
            const auto skimmed = parsing::skimLines({padded.data(), bytes.size()}, '\n');
            RC_ASSERT(skimmed.has_value() == (rare == 'a'));
            RC_ASSERT(skimmed.value_or(ends.size()) == ends.size());
        }));
    }

    void takesEachLineAsItIsOnRequest()
    {
        const auto events =
            must(test::read("2026-03-01 10:00:00 INFO a\n\n  b \n", {InputFormat::Lines})).events;
        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0].message, "2026-03-01 10:00:00 INFO a");
        QCOMPARE(events[1].message, "  b ");
        QCOMPARE(events[1].line, 3U);
    }

    void removesColoursAndHoles()
    {
        const auto reading = must(test::read(
            "\0\0\0"s
            + "2026-03-01 10:00:00 \x1B[31mERROR\x1B[0m \x1B]0;title\apool \x1B(Bempty\n"));
        QCOMPARE(reading.events.at(0).raw, "2026-03-01 10:00:00 ERROR pool empty");
        QCOMPARE(reading.undecodable, 0U);
        QCOMPARE(must(test::read("{\"msg\":\"\\u001b[1mbold\\u001b[0m\"}")).events.at(0).message,
                 "bold");
    }

    void cutsAHoleOfAnySize()
    {
        QCOMPARE(must(test::formatOf("a\n"))->lastBoundary(std::string(5000, '\0')), 5000U);
    }

    void keepsAReturnInsideALine()
    {
        QCOMPARE(must(test::read("10%\r20%\r30%\ndone\n")).events.size(), 2U);
    }

    void reportsBytesThatDoNotDecode()
    {
        const auto reading = must(test::read("good\ncaf\xE9 open\n"));
        QCOMPARE(reading.events.at(1).message, "caf\uFFFD open");
        QCOMPARE(reading.undecodable, 1U);
        QCOMPARE(must(test::read("u\0p\0\n\0"s)).undecodable, 1U);
    }

    void reportsTitlesAndBrokenRecords()
    {
        const auto reading = must(test::read(
            "Export\n{\"msg\":\"a\"}\n{\"msg\":\"b\",}\n{\"msg\":\"c\"} x\n{\"msg\":\"d\"}\n"));
        QCOMPARE(reading.events.size(), 4U);
        QCOMPARE(reading.events[1].message, "{\"msg\":\"b\",}");
        QCOMPARE(reading.headers, 1U);
        QCOMPARE(reading.malformed, 2U);
    }

    void endsAnEventWhenHeadersStop()
    {
        const std::string log = repeated("2026-03-01 10:00:00 INFO started\n", 3000)
                                + repeated("no header here\n", 6000);
        const test::Reading whole = must(test::read(log));
        QCOMPARE(whole.events.size(), 3000U + 6000 - 500);
        QVERIFY(must(test::readInBlocks(log, 4096)) == whole);
    }

    void keepsALongTraceWhole()
    {
        const auto events = must(test::read("2026-03-01 10:00:00 ERROR deep\n"
                                            + repeated("\tat a.B.c(B.java:1)\n", 2000)))
                                .events;
        QCOMPARE(events.size(), 1U);
        QCOMPARE(events[0].message, "deep");
    }

    void refusesJsonPastTheNestingLimit()
    {
        const auto nested = [](std::size_t depth) {
            return "{\"msg\":\"a\"}\n" + repeated("{\"a\":", depth) + "1" + repeated("}", depth);
        };
        QCOMPARE(must(test::read(nested(1024))).malformed, 0U);
        const auto refused = test::read(nested(1025));
        QVERIFY(!refused);
        QVERIFY(refused.error().message.contains("1024"));
        QCOMPARE(refused.error().line, 1U);
    }
};

THRESHER_TEST(FramingTest)
#include "framingtest.moc"
