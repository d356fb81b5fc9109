#include "log/scanner.h"
#include "log/eventreader.h"
#include "logsamples.h"
#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;
using test::describe;
using test::madeUpLog;
using test::scanTexts;

namespace {

/// Enough events to fix the format, so that the scan cuts the log into blocks.
constexpr int ManyEvents = 6000;

Error errorOf(const std::string &text, const ScanSettings &settings)
{
    const Result<LogPointer> log = Scanner({inputFromMemory("app.log", text)}, settings).scan();
    return log ? failure(QStringLiteral("no error")).value() : log.error();
}

/// A line that a search must find, though the bytes may not show it.
struct HiddenWord {
    const char *name;
    std::string line;
    const char *search;
};

std::vector<HiddenWord> hiddenWords()
{
    const std::string header = "2026-03-01T14:00:00 INFO ";
    return {
        {"plain", header + "quorum Forfeited", "forfeited"},
        {"trace", header + "lost\n\tat a.Quorum.c(B.java:1)", "quorum OR absent"},
        {"colours", header + "for\x1B[31mfeited", "forfeited"},
        {"escape", header + R"({"level":"warn","msg":"\u0066orfeited"})", "forfeited"},
        {"tab", header + R"({"level":"warn","msg":"lost\tquorum now"})", "\"lost\tquorum\""},
        {"bytes", R"({"PRIORITY":"3","MESSAGE":[113,117,111]})", "quo"},
        {"status", "10.0.0.1 - - [01/Mar/2026:14:00:00 +0000] \"GET /a HTTP/1.1\" 502 5",
         "gateway"},
        {"open date", "03/04/2026 14:00:00 ERROR forfeited", "forfeited"},
        {"not UTF-8", header + "forfeited \xFF", "forfeited"},
    };
}

} // namespace

class ScannerTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresThreadsAndBlockSizes()
    {
        const std::vector texts = {madeUpLog(ManyEvents, 1), madeUpLog(20, 2), madeUpLog(9000, 3)};
        const LogPointer whole = scanTexts(texts, {.threads = 1, .blockSize = 1 << 24});
        QCOMPARE(whole->census->events, ManyEvents + 9020U);
        const std::string expected = describe(*whole);
        for (const auto &[threads, blockSize] : {std::pair(1, 1U), {2, 77U}, {5, 4096U}}) {
            ScanSettings settings{.threads = threads, .blockSize = blockSize};
            QVERIFY(describe(*scanTexts(texts, settings)) == expected);
            settings.keep = Keep::Shapes;
            QCOMPARE(describe(*scanTexts(texts, settings)->census), describe(*whole->census));
        }
    }

    void findsTheSameEventsWhenItSkims_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("search");
        for (const HiddenWord &each : hiddenWords())
            QTest::newRow(each.name) << QByteArray::fromStdString(each.line) << each.search;
    }

    void findsTheSameEventsWhenItSkims()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, search);
        const std::string text = madeUpLog(ManyEvents, 1) + "13/04/2026 14:00:00 INFO dated\n"
                                 + madeUpLog(200, 2) + line.toStdString() + '\n'
                                 + madeUpLog(200, 3);
        ScanSettings settings{.filter = {search}, .blockSize = 2000};
        const LogPointer parsed = scanTexts({text}, settings);
        settings.skims = true;
        const LogPointer skimmed = scanTexts({text}, settings);
        QCOMPARE(parsed->census->events, 1U);
        QCOMPARE(describe(*skimmed->census), describe(*parsed->census));
        QCOMPARE(skimmed->events.offset(0), parsed->events.offset(0));
    }

    void readsEachStretchByItsOwnLayout()
    {
        const std::string text = test::changingLog();
        const LogPointer log = scanTexts({text}, {.threads = 1, .blockSize = 1 << 24});
        QCOMPARE(log->sources[0].stretches.size(), 4U);
        QVERIFY(describe(*scanTexts({text}, {.threads = 3, .blockSize = 30'011}))
                == describe(*log));

        std::set<std::string> laterMessages;
        EventReader reader(*log);
        for (EventNumber event = ManyEvents; event < log->events.size(); event += 37)
            laterMessages.emplace(test::must(reader.read(event)).message());
        QCOMPARE(laterMessages,
                 (std::set<std::string>{"cart saved", "cart was lost",
                                        "the paper is low,\nand the ink too", "the request failed",
                                        "the queue was scanned", "the cart was saved"}));
    }

    void countsMoreShapesThanAThreadRemembers()
    {
        std::string text;
        for (int number = 0; number < 80'000; ++number) {
            for (int rest = number % 40'000; rest > 0; rest /= 20)
                text += static_cast<char>('g' + rest % 20);
            text += ".\n";
        }
        const LogPointer log = scanTexts({text}, {.shape = {Mask::None}, .keep = Keep::Shapes});
        QCOMPARE(log->census->shapes.size(), 40'000U);
        QVERIFY(std::ranges::all_of(log->census->shapes,
                                    [](const Shape &shape) { return shape.tally.count == 2; }));
    }

    void mergesSourcesByTime()
    {
        const LogPointer log =
            scanTexts({"2026-03-01 10:00:02 INFO got 3\n2026-03-01 10:00:00 INFO late\n",
                       "2026-03-01 10:00:01 INFO got 1\n2026-03-01 10:00:03 INFO last\n"});
        EventReader reader(*log);
        std::string order;
        for (EventNumber event = 0; event < log->events.size(); ++event) {
            const EventView view = test::must(reader.read(event));
            order.append(view.source()).append(" ").append(view.message()).append(", ");
        }
        QCOMPARE(order, "1.log got 1, 0.log got 3, 0.log late, 1.log last, ");
        QCOMPARE(log->census->shapes[0].tally.sample, "got 1");
        QCOMPARE(log->census->shapes[1].tally.firstEvent, 2U);
    }

    void readsPastALeadingHole()
    {
        const LogPointer log =
            scanTexts({std::string(600'001, '\0') + "2026-03-01 10:00:00 WARN back\n"});
        QCOMPARE(log->events.size(), 1U);
        QCOMPARE(test::must(EventReader(*log).read(0)).message(), "back");
    }

    void reportsEventsWithoutTheField()
    {
        const LogPointer log =
            scanTexts({"{\"msg\":\"a\",\"job\":\"x\"}\n{\"msg\":\"b\"}\n"}, {.field = "job"});
        QCOMPARE(log->census->events, 1U);
        QCOMPARE(log->census->withoutField, 1U);
        QCOMPARE(log->events.shape(1), ShapeId::None);
        QVERIFY(describe(log->notices).contains("job"));
    }

    void listsTheFieldsWhenOneIsUnknown()
    {
        for (const ScanSettings &settings : {ScanSettings{.field = "jbo"}, {.byField = "jbo"}}) {
            const Error error = errorOf("{\"msg\":\"a\",\"job\":\"x\"}\n", settings);
            QCOMPARE(error.kind, Error::Kind::Usage);
            QVERIFY(error.message.contains("job"));
        }
    }

    void saysThatAFileIsEmpty()
    {
        const LogPointer log = scanTexts({""});
        QVERIFY(log->census->shapes.empty());
        QVERIFY(describe(log->notices).contains("0.log is empty"));
    }

    void refusesAnEventPastTheLimit()
    {
        for (const std::size_t excess : {1U, 2U << 20}) {
            const Error error = errorOf("one\ntwo\n" + std::string(MaxEventSize + excess, 'x'),
                                        {.format = {InputFormat::Lines}});
            QCOMPARE(error.source, "app.log");
            QCOMPARE(error.line, 3U);
            QCOMPARE(error.cure.setting, Setting::WholeLines);
            QVERIFY(error.message.contains("64 MiB"));
        }
    }

    void reportsProgressAndCanBeCancelled()
    {
        const std::string text = madeUpLog(ManyEvents, 4);
        Scanner scanner({inputFromMemory("app.log", text)}, {.blockSize = 1000});
        const auto stopped = scanner.scan(Progress([](auto &state) { return state.events < 10; }));
        QVERIFY(!stopped);
        QCOMPARE(stopped.error().kind, Error::Kind::Cancelled);

        Progress::State last;
        test::must(scanner.scan(Progress([&](const Progress::State &state) {
            last = state;
            return true;
        })));
        QCOMPARE(last.done, text.size());
        QCOMPARE(last.total, text.size());
        QCOMPARE(last.events, static_cast<unsigned>(ManyEvents));
    }

    void publishesInterimLogsThatAddUp()
    {
        LogPointer interim;
        const Progress slowUntilPublished([&](const Progress::State &) {
            if (!interim)
                QTest::qSleep(20);
            return true;
        });
        Scanner scanner({inputFromMemory("app.log", madeUpLog(4 * ManyEvents, 5))},
                        {.blockSize = 1000});
        const LogPointer log = test::must(scanner.scan(slowUntilPublished, [&](LogPointer soFar) {
            if (!interim)
                interim = std::move(soFar);
        }));
        QVERIFY(interim);
        QCOMPARE(interim->census->events, interim->events.size());
        QCOMPARE_LT(interim->events.size(), log->events.size());
    }
};

THRESHER_TEST(ScannerTest)
#include "scannertest.moc"
