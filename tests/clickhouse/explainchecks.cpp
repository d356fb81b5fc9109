#include "explainchecks.h"

#include "clickhouse/explain/tableexplanation.h"
#include "support/checks.h"

#include <random>

namespace thresher::test {

namespace {

constexpr int PlayCount = 6000;
constexpr int FirstSecond = 1'772'366'400; // 2026-03-01T12:00:00Z
constexpr int FirstLatePlay = 4800; // At 12:04.

struct Play {
    int index, cdn, bytes;
    bool isOnTv, hasFailed, isSlow;
};

/// CDN 2 always fails often, CDN 5 does on televisions from 12:04, and large plays are slow.
std::vector<Play> plays()
{
    std::mt19937 random(1);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::vector<Play> all;
    for (int index = 0; index < PlayCount; ++index) {
        Play play{index, 1 + below(6), below(10'000), below(3) == 0};
        const bool isHit = index >= FirstLatePlay && play.cdn == 5 && play.isOnTv;
        play.hasFailed = below(100) < (isHit ? 90 : play.cdn == 2 ? 40 : 2);
        play.isSlow = below(100) < (play.bytes > 8000 ? 70 : 1);
        all.push_back(play);
    }
    return all;
}

QString causesOf(const Explanation &explanation)
{
    QStringList causes;
    for (const Cause &cause : explanation.causes)
        causes << cause.where;
    return causes.join('|');
}

} // namespace

std::string playColumns()
{
    return "(Time DateTime, Severity String, Body String, cdn UInt8, device Nullable(String), "
           "bytes UInt32, took String, serial UInt32)";
}

std::string insertPlays(const std::string &table, int shard, int shardCount)
{
    std::string sql = "INSERT INTO " + table + " FORMAT TabSeparated\n";
    for (const Play &play : plays()) {
        if (play.index % shardCount != shard)
            continue;
        sql += QString("%1\t%2\t%3\t%4\t%5\t%6\t%7\n")
                   .arg(FirstSecond + play.index / 20)
                   .arg(play.hasFailed ? "ERROR\tPlay stalled" : "INFO\tPlay started")
                   .arg(play.cdn)
                   .arg(play.isOnTv ? "kid's tv" : "phone")
                   .arg(play.bytes)
                   .arg(play.isSlow ? "2.5s" : "40ms")
                   .arg(play.index)
                   .toStdString();
    }
    return sql;
}

void checkCausesOfPlays(const clickhouse::RemoteTable &table)
{
    const auto explain = [&](const QString &focus, clickhouse::TimeSpan span = {}) {
        return must(clickhouse::explainTable(table, focus, span));
    };
    const Explanation rise = explain("level>=error time>=2026-03-01T12:04:00Z");
    QCOMPARE(causesOf(rise), R"(cdn=5 device="kid's tv")");
    std::uint64_t inFocus = 0;
    std::uint64_t outside = 0;
    for (const Play &play : plays()) {
        if (play.cdn == 5 && play.isOnTv)
            ++(play.hasFailed && play.index >= FirstLatePlay ? inFocus : outside);
    }
    QCOMPARE(rise.causes[0].focusCount, inFocus);
    QCOMPARE(rise.causes[0].otherCount, outside);
    QCOMPARE(rise.focusCount + rise.otherCount, std::uint64_t{PlayCount});

    QCOMPARE(causesOf(explain("(STALLED OR /^none/) -device~radio,fax*")), "cdn=2|cdn=5");
    QCOMPARE(causesOf(explain("took>1s")), "bytes>8000");
    QCOMPARE(causesOf(explain({}, {0, (FirstSecond + 60) * 1'000'000LL})), "");
    QCOMPARE(clickhouse::explainTable(table, "absent=1").error().kind, Error::Kind::Usage);
    QCOMPARE(clickhouse::explainTable(table, "took>1").error().kind, Error::Kind::Usage);
}

} // namespace thresher::test
