#include "analysis/fieldtimeline.h"
#include "analysis/logtimeline.h"
#include "fields/fieldbatches.h"
#include "fields/logfields.h"
#include "log/selection.h"
#include "support/checks.h"
#include "support/fixtures.h"
#include "support/testprogram.h"
#include "templates/miner.h"

#include <QTemporaryDir>

#include <numeric>

using namespace thresher;
using test::must;

namespace {

/// More than two chunks.
constexpr int EventCount = 17000;

std::optional<int> tookOf(int event)
{
    return event % 3 == 0 ? std::nullopt : std::optional(event % 700);
}

/// `rare` comes late and seldom, and `pod` in all but one event in ten.
std::string records(int first, int end)
{
    std::string text;
    for (int event = first; event < end; ++event) {
        text += R"({"ts":)" + std::to_string(1772366400 + event) + ",\"msg\":\""
                + (event % 2 == 0 ? "stored" : "served") + '"';
        if (event % 10 != 0)
            text += ",\"k8s\":{\"pod\":\"p" + std::to_string(event % 10 / 3) + "\"}";
        if (const std::optional<int> took = tookOf(event))
            text += R"(,"took_ms":)" + std::to_string(*took);
        if (event > 9000 && event % 1001 == 0)
            text += R"(,"rare":)" + std::to_string(event);
        text += "}\n";
    }
    return text;
}

LogPointer logOf(std::string text, ScanSettings settings = {})
{
    return must(
        Scanner({inputFromMemory("test.log", std::move(text))}, std::move(settings)).scan());
}

Progress cancelling()
{
    return Progress([](const Progress::State &) { return false; });
}

} // namespace

class ColumnsTest : public QObject {
    Q_OBJECT

    LogPointer m_log = logOf(records(0, EventCount), {.threads = 3});
    LogFields m_fields{m_log};
    EventSet m_part = EventSet::range(5000, 12000);

private slots:
    void givesEachEventsValue()
    {
        const FieldColumnPointer took = must(m_fields.column("took_ms"));
        const FieldColumnPointer rare = must(m_fields.column("rare"));
        QCOMPARE(took->type(), FieldType::Duration);
        for (int event = 0; event < EventCount; ++event) {
            QVERIFY(took->numberOf(took->codeOf(event)) == tookOf(event));
            QCOMPARE(rare->dictionary().text(rare->codeOf(event)),
                     event > 9000 && event % 1001 == 0 ? std::to_string(event) : "");
        }
        std::vector<EventNumber> visited;
        rare->forEach(m_part, [&](EventNumber event, Code) { visited.push_back(event); });
        QCOMPARE(visited, (std::vector<EventNumber>{9009, 10010, 11011}));
    }

    void readsAFieldOnlyOnce()
    {
        const LogFields fields(m_log);
        QCOMPARE(fields.column("k8s.pod", cancelling()).error().kind, Error::Kind::Cancelled);
        const FieldColumnPointer first = must(fields.column("k8s.pod"));
        QCOMPARE(must(fields.column("k8s.pod", cancelling())), first);
    }

    void offersTheNearestName()
    {
        const Error error = m_fields.column("pod").error();
        QCOMPARE(error.kind, Error::Kind::Usage);
        QVERIFY(error.message.contains("k8s.pod"));
    }

    void cataloguesAnySetOfEvents()
    {
        const FieldCatalogue catalogue = must(m_fields.catalogue(m_part));
        QStringList coverage;
        for (const FieldSummary &field : catalogue.fields)
            coverage << QString::fromStdString(field.name + ':' + std::to_string(field.count));
        QCOMPARE(coverage.join(u' '), "source:7000 k8s.pod:6300 took_ms:4667 rare:3");
        QVERIFY(catalogue.find("k8s.pod")->top.back() == (ValueCount{"p3", 700}));
    }

    void aScanGivesTheSameCatalogue()
    {
        const auto tap = std::make_shared<CatalogueTap>(CatalogueRequest());
        logOf(records(0, EventCount), {.keep = Keep::Shapes, .blockSize = 5000, .tap = tap});
        QVERIFY(tap->result() == must(m_fields.catalogue(allEvents(*m_log))));
    }

    void listsOnlySoManyFields()
    {
        std::string text;
        for (std::size_t key = 0; key < MaxListedFields + 10; ++key)
            text += "{\"msg\":\"seen\",\"user" + std::to_string(key) + "\":1}\n";
        const LogPointer log = logOf(text);
        const LogFields fields(log);
        const FieldCatalogue catalogue = must(fields.catalogue(allEvents(*log)));
        QVERIFY(catalogue.hasMoreFields);
        QCOMPARE(catalogue.fields.size(), MaxListedFields);
        QCOMPARE(must(fields.column("user2005"))->codeOf(2005), FirstValue);
    }

