#include "inputsamples.h"

#include "input/filesource.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QDir>
#include <QStringEncoder>

#include <random>

using namespace thresher;
using namespace thresher::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void followsGrowthAndTruncation();
    void outlivesRotation();
    void readsWithoutHoldingTheFileOpen();
    void namesAMissingFile();
    void tellsTextFromBinary_data();
    void tellsTextFromBinary();
    void readsAFolderOldestFirst();
    void saysWhatItPassesOver();
    void refusesAFolderWithNoLog();
    void readsFilesThatClaimToBeEmpty();
    void decodes_data();
    void decodes();
    void leavesUndecodableBytesInvalid();
    void refusesAnUnknownEncoding();
    void decodesAGrowingFile();
};

namespace {

std::string encoded(const QString &text, const char *encoding, bool withMark = false)
{
    QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                              : QStringConverter::Flag::Default);
    return QByteArray(encoder(text)).toStdString();
}

QStringList namesIn(const Folder &folder, const OpenedInputs &opened)
{
    QStringList names;
    for (const Input &input : opened.inputs)
        names.append(QDir(folder.path()).relativeFilePath(input.name));
    return names;
}

} // namespace

void FilesTest::followsGrowthAndTruncation()
{
    const Folder folder;
    const Input input = must(folder.open("one\n"));
    appendToFile(input.path, "two\n");
    QCOMPARE(must(readAll(input)), "one\ntwo\n");
    QCOMPARE(input.bytes->expectedSize(), 8U);

    QVERIFY(QFile::resize(input.path, 2));
    QCOMPARE(readPart(input, 0, 8), "on");
    QCOMPARE(readPart(input, 4, 4), "");
}

void FilesTest::outlivesRotation()
{
    const Folder folder;
    const Input input = must(folder.open("old\n"));
    QVERIFY(QFile::remove(input.path));
    QVERIFY(!input.bytes->wasReplaced());
    writeFile(input.path, "new\n");
    QVERIFY(input.bytes->wasReplaced());
    QCOMPARE(must(readAll(input)), "old\n");
}

void FilesTest::readsWithoutHoldingTheFileOpen()
{
    const Folder folder;
    const QString path = folder.add("a.log", "old\n");
    const Input input{.bytes = reopeningFileSource(path, platform::statusOf(path)->identity)};
    QCOMPARE(must(readAll(input)), "old\n");

    QVERIFY(QFile::rename(path, path + ".1"));
    writeFile(path, "new\n");
    QVERIFY(input.bytes->wasReplaced());
    QCOMPARE(must(readAll(input)), "");
}

void FilesTest::namesAMissingFile()
{
    const auto opened = openInputs({"no/such%2.log"}, Access::Random);
    QVERIFY(!opened);
    QCOMPARE(opened.error().kind, Error::Kind::Failed);
    QVERIFY(opened.error().message.contains("no/such%2.log"));
}

