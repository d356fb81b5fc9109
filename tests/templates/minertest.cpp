#include "templates/miner.h"
#include "shape/masker.h"
#include "shape/shapetable.h"
#include "shape/wildcard.h"
#include "support/checks.h"
#include "support/testprogram.h"
#include "templates/pattern.h"

#include <re2/re2.h>

#include <random>

using namespace thresher;

namespace {

using Texts = std::vector<std::string>;

/// The pattern of each text.
Texts patternsOf(const Texts &texts, const ShapeSettings &settings = {}, const Texts &by = {})
{
    Masker masker = test::must(Masker::create(settings));
    ShapeTable table;
    std::vector<ShapeId> ids;
    for (const std::string &text : texts) {
        ids.push_back(table.add(masker.shape(text), by.empty() ? "" : by[ids.size()],
                                {.count = 1, .sample = text}));
    }
    const auto templates =
        test::must(mineTemplates(std::make_shared<Census>(table.census(settings))));
    Texts patterns;
    for (const ShapeId id : ids)
        patterns.emplace_back(templates->group(*templates->groupOf(id)).pattern);
    return patterns;
}

/// The distinct ones in order, joined by bars.
QString listed(const Texts &patterns)
{
    QStringList list;
    for (const std::string &pattern : patterns)
        list << QString::fromStdString(spellWildcards(pattern));
    list.removeDuplicates();
    return list.join(u'|');
}

Texts textsOf(const QString &joined)
{
    Texts texts;
    for (const QString &text : joined.split(u'|'))
        texts.push_back(text.toStdString());
    return texts;
}

/// Texts that share most of their pieces, so that every kind of merge happens.
Texts arbitraryTexts()
{
    const auto piece = rc::gen::element<std::string>(
        " ann", " bob", " cy", " dee", " li", " user", " from", " failed", " 42", "7", " 1.5 KB",
        " ms", " 10.0.0.1", " /a/b", " key=", "=", " ", "  ", "\n", "\t", "\r", "\x01", "\u0085",
        ":", ",", "-", ".", " (", ")", "[", "]", " \"", "\"", "'", "<*>", "*", "\\", "$", "é",
        "日本", "{", "}", " err=", " msg=\"", "SELECT FROM ", " Started", " Old Root", "GET /",
        "\nCaused by: ", " was");
    const auto pieces = rc::gen::container<Texts>(piece);
    const Texts base = *rc::gen::resize(10, pieces);
    Texts texts(*rc::gen::inRange(1, 40));
    for (std::string &text : texts) {
        Texts edited = base;
        for (int edits = *rc::gen::inRange(1, 3); edits > 0 && !base.empty(); --edits) {
            std::string &place =
                edited[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, base.size()))];
            place = *piece + (*rc::gen::arbitrary<bool>() ? *piece : "");
        }
        for (const std::string &part : edited)
            text += part;
    }
    return texts;
}

std::optional<Texts> capturedBy(const std::string &regex, const std::string &text)
{
    const RE2 compiled(regex);
    std::vector<re2::StringPiece> groups(compiled.NumberOfCapturingGroups() + 1);
    if (!compiled.Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(),
                        groups.size()))
        return std::nullopt;
    Texts captured;
    for (const re2::StringPiece group : std::span(groups).subspan(1))
        captured.emplace_back(group.data(), group.size());
    return captured;
}

std::string filledIn(std::string_view pattern, const Texts &values)
{
    std::string text;
    auto value = values.begin();
    for (const char c : pattern)
        text += c == Wildcard ? *value++ : std::string(1, c);
    return text;
}

} // namespace

class MinerTest : public QObject {
    Q_OBJECT

    static void row(const char *name, const char *texts, const char *templates = nullptr)
    {
        QTest::newRow(name) << QString(texts) << QString(templates ? templates : texts);
    }

