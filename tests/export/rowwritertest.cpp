#include "export/rowwriter.h"

#include "core/text.h"
#include "export/terminaltext.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QScopeGuard>

using namespace thresher;
using namespace thresher::test;
using namespace std::string_view_literals;

class RowWriterTest : public QObject {
    Q_OBJECT

private slots:
    void writesEveryKindOfCell();
    void guardsAndQuotesCsv_data();
    void guardsAndQuotesCsv();
    void startsCsvWithAMarkOnRequest();
    void keepsTextExactInJson();
    void keepsMarkdownInert();
    void alignsATableByDisplayWidth();
    void showsControlCharacters();
    void givesTheMainColumnTheRoom();
    void neverOverflowsTheTerminal();
    void streamsALongTable();
};

namespace {

using Room = Column::Room;
using Rows = std::vector<std::vector<Cell>>;

QString written(RowFormat format, const std::vector<Column> &columns, const Rows &rows,
                int width = 0)
{
    MemorySink sink;
    const auto writer =
        RowWriter::create({.sink = sink, .format = format, .width = width}, columns);
    for (const std::vector<Cell> &row : rows)
        must(writer->write(row));
    must(writer->finish());
    return toQString(sink.bytes());
}

std::string anyText()
{
    const std::vector<std::string> pieces = {"a",       " ",       "\"",   "\\", "\n",
                                             "\x1B",    {"\0", 1}, "é",    "磁", "🙂",
                                             "e\u0301", "\u009B",  "word "};
    std::string text;
    for (const auto &piece :
         *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
        text += piece;
    return text;
}

} // namespace

void RowWriterTest::writesEveryKindOfCell()
{
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale(QLocale::German));
    const std::array values{"a"sv, "b"sv};
    const std::array fields{Field{"k", "v"}};
    const std::vector<Column> columns = {{"n"}, {"x"}, {"y"}, {"t"}, {"u"},
                                         {"l"}, {"m"}, {"v"}, {"f"}};
    const Rows rows = {{std::uint64_t{12345}, -1.5, 0.0001, Timestamp::fromUtc(0), Timestamp(),
                        Level::Warn, Level::None, std::span<const std::string_view>(values),
                        std::span<const Field>(fields)}};

    QCOMPARE(written(RowFormat::JsonLines, columns, rows),
             QString("{'n':12345,'x':-1.50,'y':0.00010,'t':'1970-01-01T00:00:00Z','u':null,"
                     "'l':'warn','m':null,'v':['a','b'],'f':{'k':'v'}}\n")
                 .replace('\'', '"'));
    QCOMPARE(written(RowFormat::Csv, columns, rows),
             QString("n,x,y,t,u,l,m,v,f\r\n12345,-1.50,0.00010,1970-01-01T00:00:00Z,,warn,,"
                     "'[''a'',''b'']','{''k'':''v''}'\r\n")
                 .replace('\'', '"'));
}

void RowWriterTest::guardsAndQuotesCsv_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("cell");
    QTest::newRow("plain") << "磁盘 full" << "磁盘 full";
    QTest::newRow("quote") << "a \"b\"" << "\"a \"\"b\"\"\"";
    QTest::newRow("lines") << "a\nb" << "\"a\nb\"";
    QTest::newRow("semicolon") << "a;=1" << "\"a;=1\"";
    for (const QString start : {"=", "+", "-", "@"})
        QTest::newRow(qPrintable(start)) << start + "A1" << "'" + start + "A1";
    QTest::newRow("tab") << "\t=1" << "\"'\t=1\"";
    QTest::newRow("return") << "\r=1" << "\"'\r=1\"";
}

void RowWriterTest::guardsAndQuotesCsv()
{
    QFETCH(QString, text);
    QFETCH(QString, cell);
    const std::string utf8 = text.toStdString();
    QCOMPARE(written(RowFormat::Csv, {{utf8}}, {{std::string_view(utf8)}}),
             (cell + "\r\n").repeated(2));
}