void FilesTest::tellsTextFromBinary_data()
{
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<bool>("isText");
    const auto row = [](const char *name, const std::string &bytes, bool isText) {
        QTest::newRow(name) << QByteArray::fromStdString(bytes) << isText;
    };
    std::string noise(20'000, '\0');
    std::ranges::generate(noise, std::mt19937(1));

    row("empty", "", true);
    row("colours", "\x1B[31mred\x1B[0m\a\n", true);
    row("Latin-1", "caf\xE9 ferm\xE9\n", true);
    row("FIX",
        "8=FIX.4.2\x01"
        "9=65\x01"
        "35=A\x01"
        "49=SERVER\x01\n",
        true);
    row("hole", std::string(100'000, '\0') + "back\n", true);
    row("UTF-16, no mark", encoded("disk full\n", "UTF-16LE"), true);
    row("Russian UTF-16, no mark", encoded("Ошибка чтения\nдиск\n", "UTF-16BE"), true);
    row("like bzip2", "BZh9 is a host\n", true);
    row("noise", noise, false);
    row("a program", readFile(QCoreApplication::applicationFilePath()).substr(0, 20'000), false);
}

void FilesTest::tellsTextFromBinary()
{
    QFETCH(QByteArray, bytes);
    QFETCH(bool, isText);
    const auto input = Folder().open(bytes.toStdString());
    QCOMPARE(input.has_value(), isText);
    QVERIFY(isText || input.error().message.contains("sample holds binary"));
}

void FilesTest::readsAFolderOldestFirst()
{
    const QStringList expected = {"app.log.10.gz",
                                  "app.log.2",
                                  "app.log.1",
                                  "app.log",
                                  "db/pg-2026-02-28.log",
                                  "db/pg-2026-03-01.log",
                                  "db/pg.log",
                                  "syslog-20260301.gz",
                                  "syslog-20260302",
                                  "syslog"};
    const Folder folder;
    for (const QString &name : expected)
        folder.add(name, name.endsWith(".gz") ? compressed("text\n", "gzip") : "text\n");
    const OpenedInputs opened = must(openInputs({folder.path()}, Access::Random));
    QCOMPARE(namesIn(folder, opened), expected);
    QCOMPARE(opened.notices, Notices());
}

void FilesTest::saysWhatItPassesOver()
{
    const Folder folder;
    QVERIFY(QFile::link(folder.add("z.log", "text\n"), folder.path("current")));
    QVERIFY(QFile::link(folder.path(), folder.path("loop")));
    QVERIFY(QFile::link(folder.path("gone"), folder.path("dangling")));
    folder.add(".git/config", "text\n");
    folder.add("wtmp", "\x01\x02\x03\x04\x05\x06");

    const OpenedInputs opened = must(openInputs({folder.path()}, Access::Random));
    QCOMPARE(namesIn(folder, opened), QStringList{"z.log"});
    QCOMPARE(opened.notices.size(), 4);
    for (const char *name : {"/loop", "/dangling", "/.git", "/wtmp"})
        QCOMPARE(describe(opened.notices).split('\n').filter(name).size(), 1);
}

void FilesTest::refusesAFolderWithNoLog()
{
    const Folder folder;
    const auto opened = openInputs({folder.path()}, Access::Random);
    QVERIFY(!opened);
    QVERIFY(opened.error().message.contains("no log in " + folder.path()));
}

void FilesTest::readsFilesThatClaimToBeEmpty()
{
    if (!QFile::exists("/proc/self/status"))
        QSKIP("There is no /proc.");
    const Input input = must(openInputs({"/proc/self/status"}, Access::Random)).inputs.at(0);
    const std::string first = must(readAll(input));
    QVERIFY(first.starts_with("Name:"));
    QCOMPARE(must(readAll(input)), first);
}

void FilesTest::decodes_data()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<QByteArray>("encoding");
    QTest::addColumn<bool>("hasMark");
    for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
        QTest::newRow(encoding) << "größer 磁盘 🙂 \n" << QByteArray(encoding) << true;
    QTest::newRow("UTF-16 named") << "größer 🙂\n" << QByteArray("utf-16le") << false;
    QTest::newRow("windows-1252") << "größer 5 €\n" << QByteArray("windows-1252") << false;
    QTest::newRow("Shift_JIS") << "ディスクが満杯\n" << QByteArray("Shift_JIS") << false;
    QTest::newRow("GB18030") << "磁盘已满 🙂 \n" << QByteArray("GB18030") << false;
}

void FilesTest::decodes()
{
    QFETCH(QString, line);
    QFETCH(QByteArray, encoding);
    QFETCH(bool, hasMark);
    // Long enough for characters to straddle the decoder's blocks.
    const QString text = line.repeated(40'000);
    const std::string expected = text.toStdString();
    const std::string bytes =
        encoded(hasMark ? u'\uFEFF' + line : line, encoding)
        + QByteArray::fromStdString(encoded(line, encoding)).repeated(39'999).toStdString();
    for (const Access access : {Access::Random, Access::Sequential}) {
        const Folder folder;
        const Input input =
            must(decoded(must(folder.open(bytes)), hasMark ? "" : encoding, access));
        QCOMPARE(input.encoding, encoding);
        QVERIFY(must(readAll(input)) == expected);
        QCOMPARE(input.bytes->expectedSize(), expected.size());
        QCOMPARE(readPart(input, 0, 40), expected.substr(0, 40));
    }
}

void FilesTest::leavesUndecodableBytesInvalid()
{
    const Input input =
        must(decoded(inputFromMemory("x", "a\xFF b\n"), "Shift_JIS", Access::Random));
    QVERIFY(!QByteArray::fromStdString(must(readAll(input))).isValidUtf8());
}

void FilesTest::refusesAnUnknownEncoding()
{
    const auto input = decoded(inputFromMemory("x", "a\n"), "klingon", Access::Random);
    QVERIFY(!input);
    QCOMPARE(input.error().kind, Error::Kind::Usage);
    QVERIFY(input.error().message.contains("klingon"));
}

void FilesTest::decodesAGrowingFile()
{
    const Folder folder;
    const Input file = must(folder.open(encoded("one\n", "UTF-16LE", true)));
    const Input input = must(decoded(file, {}, Access::Random));
    QCOMPARE(must(readAll(input)), "one\n");

    for (const char byte : encoded("two 🙂\n", "UTF-16LE")) {
        appendToFile(file.path, {&byte, 1});
        must(readAll(input));
    }
    QCOMPARE(must(readAll(input)), "one\ntwo 🙂\n");

    writeFile(file.path, encoded("rewritten, and longer\n", "UTF-16LE", true));
    QCOMPARE(must(readAll(input)), "rewritten, and longer\n");
}

THRESHER_TEST(FilesTest)
#include "filestest.moc"
