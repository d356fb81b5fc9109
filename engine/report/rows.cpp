#include "core/text.h"
#include "core/tr.h"
#include "report/sections.h"
#include "report/wording.h"

#include <QLocale>

namespace thresher::reporting {

namespace {

using Type = TableColumn::Type;

/// Each cell of the grid has a column of the table, and may have the one that remarks on it.
using JoinedColumns = std::vector<std::vector<const TableColumn *>>;

/// A followed log has a column to mark new rows, even while there are none.
bool marksNone(const TableColumn &column, const std::vector<Rank> &ranks)
{
    return column.type == Type::Status && std::ranges::all_of(ranks, [&](Rank rank) {
               return std::holds_alternative<std::monostate>(cellOf(column.cell(rank)));
           });
}

JoinedColumns shownColumns(const Table &table, const std::vector<Rank> &ranks)
{
    JoinedColumns shown;
    for (const TableColumn &column : table.columns) {
        if ((column.audience & TableColumn::Window) == 0 || column.isHiddenAtFirst
            || marksNone(column, ranks))
            continue;
        const bool followsPattern = !shown.empty() && shown.back().front()->type == Type::Pattern;
        if (followsPattern || (!shown.empty() && column.type == Type::Note))
            shown.back().push_back(&column);
        else
            shown.push_back({&column});
    }
    return shown;
}

QString numberText(const Cell &cell, Type type)
{
    const QLocale locale;
    if (const auto *figure = std::get_if<Figure>(&cell)) {
        const QString number = locale.toString(figure->number, 'f', QLocale::FloatingPointShortest);
        return (number + u' ' + toQString(figure->unit)).trimmed();
    }
    if (const auto *count = std::get_if<std::uint64_t>(&cell))
        return type == Type::Label ? QString::number(*count) : countText(*count);
    const double number = std::get<double>(cell);
    if (type == Type::Share)
        return percentText(number);
    const QString text = locale.toString(number, number < 1 ? 'g' : 'f', number < 1 ? 2 : 1);
    return type == Type::Ratio ? u'×' + text : text;
}

Span spanOf(const Material &material, const TableColumn &column, Rank rank)
{
    if (column.type == Type::Trend)
        return sparkline(material.result.groups()->trend(rank));
    const CellValue value = column.cell(rank);
    const Cell cell = cellOf(value);
    if (isNumber(cell))
        return words(numberText(cell, column.type));
    if (const auto *level = std::get_if<Level>(&cell))
        return badge(*level);
    if (const auto *time = std::get_if<Timestamp>(&cell))
        return words(briefTimeText(*time, material.axis()));

    std::string text;
    appendText(text, cell);
    if (column.type == Type::Note)
        return aside(toQString(text));
    if (column.type == Type::Status)
        return words(toQString(text));
    return code(text, column.type == Type::Text ? Span::Kind::Sample : Span::Kind::Code);
}

Grid::Heading headingFor(const TableColumn &column)
{
    using Fit = Grid::Heading::Fit;
    const bool isWide = column.room == Column::Room::Main;
    // The name of a field is the log's.
    const bool isField = column.alias == "by" || column.type == Type::Number;
    return {isField ? quote(column.title) : words(column.title),
            column.isNumeric() ? Fit::Number : (isWide ? Fit::Wide : Fit::Tight)};
}

Result<Grid> gridOf(const Material &material, const std::vector<Rank> &ranks)
{
    const Table &table = material.result.table();
    const JoinedColumns columns = shownColumns(table, ranks);
    Grid grid;
    for (const auto &joined : columns)
        grid.headings.push_back(headingFor(*joined.front()));
    for (const Rank rank : ranks) {
        if (table.load)
            RETURN_IF_ERROR(table.load(rank));
        std::vector<Line> &row = grid.rows.emplace_back();
        for (const auto &joined : columns) {
            Line &line = row.emplace_back();
            for (const TableColumn *column : joined) {
                Span span = spanOf(material, *column, rank);
                // The sample of a pattern without wildcards only repeats it.
                if (line.empty() || span.text != line.front().text)
                    line.push_back(std::move(span));
            }
        }
    }
    return grid;
}

/// The failures past the limit get a table of their own, since the largest rows are mostly routine.
Result<> addLaterRows(Page &page, const Material &material, Rank listed)
{
    const SortedRows &rows = *material.result.rows;
    const GroupRows *groups = material.result.groups();
    std::vector<Rank> failures;
    Rank failuresLeft = 0;
    std::uint64_t eventsLeft = 0;
    for (Rank row = listed; groups && row < rows.size(); ++row) {
        const Rank rank = rows.rankAt(row);
        const Group group = groups->group(rank);
        const bool hasFailed =
            group.outcome == Outcome::Failed || group.tally.level >= Level::Error;
        if (hasFailed && failures.size() < listed) {
            failures.push_back(rank);
        } else {
            failuresLeft += hasFailed ? 1 : 0;
            eventsLeft += groups->count(rank);
        }
    }
    if (!failures.empty()) {
        page.section(Tr::tr("Failures in the later rows"));
        ASSIGN_OR_RETURN(const Grid grid, gridOf(material, failures));
        page.grid(grid);
    }
    const Rank left = rows.size() - listed - failures.size();
    if (left == 0)
        return {};
    Line line{words(Tr::tr("Rows that are left out: %L1 of %L2.").arg(left).arg(rows.size()))};
    if (groups)
        line.push_back(words(Tr::tr("Their events: %L1.").arg(eventsLeft)));
    if (failuresLeft > 0)
        line.push_back(words(Tr::tr("Rows of failures among them: %L1.").arg(failuresLeft)));
    page.paragraph(line);
    return {};
}

} // namespace

Result<> addRows(Page &page, const Material &material)
{
    const QueryResult &result = material.result;
    const Table &table = result.table();
    // Such a view has not been asked anything yet.
    if (table.columns.empty())
        return {};
    page.section(result.view()->title());
    for (const QString &note : table.notes)
        page.paragraph({quote(note)});
    if (table.rowCount == 0) {
        const Table::Emptiness &none = table.whenEmpty;
        page.paragraph(
            {words(none.title.isEmpty() ? Tr::tr("There are no rows.")
                                        : Tr::tr("%1. %2").arg(none.title, none.detail))});
        return {};
    }

    const Rank limit = std::clamp<Rank>(material.settings.rowLimit, 1, ReportSettings::MostRows);
    std::vector<Rank> ranks(std::min(table.rowCount, limit));
    for (Rank row = 0; row < ranks.size(); ++row)
        ranks[row] = result.rows->rankAt(row);
    Line caption{aside(Tr::tr("Rows 1 to %L1 of %L2.").arg(ranks.size()).arg(table.rowCount))};
    if (table.groups && result.timeline && result.timeline->axis() != material.axis()) {
        const Axis &zoomed = result.timeline->axis();
        caption.push_back(
            aside(Tr::tr("The trends cover: %1.").arg(rangeText(zoomed.range(), zoomed))));
    }
    page.paragraph(caption);
    ASSIGN_OR_RETURN(const Grid grid, gridOf(material, ranks));
    page.grid(grid);
    return addLaterRows(page, material, ranks.size());
}

} // namespace thresher::reporting