    static void addRowsOfWords()
    {
        row("three words make a slot", "mail for ann queued|mail for bob queued|mail for cy queued",
            "mail for <*> queued");
        row("two do not", "copy to disk verified|copy to tape verified");
        row("outcomes stay apart", "the sync started|the sync stopped|the sync failed|the sync ok");
        row("methods stay apart", "api call GET /a|api call PUT /a|api call DELETE /a",
            "api call GET <*>|api call PUT <*>|api call DELETE <*>");
        row("exceptions stay apart", "job threw AError|job threw BError|job threw CException");
        row("wording among many names",
            "hello there ann|hello there bob|hello there cy|hello there unknown",
            "hello there <*>");
        row("a word beside a value", "mount volume 17 now|mount volume root now",
            "mount volume <*> now");
        row("first words need more", "red light seen|green light seen|blue light seen");
        row("assigned values", "set mode=fast, tag=\"a b\", os=unix|set mode=, tag=\"c\", os=unix",
            "set mode=<*>, tag=\"<*>\", os=unix");
        row("keys stay", "set a=1 now|set b=2 now|set c=3 now",
            "set a=<*> now|set b=<*> now|set c=<*> now");
        row("a further key", "denied host=1|denied host=2 user=x",
            "denied host=<*>|denied host=<*> user=x");
        row("JSON in a message", R"(got {"op":"a","ok":1}|got {"op":"b c","ok":2})",
            R"(got {"op":"<*>","ok":<*>})");
        row("a record's message",
            R"(id=1 msg="disk full"|id=2 msg="link down"|id=3 msg="disk full")",
            R"(id=<*> msg="disk full"|id=<*> msg="link down")");
        row("requests", "GET /cart/7 200 OK|GET /cart/8?x 200 OK|GET /a 410 Gone|PUT /a 200 OK",
            "GET /cart/<*> <*> OK|GET /a <*> Gone|PUT /a <*> OK");
        row("names in routes",
            "GET /users/ann/cart 200|GET /users/bo/cart 200|GET /users/cy/cart 200|GET /users/me "
            "200",
            "GET /users/<*>/cart <*>|GET /users/me <*>");
        row("resources in routes",
            "GET /apis/list 200|GET /api/a/list 200|GET /api/b/list 200|GET /api/c/list 200",
            "GET /apis/list <*>|GET /api/a/list <*>|GET /api/b/list <*>|GET /api/c/list <*>");
        row("a crowd in a route",
            "GET /tags/c 200|GET /tags/d 200|GET /tags/e 200|GET /tags/f 200|GET /tags/g 200|"
            "GET /tags/h 200|GET /tags/i 200|GET /tags/j 200|GET /tags/new 200",
            "GET /tags/<*> <*>|GET /tags/new <*>");
    }

