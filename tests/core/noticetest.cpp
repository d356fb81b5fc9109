#include "core/notice.h"
#include "support/testprogram.h"

#include <QTest>

using namespace thresher;

namespace {

QString onlyYear(Setting setting)
{
    return setting == Setting::Year ? "the year box" : "";
}

} // namespace

class NoticeTest : public QObject {
    Q_OBJECT

private slots:
    void saysThePlaceOnce()
    {
        Notice notice("It is odd.");
        QCOMPARE(describe(notice), "It is odd.");
        notice.source = "a%2.log";
        QCOMPARE(describe(notice), "a%2.log: It is odd.");
        notice.line = 7;
        QCOMPARE(describe(notice), "a%2.log, line 7: It is odd.");
        QCOMPARE(describe(Notice::naming("a.log", "a.log is empty.")), "a.log is empty.");
    }

    void offersOnlyACureThatTheProgramHas()
    {
        const Notice year("It says %1.", {Setting::Year, "Use %1."});
        const Notice limit("Too many.", {Setting::MaxShapes, "Raise %1."});
        QCOMPARE(describe(year, onlyYear), "It says %1. Use the year box.");
        QCOMPARE(describe(limit, onlyYear), "Too many.");
        QCOMPARE(describe(combined({Notice("First."), year}), onlyYear),
                 "First. It says %1. Use the year box.");
    }
};

THRESHER_TEST(NoticeTest)
#include "noticetest.moc"
