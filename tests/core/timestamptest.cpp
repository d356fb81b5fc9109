#include "core/timestamp.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QDateTime>

using namespace thresher;

class TimestampTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheClockAsWritten()
    {
        constexpr std::int64_t noon = 1'772'366'400'000'000;
        QCOMPARE(Timestamp().toIso(), "");
        QCOMPARE(Timestamp::fromClock(noon).toIso(), "2026-03-01T12:00:00");
        QCOMPARE(Timestamp::fromUtc(noon + 5000).toIso(), "2026-03-01T12:00:00.005Z");
        QCOMPARE(Timestamp::fromClock(noon + 1, -210).toIso(), "2026-03-01T12:00:00.000001-03:30");
        QCOMPARE(Timestamp::fromClock(noon, 7).toIso(), "2026-03-01T11:53:00Z");
    }

    void ordersByInstant()
    {
        QVERIFY(Timestamp::fromClock(0, 120) < Timestamp::fromUtc(-1));
        QVERIFY(Timestamp() < Timestamp::fromUtc(-1));
    }

    void printsWhatQtReadsBack()
    {
        QVERIFY(test::holds([](std::int32_t seconds) {
            const int offset = 15 * *rc::gen::inRange(-48, 56);
            const Timestamp time = Timestamp::fromClock(seconds * 1'000'000LL, offset);
            const auto read = QDateTime::fromString(time.toIso().c_str(), Qt::ISODate);
            RC_ASSERT(read.toMSecsSinceEpoch() * 1000 == time.micros());
            RC_ASSERT(read.offsetFromUtc() == offset * 60);
        }));
    }
};

THRESHER_TEST(TimestampTest)
#include "timestamptest.moc"
