#include "shoplog.h"
#include "support/testprogram.h"
#include "windowdriver.h"

#include <QTest>
#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

class NoticesTest : public QObject {
    Q_OBJECT

private slots:
    void namesAControlAndNoOption()
    {
        const WindowDriver driver;
        driver.open({driver.write("latin.log", shopLog() + "2026-03-01 10:02:00 INFO caf\xE9\n")});
        const QString notices = driver.find<QToolButton>("notices").toolTip();
        QVERIFY2(notices.contains("latin.log, from line"), qPrintable(notices));
        QVERIFY2(notices.contains("Read As… → Encoding"), qPrintable(notices));
        QVERIFY2(!notices.contains("--"), qPrintable(notices));
    }

    void knowsThatAFolderWasNotReadWhole()
    {
        const WindowDriver driver;
        QVERIFY(QDir().mkpath(driver.path("logs")));
        driver.write("logs/shop.log", shopLog());
        driver.open({driver.path("logs")});
        const auto source = [&] { return driver.session().document()->source; };
        QVERIFY(source()->isWhole());

        driver.write("logs/shop.log.1.gz", std::string(100, '\1') + std::string(100, '\0'));
        driver.session().loader().reload();
        driver.settle();
        QVERIFY(!source()->isWhole());

        driver.session().changeScanSettings(
            [](ScanSettings &settings) { settings.byField = "level"; });
        driver.settle();
        QVERIFY(!source()->isWhole());
        QCOMPARE(describe(source()->notices()).count("shop.log.1.gz"), 1);
    }
};

THRESHER_TEST(NoticesTest)
#include "noticestest.moc"
