#include "fields/summary.h"
#include "core/text.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QRandomGenerator>

using namespace thresher;

namespace {

FieldSummary summaryOf(const std::vector<std::string> &values, const std::string &name = "field",
                       std::size_t capacity = Dictionary::UsualCapacity)
{
    constexpr std::size_t BatchSize = 1000;
    ValueCounter counter{Dictionary(name, capacity)};
    for (std::size_t first = 0; first < values.size(); first += BatchSize) {
        ValueBatch batch;
        for (std::size_t at = first; at < std::min(first + BatchSize, values.size()); ++at)
            batch.add(values[at]);
        counter.take(batch);
    }
    return summarize(name, counter);
}

std::vector<NumberCount> countsOf(std::vector<double> numbers)
{
    std::ranges::sort(numbers);
    std::vector<NumberCount> counts;
    counts.reserve(numbers.size());
    for (const double number : numbers)
        counts.push_back({number, 1});
    return counts;
}

bool isWithin(double found, double wanted, double share)
{
    return std::abs(found - wanted) <= share * wanted;
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void keepsManyFieldsWithinOneBudget()
    {
        ValueBudget budget(5000);
        std::vector<ValueCounter> counters(4);
        for (int first = 0; first < 40'000; first += 1000) {
            ValueBatch batch;
            for (int number = first; number < first + 1000; ++number)
                batch.add(std::to_string(number * 7919 % 40'000));
            for (ValueCounter &counter : counters)
                budget.take(counter, batch);
        }
        for (const ValueCounter &counter : counters) {
            QVERIFY(counter.dictionary.wasCutShort());
            QCOMPARE_LT(counter.dictionary.codeLimit(), 5000U);
            const FieldSummary summary = summarize("id", counter);
            QCOMPARE(summary.count, 40'000U);
            QCOMPARE(summary.numbers.maximum, 39'999);
            QVERIFY(isWithin(static_cast<double>(summary.distinct), 40'000, 0.25));
        }
    }

    void typesAndOrdersValues_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("described");
        const auto row = [](const char *values, const char *described) {
            QTest::newRow(values) << QString(values) << QString(described);
        };
        row("10|9|-3", "integer from -3 to 10, 0 strays");
        row("10|9.5|1e-05", "decimal from 1e-05 to 10, 0 strays");
        row("2s|900 ms|1m30s|0", "duration from 0 to 1m30s, 0 strays");
        row("1.5 GiB|20 bytes|512B|2K", "size from 20 bytes to 1.5 GiB, 0 strays");
        row("10.0.0.10|10.0.0.9|2001:db8::10|2001:db8::9",
            "address from 10.0.0.9 to 2001:db8::10, 0 strays");
        row("2026-03-01T10:00:00+02:00|2026-03-01T09:00:00Z",
            "time from 2026-03-01T10:00:00+02:00 to 2026-03-01T09:00:00Z, 0 strays");
        row("/10.0.0.10|10.0.0.9:443", "address from 10.0.0.9:443 to /10.0.0.10, 0 strays");
        row("13/04/2026 10:00:00|Jun 17 07:07:00 2005",
            "time from Jun 17 07:07:00 2005 to 13/04/2026 10:00:00, 0 strays");
        row("1|2|3|4|timeout", "integer from 1 to 4, 1 strays");
        row("-|-|-|null|7", "integer from 7 to 7, 4 strays");
        row("1s|2s|3s|4s|5", "duration from 1s to 4s, 1 strays");
        row("85%|9.5 %|100%", "decimal from 9.5 % to 100%, 0 strays");
        row("1|2|many", "text from 1 to many, 0 strays");
        row("2.4.1|2.4.0", "text from 2.4.0 to 2.4.1, 0 strays");
        row("12e45678|1234d|8077b", "text from 1234d to 8077b, 0 strays");
        row("db1.example.com", "text from db1.example.com to db1.example.com, 0 strays");
    }

    void typesAndOrdersValues()
    {
        QFETCH(QString, values);
        QFETCH(QString, described);
        std::vector<std::string> texts;
        for (const QString &value : values.split(u'|'))
            texts.push_back(value.toStdString());
        const FieldSummary summary = summaryOf(texts);
        QCOMPARE(QStringLiteral("%1 from %2 to %3, %4 strays")
                     .arg(toQString(fieldTypeName(summary.type)), toQString(summary.least),
                          toQString(summary.greatest))
                     .arg(summary.strays),
                 described);
    }

    void takesAUnitFromTheName()
    {
        const FieldSummary summary = summaryOf({"1500", "2", "1s"}, "elapsed_us");
        QCOMPARE(summary.type, FieldType::Duration);
        QCOMPARE(summary.numbers.sum, 1001.502);
    }

    void percentilesAreTheNearestRanks()
    {
        QVERIFY(test::holds([] {
            auto numbers = *rc::gen::nonEmpty<std::vector<int>>();
            std::array<Distribution, 2> halves;
            for (const int number : numbers)
                halves[*rc::gen::inRange(0, 2)].add(number);
            halves[0].absorb(halves[1]);
            std::ranges::sort(numbers);
            const NumberSummary summary = halves[0].summary();
            RC_ASSERT(summary.p50 == numbers[(numbers.size() - 1) / 2]);
            RC_ASSERT(summary.p90 == numbers[(numbers.size() * 90 - 1) / 100]);
            RC_ASSERT(summary.p99 == numbers[(numbers.size() * 99 - 1) / 100]);
            RC_ASSERT(!summary.isEstimate);
        }));
    }

    void roundsTooManyNumbersAlikeInAnyOrder()
    {
        Distribution whole;
        std::array<Distribution, 2> parts;
        for (int number = 1; number <= 100'001; ++number) {
            whole.add(number);
            parts[number < 9000].add(number);
        }
        parts[1].absorb(parts[0]);
        const NumberSummary summary = whole.summary();
        QVERIFY(summary == parts[1].summary());
        QVERIFY(summary.isEstimate);
        QVERIFY(isWithin(summary.p50, 50'001, 0.01));
        QCOMPARE(summary.maximum, 100'001);
        QCOMPARE(summary.sum, 100'001.0 * 100'002 / 2);
    }

    void aHistogramHoldsEveryNumber()
    {
        QVERIFY(test::holds([] {
            const double scale = std::pow(10.0, *rc::gen::inRange(-9, 15));
            const bool hasTail = *rc::gen::arbitrary<bool>();
            std::vector<double> numbers;
            for (const short number : *rc::gen::nonEmpty<std::vector<short>>())
                numbers.push_back(scale * (hasTail ? std::pow(number, 4) : number));
            const std::vector<HistogramBin> bins = histogramOf(countsOf(numbers));
            RC_ASSERT(bins.size() <= 32U);
            std::uint64_t total = 0;
            for (const HistogramBin &bin : bins) {
                const auto isInside = [&](double number) {
                    return number >= bin.from && number < bin.until;
                };
                RC_ASSERT(bin.count
                          == static_cast<std::uint64_t>(std::ranges::count_if(numbers, isInside)));
                total += bin.count;
            }
            RC_ASSERT(total == numbers.size());
        }));
    }

    void aHistogramWidensAlongATail()
    {
        const std::vector<HistogramBin> bins = histogramOf(countsOf({0, 20, 30, 40, 9000}));
        QVERIFY(bins.front() == (HistogramBin{0, 20, 1}));
        QVERIFY(bins.back() == (HistogramBin{7000, 10'000, 1}));
    }

    void estimatesTooManyValuesAndSaysSo()
    {
        std::vector<std::string> values;
        for (int value = 0; value < 100'000; ++value) {
            values.push_back("id-" + std::to_string(value));
            if (value >= 90'000 && value % 10 == 0)
                values.emplace_back("late");
        }
        const FieldSummary summary = summaryOf(values, "id", 4000);
        QVERIFY(summary.isEstimate);
        QCOMPARE(summary.count, values.size());
        QVERIFY(isWithin(static_cast<double>(summary.distinct), 100'000, 0.15));
        QCOMPARE(summary.top.front().value, "late");
        QVERIFY(summary.top.front().count > 990 && summary.top.front().count <= 1000);
    }

    void keepsTooManyNumbersWithinOnePercent()
    {
        QRandomGenerator random(1);
        std::vector<std::string> values;
        std::vector<double> numbers;
        for (int index = 0; index < 50'000; ++index) {
            numbers.push_back(random.bounded(1'000'000'000));
            values.push_back(spellNumber(numbers.back(), FieldType::Duration));
        }
        const NumberSummary exact = summarizeNumbers(countsOf(numbers));
        const FieldSummary summary = summaryOf(values, "took", 2000);
        QVERIFY(summary.numbers.isEstimate);
        QCOMPARE(summary.numbers.count, exact.count);
        QVERIFY(isWithin(summary.numbers.p50, exact.p50, 0.01));
        QVERIFY(isWithin(summary.numbers.p99, exact.p99, 0.01));
        QCOMPARE(summary.numbers.minimum, exact.minimum);
        QCOMPARE(summary.numbers.maximum, exact.maximum);
    }
};

THRESHER_TEST(SummaryTest)

#include "summarytest.moc"
