#include "export/output.h"

#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QDir>
#include <QTemporaryDir>

using namespace thresher;
using namespace thresher::test;

class OutputTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }
    void replacesAFileOnlyWhenDone();
    void sparesAFileThatComesMeanwhile();
    void leavesNothingAfterAFailure();
    void neverOverwritesAnInput_data();
    void neverOverwritesAnInput();
    void writesBesideTheLogs();
    void keepsAPrivateLogsTextPrivate();
    void namesWhatItCannotWrite();

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }

    std::optional<QTemporaryDir> m_folder;
};

namespace {

Result<> writeRows(ByteSink &sink)
{
    return sink.write("rows");
}

} // namespace

void OutputTest::replacesAFileOnlyWhenDone()
{
    writeFile(path("out"), "old");
    std::string meanwhile;
    must(writeOutput(
        path("out"), {},
        [&](ByteSink &sink) {
            return writeRows(sink).map([&] { meanwhile = readFile(path("out")); });
        },
        Replace::AnyFile));
    QCOMPARE(meanwhile, "old");
    QCOMPARE(readFile(path("out")), "rows");
}

void OutputTest::sparesAFileThatComesMeanwhile()
{
    QVERIFY(!writeOutput(path("out"), {}, [&](ByteSink &sink) {
        writeFile(path("out"), "log");
        return writeRows(sink);
    }));
    QCOMPARE(readFile(path("out")), "log");
}

void OutputTest::leavesNothingAfterAFailure()
{
    writeFile(path("old"), "old");
    for (const char *name : {"old", "new"}) {
        QVERIFY(!writeOutput(
            path(name), {},
            [](ByteSink &sink) {
                return writeRows(sink).and_then([] { return Result<>(cancellation()); });
            },
            Replace::AnyFile));
    }
    QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
    QCOMPARE(readFile(path("old")), "old");
}

void OutputTest::neverOverwritesAnInput_data()
{
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("output");
    QTest::newRow("same name") << "app.log" << "app.log";
    QTest::newRow("other spelling") << "app.log" << "./app.log";
    QTest::newRow("through a link") << "app.log" << "link";
    QTest::newRow("read through a link") << "link" << "app.log";
    QTest::newRow("in a folder") << "." << "app.log";
}

void OutputTest::neverOverwritesAnInput()
{
    QFETCH(QString, input);
    QFETCH(QString, output);
    writeFile(path("app.log"), "log");
    QVERIFY(QFile::link(path("app.log"), path("link")));
    const Result<> written = writeOutput(path(output), {path(input)}, writeRows, Replace::AnyFile);
    QVERIFY(!written);
    QCOMPARE(written.error().kind, Error::Kind::Usage);
    QCOMPARE(readFile(path("app.log")), "log");
}

void OutputTest::writesBesideTheLogs()
{
    must(writeOutput(path("out"), {m_folder->path()}, writeRows));
    QCOMPARE(readFile(path("out")), "rows");
}

void OutputTest::keepsAPrivateLogsTextPrivate()
{
    writeFile(path("auth.log"), "log");
    QVERIFY(QFile::setPermissions(path("auth.log"), QFile::ReadOwner | QFile::WriteOwner));
    must(writeOutput(path("out"), {path("auth.log")}, writeRows));
    QCOMPARE(QFile::permissions(path("out")), QFile::permissions(path("auth.log")));
}

void OutputTest::namesWhatItCannotWrite()
{
    QStringList targets = {path("missing/out"), m_folder->path()};
    if (QFile::exists("/dev/full"))
        targets.append("/dev/full");
    for (const QString &target : targets) {
        const Result<> written = writeOutput(target, {}, writeRows);
        QVERIFY(!written);
        QCOMPARE(written.error().kind, Error::Kind::Failed);
        QVERIFY(written.error().message.contains(target));
    }
}

THRESHER_TEST(OutputTest)
#include "outputtest.moc"
