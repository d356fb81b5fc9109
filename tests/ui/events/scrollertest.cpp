#include "events/scroller.h"

#include "events/cursor.h"
#include "events/rowcache.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <numeric>
#include <set>

using namespace thresher;
using Placement = Scroller::Placement;

namespace {

/// A list whose heights are all known, to compare with.
struct Heights {
    std::vector<int> rows = *rc::gen::nonEmpty(
        rc::gen::container<std::vector<int>>(rc::gen::element(1, 1, 1, 2, 5, 30)));
    int pageLines = *rc::gen::inRange(1, 20);

    Row size() const { return std::ssize(rows); }
    int linesBefore(Row row) const { return std::accumulate(rows.begin(), rows.begin() + row, 0); }
    int lastTop() const { return std::max(linesBefore(size()) - pageLines, 0); }

    /// Returns the first line on the page.
    int settle(Scroller &scroller) const
    {
        scroller.settle(size(), pageLines, [this](Row row) { return rows.at(row); });
        return linesBefore(scroller.firstRow()) - scroller.firstLine();
    }
};

} // namespace

class ScrollerTest : public QObject {
    Q_OBJECT

private slots:
    void scrollsLikeAListOfLines()
    {
        QVERIFY(test::holds([](const std::vector<std::int8_t> &moves) {
            const Heights heights;
            Scroller scroller;
            int top = 0;
            for (const std::int8_t lines : moves) {
                scroller.scrollBy(lines);
                top = std::clamp(top + lines, 0, heights.lastTop());
                RC_ASSERT(heights.settle(scroller) == top);
                RC_ASSERT(scroller.isAtEnd() == (top == heights.lastTop()));
            }
        }));
    }

    void revealsAsMuchOfARowAsFits()
    {
        QVERIFY(test::holds([](const std::vector<std::uint8_t> &targets) {
            const Heights heights;
            Scroller scroller;
            for (const int target : targets) {
                const Row row = target % heights.size();
                scroller.reveal(row, *rc::gen::element(Placement::Top, Placement::Middle,
                                                       Placement::Nearest, Placement::Near));
                const int line = heights.linesBefore(row) - heights.settle(scroller);
                RC_ASSERT(line >= 0);
                RC_ASSERT(line <= std::max(heights.pageLines - heights.rows[row], 0));
            }
        }));
    }

    void measuresOnlyRowsNearThePage()
    {
        constexpr Row RowCount = 5'000'000'000;
        Scroller scroller;
        std::set<Row> measured;
        const auto settle = [&] {
            scroller.settle(RowCount, 40, [&](Row row) { return measured.insert(row), 1; });
        };
        scroller.scrollToEnd();
        settle();
        QCOMPARE(scroller.firstRow(), RowCount - 40);
        scroller.scrollTo(3e9);
        scroller.scrollBy(1);
        settle();
        QCOMPARE(scroller.firstRow(), 3'000'000'001);
        QVERIFY(measured.size() < 100);
    }

    void cursorSelectsLikeASet()
    {
        QVERIFY(test::holds([](const std::vector<std::uint8_t> &toggles) {
            Cursor cursor;
            cursor.moveTo(12);
            cursor.moveTo(10, Cursor::Selecting::Extend);
            std::set<EventNumber> expected = {10, 11, 12};
            for (const int toggle : toggles) {
                cursor.moveTo(toggle % 16, Cursor::Selecting::Toggle);
                if (expected.erase(toggle % 16) == 0)
                    expected.insert(toggle % 16);
            }
            for (EventNumber event = 0; event < 17; ++event)
                RC_ASSERT(cursor.isSelected(event) == expected.contains(event));
        }));
    }

    void rowsAccountForWhatTheyLeaveOut()
    {
        const RowText wide = RowText::of(std::string(10'000, 'x') + "\r\nshort");
        QCOMPARE(wide.lines.size(), 2U);
        QCOMPARE(wide.lines[0].text.size() + wide.lines[0].omittedBytes, 10'000U);
        QCOMPARE(wide.lines[1].text, "short");

        const RowText tall = RowText::of(std::string(9999, '\n'));
        QCOMPARE(tall.lines.size(), RowText::MaxLines);
        QCOMPARE(tall.lines.size() + tall.omittedLines, 10'000U);
    }
};

THRESHER_TEST(ScrollerTest)
#include "scrollertest.moc"
