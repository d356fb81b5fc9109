#include "shoplog.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "windowdriver.h"

#include <QTest>
#include <QtWidgets>

#include <sys/stat.h>

using namespace thresher;
using namespace thresher::test;

class FollowingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;
    QString m_log;

    QStringList rows() const { return m_driver->column("count") + m_driver->column("pattern"); }

private slots:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>();
        m_log = m_driver->write("shop.log", shopLog());
        m_driver->open({m_log});
        m_driver->press(Qt::Key_F);
    }

    void cleanup() { m_driver.reset(); }

    void countsWhatIsAppendedAndMarksWhatIsNew()
    {
        appendToFile(m_log,
                     lineAt(100, "INFO order 9 is now paid") + lineAt(101, "INFO restarted"));
        QTRY_COMPARE(m_driver->counts(), "102 events");
        QCOMPARE(m_driver->column("count").first(), "61");
        QCOMPARE(m_driver->column("status"), (QStringList{"", "", "", "", "New"}));
        QCOMPARE(m_driver->selectedPattern(), "order <*> is now <*>");
    }

    void equalsAFreshOpenAfterAHalfWrittenLine()
    {
        appendToFile(m_log, "2026-03-01 10:02:00 INFO order 9 i");
        QTRY_COMPARE(m_driver->counts(), "101 events");
        QVERIFY(describe(m_driver->session().document()->source->notices()).contains("no end yet"));
        appendToFile(m_log, "s now paid\n");
        QTRY_COMPARE(m_driver->column("count").first(), "61");
        QVERIFY(
            !describe(m_driver->session().document()->source->notices()).contains("no end yet"));

        const QStringList followed = rows();
        m_driver->open({m_log});
        QCOMPARE(followed, rows());
    }

    void searchesWhatIsAppended()
    {
        m_driver->search("shipped");
        appendToFile(m_log, "2026-03-01 10:02:00 INFO order 9 is now ship");
        QTRY_COMPARE(m_driver->counts(), "30 of 101 events");
        appendToFile(m_log, "ped\n" + lineAt(130, "INFO order 9 is now paid"));
        QTRY_COMPARE(m_driver->counts(), "31 of 102 events");
    }

    void startsAgainAfterTruncation()
    {
        writeFile(m_log, lineAt(200, "INFO restarted"));
        QTRY_COMPARE(rows(), (QStringList{"1", "restarted"}));
        QVERIFY2(m_driver->notice().contains("shop.log"), qPrintable(m_driver->notice()));
    }

    void goesOnAfterRotation()
    {
        QVERIFY(QFile::rename(m_log, m_log + ".1"));
        writeFile(m_log, lineAt(200, "INFO restarted"));
        QTRY_COMPARE(m_driver->counts(), "101 events");
        QVERIFY2(m_driver->notice().contains("shop.log"), qPrintable(m_driver->notice()));
    }

    void keepsItsMarksThroughRemovalAndRotation()
    {
        appendToFile(m_log, lineAt(100, "INFO stopping"));
        QTRY_COMPARE(m_driver->counts(), "101 events");
        QVERIFY(QFile::remove(m_log));
        QTRY_VERIFY(m_driver->notice().contains("shop.log is gone"));
        writeFile(m_log, lineAt(200, "INFO restarted"));
        QTRY_COMPARE(m_driver->column("status").count("New"), 2);
    }

    void goesOnAfterReadingInAnotherWay()
    {
        m_driver->choose("byField", "level");
        appendToFile(m_log, lineAt(100, "INFO restarted"));
        QTRY_COMPARE(m_driver->counts(), "101 events");
    }

    void stopsWhenAsked()
    {
        m_driver->press(Qt::Key_F);
        QVERIFY(!m_driver->session().loader().follower().isFollowing());
        QVERIFY(!m_driver->find<QAction>("follow").isChecked());
    }

    void followsAPipeByItself()
    {
        const QString path = m_driver->path("pipe");
        QCOMPARE(::mkfifo(qPrintable(path), S_IRWXU), 0);
        QFile pipe(path);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        pipe.write(QByteArray::fromStdString(shopLog()));
        m_driver->open({path});
        QVERIFY(m_driver->find<QAction>("follow").isChecked());

        pipe.write(QByteArray::fromStdString(lineAt(100, "INFO restarted")));
        pipe.close();
        QTRY_COMPARE(m_driver->counts(), "101 events");
        QTRY_VERIFY(!m_driver->find<QAction>("follow").isEnabled());
    }
};

THRESHER_TEST(FollowingTest)
#include "followingtest.moc"
