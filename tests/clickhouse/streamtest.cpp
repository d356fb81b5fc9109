#include "clickhouse/stream/eventstream.h"
#include "clickhouse/stream/sourcereader.h"
#include "input/sequentialsource.h"
#include "log/eventreader.h"
#include "log/scanner.h"
#include "samplelog.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <absl/strings/str_cat.h>

using namespace thresher;
using namespace thresher::clickhouse;
using namespace std::chrono_literals;
using test::Lines;
using test::must;
using Step = EventStream::Step;

namespace {

struct Pipe {
    std::string unread;
    bool isOpen = true;
};

class TestPipeFeed final : public Feed {
public:
    explicit TestPipeFeed(Pipe &pipe)
        : m_pipe(pipe)
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        const std::size_t count = m_pipe.unread.copy(into.data(), into.size());
        m_pipe.unread.erase(0, count);
        return count;
    }

    bool isOpenPipe() const override { return m_pipe.isOpen || !m_pipe.unread.empty(); }

private:
    Pipe &m_pipe;
};

Input inputOf(Pipe &pipe)
{
    Input input = inputFromMemory("-", {});
    input.bytes = sequentialSource(std::make_unique<TestPipeFeed>(pipe));
    return input;
}

std::string spelled(const EventView &event)
{
    return absl::StrCat(event.line(), " ", event.time().isNull() ? "" : event.time().toIso(), " ",
                        std::string(event.raw()));
}

struct Streamed {
    explicit Streamed(std::vector<Input> inputs, StreamSettings settings = {})
        : opened{std::move(inputs)}
    {
        settings.tell = [this](const Notice &notice) { notices << describe(notice); };
        reading = must(Reading::prepare(opened, settings, {}, {}));
        stream = mergedStream(opened.inputs, reading);
    }

    /// Up to the end, or the first flush after an event.
    Lines take(bool untilFlush = false) const
    {
        Lines events;
        for (Step step{};
             step != Step::End && !(untilFlush && step == Step::Flush && !events.empty());) {
            step = must(stream->next());
            if (step == Step::Event)
                events.push_back(spelled(stream->reader().event()));
        }
        return events;
    }

    OpenedInputs opened;
    QStringList notices;
    Reading reading;
    std::unique_ptr<EventStream> stream;
};

Lines scanned(const std::vector<Input> &inputs, const ScanSettings &settings = {})
{
    const LogPointer log = must(Scanner(inputs, settings).scan());
    Lines events;
    must(forEachEvent(*log, EventSet::range(0, log->events.size()),
                      [&](EventNumber, const EventView &event) {
                          events.push_back(spelled(event));
                          return Result<>();
                      }));
    return events;
}

std::string repeated(const std::string &text, std::size_t size)
{
    std::string all;
    while (all.size() < size)
        all += text;
    return all;
}

} // namespace

class StreamTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheEventsOfAScan_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char *name, const std::string &text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        const std::string trace = "2024-03-09 10:00:00 ERROR it broke\n\tat a.b(C.java:1)\n"
                                  "2024-03-09 10:00:01 INFO it goes on\n";
        const std::string record = R"({"time":"2024-03-09T11:00:00Z","msg":"up"})";
        add("empty", "");
        add("no last line end", trace + "2024-03-09 10:00:02 INFO end");
        add("long", repeated(trace, 300'000));
        add("two layouts", repeated(trace, 270'000) + repeated(record + '\n', 20'000));
        add("hole", std::string(300'000, '\0') + trace);
        add("array", '[' + repeated(record + ',', 5000) + record + ']');
        add("UTF-16", std::string("\xFF\xFEu\0p\0\n\0o\0n\0\n\0", 14));
    }

    void givesTheEventsOfAScan()
    {
        QFETCH(QByteArray, text);
        const std::vector inputs = {inputFromMemory("a.log", text.toStdString())};
        const Lines expected = scanned(inputs);
        QVERIFY(Streamed(inputs, {{.blockSize = 3000}}).take() == expected);
        Pipe pipe{text.toStdString(), false};
        QVERIFY(Streamed({inputOf(pipe)}, {.patience = 1h}).take() == expected);
    }

    void mergesAndFiltersFilesAsAScanDoes()
    {
        std::vector<std::string> texts(12);
        std::size_t number = 0;
        for (const std::string &line : test::serviceLines(600))
            texts[number++ / 3 % texts.size()] += line + '\n';
        std::vector<Input> inputs;
        inputs.reserve(texts.size());
        for (const std::string &text : texts)
            inputs.push_back(inputFromMemory(QString::number(inputs.size()), text));
        const ScanSettings settings{.filter = {"-auth"}};
        const Lines events = Streamed(inputs, {settings}).take();
        QVERIFY(events.size() > 100 && events == scanned(inputs, settings));
    }

    void readsDatesByAllOfAFileAndSaysWhenAPipeProvesThemWrong()
    {
        const std::string text =
            repeated("03/04/2024 10:00:00 INFO it is early in the month\n", 600'000)
            + repeated("13/04/2024 10:00:00 INFO later\n", 300);
        QVERIFY(
            Streamed({inputFromMemory("a.log", text)}).take().at(0).starts_with("1 2024-04-03"));

        Pipe pipe{text, false};
        Streamed piped({inputOf(pipe)}, {.patience = 1h});
        QVERIFY(piped.take().back().find(" 2024-04-13") != std::string::npos);
        QCOMPARE(piped.notices.filter("misread").size(), 1);
    }

    void handsOnWhatAnOpenPipeHasWhole()
    {
        Pipe pipe{"2024-03-09 10:00:00 INFO one\n2024-03-09 10:00:01 INFO t"};
        const Streamed piped({inputOf(pipe)}, {.patience = 1ms});
        QVERIFY(piped.take(true).at(0).ends_with("INFO one"));
        pipe.unread = "wo\n";
        QVERIFY(piped.take(true).at(0).ends_with("INFO two"));

        pipe.unread = "2024-03-09 10:00:02 INFO three\n2024-03-09 10:00:03 INFO four\n2024-03-09 1";
        piped.stream->stop();
        QVERIFY(piped.take().at(0).ends_with("INFO three"));
        QCOMPARE(piped.notices.filter("not whole").size(), 1);
    }

    void readsAPipeNoFurtherThanItMust()
    {
        Pipe pipe{repeated("2024-03-09 10:00:00 INFO again\n", 3'000'000)};
        const Streamed piped({inputOf(pipe)}, {.patience = 1h});
        while (must(piped.stream->next()) != Step::Event) {}
        QVERIFY(pipe.unread.size() > 2'000'000);
    }

    void failsIfAFileIsCutMeanwhile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.log");
        test::writeFile(path, "one\ntwo\n");
        const Streamed file(must(openInputs({path}, Access::Sequential)).inputs);
        test::writeFile(path, "new\n");
        QVERIFY(file.stream->next().error().message.contains("cut or rewritten"));
    }
};

THRESHER_TEST(StreamTest)
#include "streamtest.moc"