void RowWriterTest::startsCsvWithAMarkOnRequest()
{
    MemorySink sink;
    must(RowWriter::create({sink, RowFormat::Csv, true}, {{"a"}})->finish());
    QCOMPARE(sink.bytes(), "\uFEFFa\r\n");
}

void RowWriterTest::keepsTextExactInJson()
{
    QVERIFY(holds([] {
        const std::string text = anyText();
        const QString line = written(RowFormat::JsonLines, {{"t"}}, {{std::string_view(text)}});
        RC_ASSERT(line.count('\n') == 1);
        RC_ASSERT(QJsonDocument::fromJson(line.toUtf8())["t"].toString("?").toStdString() == text);
    }));
}

void RowWriterTest::keepsMarkdownInert()
{
    QCOMPARE(written(RowFormat::Markdown, {{"n"}, {"t"}},
                     {{std::uint64_t{1}, "<b>a|b\n"sv}, {Cell(), "`x`"sv}}),
             "| `n` | `t` |\n| --- | --- |\n| 1 | `<b>a\\|b\\n` |\n|  | `` `x` `` |\n");
}

void RowWriterTest::alignsATableByDisplayWidth()
{
    QCOMPARE(written(RowFormat::Table, {{"n"}, {"text"}, {"end"}},
                     {{std::uint64_t{7}, "磁盘已满"sv, "x"sv},
                      {std::uint64_t{120}, "e\u0301"sv, Cell()}}),
             "  n  text      end\n"
             "  7  磁盘已满  x\n"
             "120  e\u0301\n");
}

void RowWriterTest::showsControlCharacters()
{
    QCOMPARE(visibleText("a\u200Bb\uFEFF\u200D"), "a\\u200bb\\ufeff\u200D");
    QCOMPARE(visibleText("a\x1B[2J\n\t\x7F\u009B\u2028é"), "a\\x1b[2J\\n\\t\\x7f\\u009b\\u2028é");
}

void RowWriterTest::givesTheMainColumnTheRoom()
{
    const std::vector<Column> columns = {
        {"cluster_count", Room::Always, "count"}, {"line", Room::IfSpare}, {"text", Room::Main}};
    const Rows rows = {{std::uint64_t{3}, std::uint64_t{1}, "the disk is nearly full"sv}};
    QCOMPARE(written(RowFormat::Table, columns, rows, 80),
             "cluster_count  line  text\n            3     1  the disk is nearly full\n");
    QCOMPARE(written(RowFormat::Table, columns, rows, 26),
             "count  text\n    3  the disk is nearly…\n");
}

void RowWriterTest::neverOverflowsTheTerminal()
{
    QVERIFY(holds([] {
        const std::array texts{anyText(), anyText(), anyText()};
        const int width = *rc::gen::inRange(45, 200);
        const QString table = written(
            RowFormat::Table, {{"n"}, {"by"}, {"main", Room::Main}, {"spare", Room::IfSpare}},
            {{std::uint64_t{1}, texts[0], texts[1], texts[2]},
             {std::uint64_t{99}, texts[2], texts[0], texts[1]}},
            width);
        RC_ASSERT(table.count('\n') == 3);
        for (const QString &line : table.split('\n')) {
            RC_ASSERT(displayWidth(line.toStdString()) <= static_cast<std::size_t>(width));
            RC_ASSERT(visibleText(line.toStdString()) == line.toStdString());
        }
    }));
}

void RowWriterTest::streamsALongTable()
{
    MemorySink sink;
    const auto writer = RowWriter::create({.sink = sink, .width = 24}, {{"n"}, {"t", Room::Main}});
    for (std::uint64_t number = 1; number <= 10'000; ++number)
        must(writer->write(std::array<Cell, 2>{number, "a message that is too long"sv}));
    QVERIFY(!sink.bytes().empty());
    must(writer->finish());
    QVERIFY(sink.bytes().ends_with("9999  a message that is…\n10000  a message that i…\n"));
}

THRESHER_TEST(RowWriterTest)
#include "rowwritertest.moc"
