#include "core/pipeline.h"
#include "support/testprogram.h"
#include "windowdriver.h"

#include <QTest>
#include <QtWidgets>

using namespace thresher;
using namespace thresher::test;

namespace {

/// Lines from so few words that each must be compared with all the others, and one common line.
std::string costlyLog()
{
    QRandomGenerator random(3);
    std::string log;
    for (int line = 0; line < 30'000; ++line) {
        for (int word = 0; word < 30; ++word) {
            log += static_cast<char>('a' + random.bounded(16));
            log += static_cast<char>('a' + random.bounded(16));
            log += ' ';
        }
        log += line % 30 == 29 ? "\nthe door is open\n" : "\n";
    }
    return log;
}

} // namespace

class ProvisionalTest : public QObject {
    Q_OBJECT

private slots:
    void costlyClustersShowTheLargestFirstAndCanBeCancelled()
    {
        // Many cores could be done before the window has looked for provisional rows.
        setUsualThreadCount(1);
        const auto restore = qScopeGuard([] { setUsualThreadCount(0); });
        const WindowDriver driver;
        Session &session = driver.session();
        session.changeScanSettings([](ScanSettings &scan) { scan.shape.mask = Mask::None; });
        session.changeViewSettings([](ViewSettings &view) { view.cluster.threshold = 1000; });
        driver.open({driver.write("words.log", costlyLog())});
        const QLabel &notes = driver.find<QLabel>("notes");
        QVERIFY(!notes.isVisible());

        session.changeViewSettings(
            [](ViewSettings &view) { view.cluster = {.threshold = 550, .match = Match::TermSet}; });
        driver.waitFor([&] { return session.answer()->isProvisional; });
        QCOMPARE(session.activity(), Session::Activity::Analyzing);
        QVERIFY(notes.isVisible() && notes.text().startsWith("Provisional"));
        QCOMPARE(driver.rowWith("the door is open"), 0);
        QCOMPARE(session.answer()->groups()->count(0), 1000U);
        QVERIFY(!driver.find<QAction>("mute").isEnabled());

        session.cancel();
        driver.settle();
        QCOMPARE(session.answer()->query.settings.cluster.threshold, 1000);
        QVERIFY(!session.answer()->isProvisional && !notes.isVisible());
    }
};

THRESHER_TEST(ProvisionalTest)
#include "provisionaltest.moc"
