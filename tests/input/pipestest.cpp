#include "inputsamples.h"

#include "input/backgroundfeed.h"
#include "platform/platform.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <sys/stat.h>
#include <thread>

using namespace thresher;
using namespace thresher::test;
using platform::File;

class PipesTest : public QObject {
    Q_OBJECT

private slots:
    void init();
    void deliversLinesAsTheyCome();
    void cancelsTheWaitForAWriter();
    void readsToTheEnd_data();
    void readsToTheEnd();
    void keepsOnlyTheStartForSequentialAccess();
    void isNotHeldByAStalledPackedPipe();
    void reportsAnExceptionInTheBackground();

private:
    /// A writer that opens at once, because a reader has the pipe open, though it reads nothing.
    File openWriter();
    Input open(Access access) { return must(openInputs({m_path}, access)).inputs.at(0); }
    std::jthread writeInBackground(const std::string &bytes);

    Folder m_folder;
    QString m_path;
    std::optional<File> m_idleReader;
};

void PipesTest::init()
{
    m_path = m_folder.path("pipe");
    QFile::remove(m_path);
    QCOMPARE(::mkfifo(qPrintable(m_path), S_IRWXU), 0);
}

File PipesTest::openWriter()
{
    m_idleReader = must(File::openToRead(m_path));
    return must(File::openToAppend(m_path));
}

std::jthread PipesTest::writeInBackground(const std::string &bytes)
{
    return std::jthread(
        [path = m_path, bytes] { must(must(File::openToAppend(path)).write(bytes)); });
}

void PipesTest::deliversLinesAsTheyCome()
{
    std::optional writer(openWriter());
    must(writer->write("one\n"));
    const Input input = open(Access::Random);
    QCOMPARE(readPart(input, 0, 100), "one\n");
    QCOMPARE(readPart(input, 4, 100), "");
    QVERIFY(input.bytes->isOpenPipe());
    QCOMPARE(input.bytes->expectedSize(), 0U);

    must(writer->write("two\n"));
    writer.reset();
    QCOMPARE(must(readAll(input)), "one\ntwo\n");
    QVERIFY(!input.bytes->isOpenPipe());
    QCOMPARE(input.bytes->expectedSize(), 8U);
}

void PipesTest::cancelsTheWaitForAWriter()
{
    int reports = 0;
    const Progress impatient([&](const Progress::State &) { return ++reports < 3; });
    const auto opened = openInputs({m_path}, Access::Random, impatient);
    QVERIFY(!opened);
    QCOMPARE(opened.error().kind, Error::Kind::Cancelled);
}

void PipesTest::readsToTheEnd_data()
{
    QTest::addColumn<QByteArray>("packing");
    QTest::addColumn<Access>("access");
    for (const char *packing : {"plain", "gzip", "zstd", "zip"}) {
        QTest::addRow("%s, random", packing) << QByteArray(packing) << Access::Random;
        QTest::addRow("%s, sequential", packing) << QByteArray(packing) << Access::Sequential;
    }
}

void PipesTest::readsToTheEnd()
{
    QFETCH(QByteArray, packing);
    QFETCH(Access, access);
    const std::string text = numberedLines(1'500'000);
    const std::jthread writer =
        writeInBackground(packing == "plain" ? text
                          : packing == "zip" ? container({{"a.log", text}}, packing)
                                             : compressed(text, packing));
    const Input input = open(access);
    QVERIFY(must(readAll(input)) == text);
    QCOMPARE(readPart(input, 900'000, 50), text.substr(900'000, 50));
}

void PipesTest::keepsOnlyTheStartForSequentialAccess()
{
    const std::jthread writer = writeInBackground(numberedLines(1'500'000));
    const Input input = open(Access::Sequential);
    must(readAll(input));
    QCOMPARE(readPart(input, 1'200'000, 50), "A pipe cannot be read twice.");
}

void PipesTest::isNotHeldByAStalledPackedPipe()
{
    const File writer = openWriter();
    const std::string text = numberedLines(100'000);
    must(writer.write(compressed(text, "gzip")));
    const Input input = open(Access::Random);
    QTRY_VERIFY(readPart(input, 0, 200'000) == text);
    QVERIFY(input.bytes->isOpenPipe());
}

void PipesTest::reportsAnExceptionInTheBackground()
{
    const auto feed = backgroundFeed(
        [](const Progress &) -> std::unique_ptr<Feed> { throw std::runtime_error("jammed"); });
    std::array<char, 16> bytes{};
    Result<std::size_t> count = 0;
    while (feed->isOpenPipe())
        count = feed->read(bytes);
    QVERIFY(!count && count.error().message.contains("jammed"));
}

THRESHER_TEST(PipesTest)
#include "pipestest.moc"
