#include "values/quantity.h"

#include "support/checks.h"
#include "support/testprogram.h"

using namespace thresher;

namespace {

std::partial_ordering order(std::string_view left, std::string_view right)
{
    return compare(parseQuantity(left).value(), parseQuantity(right).value());
}

} // namespace

class QuantityTest : public QObject {
    Q_OBJECT

private slots:
    void equatesSpellings()
    {
        const std::vector<std::pair<const char *, const char *>> pairs = {
            {"41 ms", "0.041s"},    {"1m30s", "90 seconds"},
            {"250µs", "0.25ms"},    {"250μs", "250us"},
            {"1.1h", "66m"},        {"2 h 5 min", "125 Minutes"},
            {"-1m30s", "-90s"},     {"1d", "24h0m0s"},
            {"2KiB", "2048 bytes"}, {"3 MB", "3072kb"},
            {"512Mi", "0.5G"},      {"+1e3", "1000"},
            {"85%", "85 %"},        {"0", "0ms"}};
        for (const auto &[left, right] : pairs)
            QVERIFY2(std::is_eq(order(left, right)), left);
    }

    void leavesUnlikeThingsUnordered()
    {
        const std::vector<std::pair<const char *, const char *>> pairs = {
            {"5m", "5M"},    {"5 m", "5s"}, {"30", "30ms"},    {"30s1m", "90s"},
            {"1s2KB", "1s"}, {"85%", "85"}, {"10.0.0.1", "0"}, {"1m30", "90s"}};
        for (const auto &[left, right] : pairs)
            QVERIFY2(order(left, right) == std::partial_ordering::unordered, left);
        for (const char *text : {"", "-", "ms", "nan", "inf", "1e999"})
            QVERIFY2(!parseQuantity(text), text);
    }

    void ordersDurationsInAnyUnit()
    {
        QVERIFY(test::holds([](std::uint32_t left, std::uint32_t right) {
            const std::string inParts =
                std::to_string(left / 60'000) + "m" + std::to_string(left % 60'000 / 1000.0) + "s";
            RC_ASSERT(std::is_eq(order(inParts, std::to_string(left) + " ms")));
            RC_ASSERT(std::is_lt(order(inParts, std::to_string(right) + "ms")) == (left < right));
        }));
    }

    void findsTheUnitInAName()
    {
        QCOMPARE(unitInName("took_ms"), "ms");
        QCOMPARE(unitInName("elapsedSeconds"), "Seconds");
        QCOMPARE(unitInName("sc-bytes"), "bytes");
        for (const char *name : {"items", "status", "latency_min", "point_b", ""})
            QVERIFY2(unitInName(name).empty(), name);
    }
};

THRESHER_TEST(QuantityTest)
#include "quantitytest.moc"
