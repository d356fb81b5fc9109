#include "remote/remotedialog.h"
#include "remote/schemadialog.h"
#include "samplelog.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "theme/sqlview.h"

#include <QTest>
#include <QtWidgets>

using namespace thresher;

namespace {

void type(const QDialog &dialog, const char *field, const QString &text)
{
    auto *editor = dialog.findChild<QLineEdit *>(field);
    editor->clear();
    QTest::keyClicks(editor, text);
}

QPushButton *openButton(const QDialog &dialog)
{
    return dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Open);
}

} // namespace

class DialogsTest : public QObject {
    Q_OBJECT

private:
    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("test");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    void opensOnlyASoundAddress()
    {
        const RemoteDialog dialog;
        QVERIFY(dialog.table().server.url.isEmpty());
        type(dialog, "table", "logs");
        type(dialog, "url", "https://ann:s3cret@logs.example");
        QVERIFY(!openButton(dialog)->isEnabled());
        QVERIFY(dialog.findChild<QLabel *>("problem")->text().contains("password"));
        type(dialog, "url", "https://logs.example");
        QVERIFY(openButton(dialog)->isEnabled());
    }

    void asksBeforeSendingAPlainPassword()
    {
        const RemoteDialog dialog;
        auto *choice = dialog.findChild<QCheckBox *>("allowsPlainPassword");
        type(dialog, "table", "logs");
        type(dialog, "url", "http://logs.example");
        QVERIFY(openButton(dialog)->isEnabled() && choice->isHidden());
        type(dialog, "password", "s3cret");
        QVERIFY(!openButton(dialog)->isEnabled() && !choice->isHidden());
        choice->click();
        QVERIFY(openButton(dialog)->isEnabled() && dialog.table().server.allowsPlainPassword);
        type(dialog, "url", "http://other.example");
        QVERIFY(!openButton(dialog)->isEnabled());
        type(dialog, "url", "http://localhost:8123");
        QVERIFY(openButton(dialog)->isEnabled() && choice->isHidden());

        qputenv("CLICKHOUSE_PASSWORD", "s3cret");
        const auto reset = qScopeGuard([] { qunsetenv("CLICKHOUSE_PASSWORD"); });
        type(dialog, "password", {});
        type(dialog, "url", "http://logs.example");
        QVERIFY(!openButton(dialog)->isEnabled());
    }

    void asksForACaFileOnlyOverHttps()
    {
        const RemoteDialog dialog;
        type(dialog, "table", "otel_logs");
        type(dialog, "url", "https://logs.example");
        type(dialog, "caFile", "ours.pem");
        QCOMPARE(dialog.table().server.caFile, "ours.pem");
        type(dialog, "url", "http://localhost:8123");
        QVERIFY(dialog.findChild<QLineEdit *>("caFile")->isHidden());
        QVERIFY(openButton(dialog)->isEnabled() && dialog.table().server.caFile.isEmpty());
    }

    void remembersAllButThePassword()
    {
        const RemoteDialog dialog;
        type(dialog, "url", "https://logs.example ");
        type(dialog, "password", "s3cret");
        type(dialog, "table", "otel.logs");
        type(dialog, "timeColumn", "Timestamp");
        openButton(dialog)->click();
        clickhouse::RemoteTable expected{
            {"https://logs.example", {}, "s3cret"}, "otel.logs", "Body", "Timestamp"};
        QCOMPARE(dialog.table(), expected);

        qputenv("CLICKHOUSE_PASSWORD", "another");
        expected.server.password = "another";
        QCOMPARE(RemoteDialog().table(), expected);
        QVERIFY(
            !QByteArray::fromStdString(test::readFile(QSettings().fileName())).contains("s3cret"));
    }

    void showsCopiesAndSavesTheSchema()
    {
        const LogPointer log = test::logOf(test::serviceLines(200));
        SchemaDialog dialog(log);
        dialog.findChild<QComboBox *>("layout")->setCurrentIndex(1);
        type(dialog, "cluster", "main");
        const std::string script =
            clickhouse::designSchema(*log, {.layout = clickhouse::Layout::Map, .cluster = "main"})
                ->script();
        QTRY_COMPARE(dialog.findChild<SqlView *>()->toPlainText().toStdString(), script);

        dialog.findChild<QPushButton *>("copy")->click();
        QCOMPARE(QApplication::clipboard()->text().toStdString(), script);
        dialog.save(m_folder.filePath("logs.sql"));
        QTRY_VERIFY(dialog.findChild<QLabel *>("status")->text().startsWith("Saved"));
        QCOMPARE(test::readFile(m_folder.filePath("logs.sql")), script);

        type(dialog, "name", "two words");
        QTRY_VERIFY(dialog.findChild<QLabel *>("status")->text().contains("name must"));
        QVERIFY(!dialog.findChild<QPushButton *>("copy")->isEnabled());
    }
};

THRESHER_TEST(DialogsTest)
#include "dialogstest.moc"