    static void addRowsOfPhrases()
    {
        row("quoted names", R"(ran hook "start"|ran hook "install")", R"(ran hook "<*>")");
        row("quoted outcomes", "ended with 'timeout'|ended with 'clean'");
        row("names in several places",
            "no route to shop/cart by way of eth0|no route to mail/relay by way of br-lan",
            "no route to <*> by way of <*>");
        row("logger names", "org.shop.Cart: wrote all items to disk|Cart: wrote all items to disk",
            "<*>: wrote all items to disk");
        row("titles",
            "Mounted Huge Pages.|Mounted Kernel Debug File System.|Mounted Old Root.|Mounted /a.",
            "Mounted <*>.");
        row("openings of titles",
            "Left Old Root.|Closed Old Root.|Closed Log Socket.|Closed Bus Socket.|"
            "Closed target Old Root.|Closed target Local Disks.|Closed target Name Lookup.",
            "Left Old Root.|Closed <*> <*>.|Closed target <*> <*>.");
        row("sentences are no titles", "Starting the web server|Starting to read mail|Starting up");
        row("reasons are no titles",
            "failed: Bad Gateway|failed: Not Found|failed: Too Many Requests");
        row("a title's reason stays",
            "Closed Old Root|Closed Log Socket|Closed Bus Socket|Closed Bus Socket: no peer",
            "Closed <*> <*>|Closed Bus Socket: no peer");
        row("subjects",
            "Old Root was skipped for lack of time|udev was skipped for lack of time|"
            "Name Lookup was skipped for lack of time|a b c was skipped for lack of time",
            "<*> was skipped for lack of time");
        row("keys that vary",
            "flag a=1|flag b=x|flag c=|flag d=1|flag e=1|flag f=1|flag g=1|flag h=1",
            "flag <*>=<*>");
        row("an optional pair", "got a=1 b=2 c=3 d=4 e=5 f=6|got a=1 b=2 c=3 x=9 d=4 e=5 f=6",
            "got a=<*> b=<*> c=<*> d=<*> e=<*> f=<*>");
        row("data of any length",
            "run ['ip', 'link']|run []|run [ann, bo]|got {'a': {'b': 1}}|got {}",
            "run [<*>]|got {<*>}");
        row("nested values", "saved o={a=1 b=[x y]} by=\"a \\\"b\\\" c\"|saved o=nothing by=\"d\"",
            R"(saved o=<*> by="<*>")");
        row("a message beside the wording",
            R"("Seen" message="a b c"|"Seen" message="d"|"Lost" message="d")",
            R"("Seen" message="<*>"|"Lost" message="d")");
        row("an error is wording",
            "sync err=\"no pod \\\"a\\\" here\"|sync err=\"no pod \\\"b\\\" here\"|sync err=\"disk "
            "full\"|sync err=EOF",
            "sync err=\"no pod \\\"<*>\\\" here\"|sync err=\"disk full\"|sync err=EOF");
        row("an error in data", "sync {\"error\":\"disk full\"}|sync {\"error\":\"link down\"}");
        row("SQL literals",
            "SELECT a FROM t WHERE b = 'it''s' AND c IN (1)|SELECT a FROM t WHERE b = 'x y' AND c "
            "IN (2, 3)",
            "SELECT a FROM t WHERE b = '<*>' AND c IN (<*>)");
        row("SQL rows", "INSERT INTO t VALUES (1, 'a')|INSERT INTO t VALUES (2, 'b'), (3, NULL)",
            "INSERT INTO t VALUES (<*>, <*>)");
        row("SQL tables", "SELECT a FROM carts|SELECT a FROM users|SELECT a FROM shops");
        row("SQL verbs",
            "the last statement: VACUUM|the last statement: ANALYZE|the last statement: show");
        row("commands", "+ sudo git fetch origin|+ sudo git push origin|+ sudo git prune origin");
        row("commands with options",
            "we ran git fetch --all|we ran git push --all|we ran git gc --all");
        row("many words between values",
            "1 ann 2|1 bo 2|1 cy 2|1 di 2|1 ed 2|1 flo 2|1 gus 2|1 hal 2", "<*> <*> <*>");
        row("few words between values", "1 ann 2|1 bo 2|1 cy 2",
            "<*> ann <*>|<*> bo <*>|<*> cy <*>");
        row("quoted values", "no table 'a b'|no table 'c'|no table 'd, e'", "no table '<*>'");
        row("lists of values", "drop blocks 1|drop blocks 1, 2, 3", "drop blocks <*>");
        row("restated values", "used 5 bytes now|used 2048 bytes (2 KB) now",
            "used <*> bytes<*> now");
        row("signs before values", "took 00:01 in all|took <1 sec in all", "took <*> in all");
        row("empty brackets", "from 1 () now|from 2 (a.example.com) now", "from <*> (<*>) now");
        row("a bare host", "10.0.0.1:80 is up|wpad:80 is up", "<*>:<*> is up");
        row("values of several words", "hi there bo li.|hi there cy.|hi there di.|hi there ed.",
            "hi there <*>.");
        row("a longer statement",
            "bad key for ann|bad key for bob|bad key for cy|bad key for invalid user dee",
            "bad key for <*>|bad key for invalid user dee");
        row("slots that vary together",
            "user ann logged in from oslo|user bob logged in from rome|user cy logged in from bern",
            "user <*> logged in from <*>");
        row("Chinese", "用户ann登录|用户bob登录|用户cy登录|用户12退出", "用户<*>登录|用户<*>退出");
        row("Russian", "вошёл в систему иван|вошёл в систему пётр|вошёл в систему анна",
            "вошёл в систему <*>");
    }

private slots:
    void minesTemplates_data()
    {
        QTest::addColumn<QString>("texts");
        QTest::addColumn<QString>("templates");
        addRowsOfWords();
        addRowsOfPhrases();
    }

    void minesTemplates()
    {
        QFETCH(QString, texts);
        QFETCH(QString, templates);
        QCOMPARE(listed(patternsOf(textsOf(texts))), templates);
    }

    void neverMixesGroupByValues()
    {
        const Texts texts = textsOf("a b ann|a b bob|a b cy|a b dee");
        QCOMPARE(listed(patternsOf(texts, {}, {"x", "x", "x", "y"})), "a b <*>|a b dee");
    }

    void masksValuesWhateverTheCensusDid()
    {
        const Texts texts = textsOf("read /a/b as ann in 3ms|read /c as bob in 4ms");
        for (const Mask mask : {Mask::Values, Mask::Numbers, Mask::None}) {
            QCOMPARE(listed(patternsOf(texts, {.mask = mask, .patterns = {"as (\\w+)"}})),
                     "read <*> as <*> in <*>");
        }
    }

    void minesAnEmptyCensus() { QVERIFY(patternsOf({}).empty()); }