    void keepsWhatItReadWhileALogGrows()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("grows.log");
        test::writeFile(path, records(0, 9500) + R"({"msg":"half","took_ms":1)");
        Scanner scanner(must(openInputs({path}, Access::Random)), {});
        const LogFields before(must(scanner.scan()));
        const FieldColumnPointer early = must(before.column("took_ms"));

        test::appendToFile(path, "23}\n" + records(9500, EventCount));
        const LogPointer grown = must(scanner.update()).log;
        const LogFields after(grown, &before);
        const FieldColumnPointer late = must(after.column("took_ms"));
        QCOMPARE(late->chunks().front(), early->chunks().front());
        const EventSet all = allEvents(*grown);
        QVERIFY(must(after.summary(*late, all))
                == must(LogFields(grown).catalogue(all, {"took_ms"})).fields.at(0));
    }

    void readsAgainOnlyWhenNewEventsChangeTheSlots()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("grows.log");
        test::writeFile(path, QByteArray("the quick copy of disk 7 to tape has finished\n")
                                  .repeated(9000)
                                  .toStdString());
        Scanner scanner(must(openInputs({path}, Access::Random)),
                        {.format = {.format = InputFormat::Lines}});
        const LogFields first(must(scanner.scan()));
        const auto chunk = must(first.column("disk"))->chunks().front();

        test::appendToFile(path, "something else at gate 9\n");
        const LogFields second(must(scanner.update()).log, &first);
        QCOMPARE(must(second.column("disk"))->chunks().front(), chunk);
        QCOMPARE(must(second.columns()).size(), 3U);

        for (const std::string target : {"cloud", "vault", "drum", "film"})
            test::appendToFile(path, "the quick copy of disk 7 to " + target + " has finished\n");
        const FieldColumnPointer target =
            must(LogFields(must(scanner.update()).log, &second).columns()).at(2);
        QCOMPARE(target->dictionary().text(target->codeOf(0)), "tape");
    }

    void measuresEachGroup()
    {
        const GroupingPointer templates = must(mineTemplates(m_log->census));
        const auto ofGroups =
            must(numbersOfGroups(*m_log, *must(m_fields.column("took_ms")), m_part, *templates));
        Distribution ofServed;
        m_part.forEach([&](EventNumber event) {
            if (const std::optional<int> took = tookOf(static_cast<int>(event));
                took && event % 2 == 1)
                ofServed.add(*took);
        });
        QVERIFY(ofGroups.at(1) == ofServed.summary());
    }

    void measuresVeryManyKindsAlike()
    {
        const FieldColumnPointer took = must(m_fields.column("took_ms"));
        const auto keyOf = [](EventNumber event) { return event % 7; };
        auto many = must(summarizeNumbersBy(*took, m_part, 100000, keyOf));
        many.resize(7);
        QVERIFY(many == must(summarizeNumbersBy(*took, m_part, 7, keyOf)));
    }

    void measuresEachStretchOfTime()
    {
        const Axis axis = axisOf(*m_log);
        const FieldColumnPointer took = must(m_fields.column("took_ms"));
        const auto overTime = must(numbersOverTime(*m_log, *took, m_part, axis));
        QCOMPARE(overTime.size(), static_cast<std::size_t>(axis.bucketCount()));
        for (int bucket = 0; bucket < axis.bucketCount(); ++bucket) {
            const EventSet events =
                eventsInRange(*m_log, m_part, axis, axis.rangeOf(bucket, bucket));
            QVERIFY(overTime[bucket] == must(m_fields.summary(*took, events)).numbers);
        }
    }

    void stacksATimelineByValues()
    {
        const Axis axis = axisOf(*m_log).zoomedTo(
            {m_log->events.time(6000).micros(), m_log->events.time(9000).micros()});
        const ValueTimeline stack =
            must(stackByValues(*m_log, *must(m_fields.column("k8s.pod")), m_part, axis, 2));
        const std::uint64_t tenth = eventsInRange(*m_log, m_part, axis, axis.range()).size() / 10;
        const auto sumOf = [](const BucketCounts &counts) {
            return std::reduce(counts.begin(), counts.end());
        };
        QCOMPARE(stack.layers.size(), 2U);
        QCOMPARE(stack.layers[0].value.value, "p1");
        QCOMPARE(sumOf(stack.layers[0].counts), 3 * tenth);
        QCOMPARE(sumOf(stack.otherValues), 3 * tenth);
        QCOMPARE(sumOf(stack.withoutField), tenth);
    }
};

THRESHER_TEST(ColumnsTest)

#include "columnstest.moc"
