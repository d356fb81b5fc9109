#include "filter/expression.h"

#include "core/text.h"
#include "record.h"
#include "support/testprogram.h"

using namespace thresher;
using namespace thresher::test;

namespace {

/// A made-up event is a number. Each of its bits makes one of these terms hold.
constexpr const char *TermOfBit[] = {"main()",
                                     "\"a) b\"",
                                     "/x(y|z)/",
                                     "pod~api-*,db",
                                     "took>1s",
                                     "level>=error",
                                     "time>2026-03-01T10:00Z"};
constexpr unsigned EventCount = 1U << std::size(TermOfBit);

struct MadeEvent {
    explicit MadeEvent(unsigned bits)
        : text(std::string(bits & 1 ? "main() " : "main ") + (bits & 2 ? "a) b " : "a b ")
               + (bits & 4 ? "xz" : "x"))
        , record(text, text,
                 {{"pod", bits & 8 ? "api-1" : "web"}, {"took", bits & 16 ? "2s" : "5ms"}})
    {
        record.event.level = bits & 32 ? Level::Error : Level::Info;
        record.event.time = Timestamp::fromUtc(TenOClock + (bits & 64 ? 1 : 0));
    }

    std::string text;
    Record record;
};

/// A search, and the events that it holds for by plain logic.
struct MadeSearch {
    QString text;
    std::bitset<EventCount> holds;
    bool isSingle = true;
    bool hasOpenOr = false;
};

MadeSearch makeSearch(int depth)
{
    MadeSearch made;
    if (depth == 0 || *rc::gen::inRange(0, 4) == 0) {
        const auto bit =
            *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, std::size(TermOfBit)));
        made.text = TermOfBit[bit];
        for (unsigned event = 0; event < EventCount; ++event)
            made.holds[event] = (event >> bit & 1) != 0;
    } else {
        const bool isOr = *rc::gen::arbitrary<bool>();
        const auto spell = [&](const MadeSearch &part) {
            const bool isEnclosed =
                (part.hasOpenOr && !isOr) || (!part.isSingle && *rc::gen::arbitrary<bool>());
            return isEnclosed ? u'(' + part.text + u')' : part.text;
        };
        const MadeSearch left = makeSearch(depth - 1);
        const MadeSearch right = makeSearch(depth - 1);
        made = {spell(left) + (isOr ? " OR " : " ") + spell(right),
                isOr ? left.holds | right.holds : left.holds & right.holds, false, isOr};
    }
    if (*rc::gen::element(true, false, false))
        return {made.isSingle ? u'-' + made.text : "-(" + made.text + u')', ~made.holds};
    return made;
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlainLogic()
    {
        QVERIFY(holds([] {
            const MadeSearch search = makeSearch(4);
            RC_LOG() << search.text.toStdString();
            const Filter filter = must(Filter::compile({search.text}));
            for (unsigned bits = 0; bits < EventCount; ++bits) {
                MadeEvent made(bits);
                const Event &event = made.record.event;
                const bool passes = filter.acceptsText(EventView(event, made.record, "a.log", 1));
                RC_ASSERT((filter.acceptsStamp(event.time, event.level) && passes)
                          == search.holds.test(bits));
                for (const UnparsedEvent &known :
                     {UnparsedEvent{event.time, event.level}, UnparsedEvent{.bytes = event.raw}})
                    RC_ASSERT(filter.acceptsUnparsed(known).value_or(passes) == passes);
            }
        }));
    }

    void decidesWithoutParsing()
    {
        const Filter filter = must(Filter::compile({"level>=error OR disk OR timeout"}));
        QVERIFY(filter.mixesStampAndText());
        QVERIFY(filter.acceptsUnparsed({.level = Level::Error}) == true);
        QVERIFY(filter.acceptsUnparsed({.level = Level::Info, .bytes = "all well"}) == false);
        QVERIFY(!filter.acceptsUnparsed({.level = Level::Info, .bytes = "disk full"}));
        QVERIFY(
            !must(Filter::compile({"level=warn a OR level=error b"})).acceptsLevel(Level::Info));
    }

    void joinsReadably()
    {
        QCOMPARE(joinSearches("", " a OR b "), "a OR b");
        QCOMPARE(joinSearches("a OR b", "c"), "(a OR b) c");
        QCOMPARE(joinSearches("(a OR b*)", "main() /x/i"), "(a OR b*) main() /x/i");
        QCOMPARE(joinSearches("a OR", "b"), "a \"OR\" b");
        QCOMPARE(joinSearches("/var", "log/"), "\"/var\" log/");
    }

    void joinedSearchesKeepTheirMeanings()
    {
        const auto pieces =
            rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                "a", "b", " ", " ", " OR ", "(", ")", "/", "-", "\"", "f=", "f~", ",", "*"));
        const auto draw = [&] {
            std::string text;
            for (const std::string &piece : *rc::gen::resize(8, pieces))
                text += piece;
            const QString search = toQString(text);
            return mistakeIn(search) ? searchTerm(search) : search;
        };
        QVERIFY(holds([&] {
            for (int round = 0; round < 10; ++round) {
                const QString left = draw();
                const QString right = draw();
                RC_LOG() << left.toStdString() << " | " << right.toStdString() << '\n';
                for (const char *text : {"a", "b", "(a or", "b) /a", "a/ (b)"}) {
                    Record record(text, text, {{"f", "a"}});
                    RC_ASSERT(record.passes(joinSearches(left, right))
                              == (record.passes(left) && record.passes(right)));
                }
            }
        }));
    }

    void boundsItsDepth()
    {
        const auto nested = [](int depth) {
            return QString("(a ").repeated(depth) + u'b' + QString(depth, u')');
        };
        QVERIFY(Filter::compile({nested(MaxGroupDepth)}));
        QVERIFY(Filter::compile({nested(100'000)}).error().message.contains("32 deep"));
        QCOMPARE(parseSearch(QString("(/a ").repeated(20'000).toStdString())->parts.size(),
                 20'000U);
    }
};

THRESHER_TEST(ExpressionTest)
#include "expressiontest.moc"