    void minesVeryLongTexts()
    {
        std::string tail;
        for (int word = 0; word < 50'000; ++word)
            tail += " x (\"7";
        const Texts texts{"for ann" + tail, "for bob" + tail, "for cy" + tail};
        const Texts patterns = patternsOf(texts);
        QVERIFY(patterns[0] == patterns[2]);
        QCOMPARE(splitValues(patterns[1], texts[1])->size(), 50'001U);
    }

    void canBeCancelled()
    {
        ShapeTable table;
        table.add("text", {}, {.count = 1});
        const auto templates = mineTemplates(std::make_shared<Census>(table.census({})),
                                             Progress([](const auto &) { return false; }));
        QVERIFY(!templates && templates.error().kind == Error::Kind::Cancelled);
    }

    void reportsARisingShareOfItsWork()
    {
        ShapeTable table;
        for (const char *text : {"user ann left", "user bob left", "user eve left"})
            table.add(text, {}, {.count = 1});
        std::vector<std::uint64_t> percentages;
        const Progress progress([&](const Progress::State &state) {
            percentages.push_back(100 * state.done / state.total);
            return true;
        });
        test::must(mineTemplates(std::make_shared<Census>(table.census({})), progress));
        QVERIFY(std::ranges::is_sorted(percentages));
        QCOMPARE_LT(percentages.front(), 20U);
        QCOMPARE_GT(percentages.back(), 80U);
    }

    void writesAReadableAnchoredRegex()
    {
        QCOMPARE(patternRegex("a (b) \xFF\n<*>\x1B"), R"((?s)^a \(b\) (.*?)\n<\*>\x1B$)");
        QCOMPARE(patternRegex("done."), R"(^done\.$)");
    }

    void splitsOnlyMatchingTexts()
    {
        QVERIFY(!splitValues("ab\xFF"
                             "bc",
                             "abc"));
        QVERIFY(!splitValues("\xFF-\xFF", "abc"));
        QVERIFY(!splitValues("ab", "abc"));
    }

    void everyTextMatchesItsRegexAndIsRebuiltFromItsValues()
    {
        QVERIFY(test::holds([] {
            const Texts texts = arbitraryTexts();
            const Mask mask = *rc::gen::element(Mask::Values, Mask::Numbers, Mask::None);
            const Texts patterns = patternsOf(texts, {.mask = mask});
            for (std::size_t at = 0; at < texts.size(); ++at) {
                const auto values = splitValues(patterns[at], texts[at]);
                const auto captured = capturedBy(patternRegex(patterns[at]), texts[at]);
                RC_ASSERT(values.has_value());
                RC_ASSERT(captured.has_value());
                RC_ASSERT(*captured == Texts(values->begin(), values->end()));
                RC_ASSERT(filledIn(patterns[at], *captured) == texts[at]);
            }
        }));
    }

    void findsAStatementThatVariesAtBothEndsAmongFreeText()
    {
        std::mt19937 random(1);
        const auto word = [&] {
            std::string letters(8, ' ');
            std::ranges::generate(letters, [&] { return static_cast<char>('g' + random() % 20); });
            return letters;
        };
        Texts texts = {"user ann left", "user bob left", "user eve left"};
        while (texts.size() < 5000) {
            std::string &sentence = texts.emplace_back(word());
            while (sentence.size() < 60)
                sentence.append(" ").append(word());
        }
        Texts patterns = patternsOf(texts);
        QCOMPARE(spellWildcards(patterns.front()), "user <*> left");
        QVERIFY(std::equal(patterns.begin() + 3, patterns.end(), texts.begin() + 3));

        while (texts.size() < 5100)
            texts.push_back(word() + " asked for a new password for the mailbox of " + word());
        patterns = patternsOf(texts);
        QCOMPARE(listed({patterns.begin() + 5000, patterns.end()}),
                 "<*> asked for a new password for the mailbox of <*>");
    }

    void givesOneTextOneTemplate()
    {
        ShapeTable table;
        for (const char *shape : {"\xFF)\xFF", ") ", " )", "done"})
            table.add(shape, {}, {.count = 1});
        const auto templates =
            test::must(mineTemplates(std::make_shared<Census>(table.census({}))));
        QCOMPARE(templates->size(), 2U);
    }

    void ignoresTheOrderOfTheTexts()
    {
        QVERIFY(test::holds([](unsigned seed) {
            Texts texts = arbitraryTexts();
            Texts patterns = patternsOf(texts);
            std::ranges::shuffle(texts, std::mt19937(seed));
            std::ranges::shuffle(patterns, std::mt19937(seed));
            RC_ASSERT(patternsOf(texts) == patterns);
        }));
    }
};

THRESHER_TEST(MinerTest)

#include "minertest.moc"
