#include "table/celltext.h"

#include "core/tr.h"
#include "query/grouprows.h"
#include "theme/badge.h"
#include "theme/logtext.h"

#include <QLocale>

namespace thresher {

namespace {

QString statusText(std::string_view name)
{
    const std::array texts = {Tr::tr("New"), Tr::tr("Gone"), Tr::tr("More"), Tr::tr("Fewer"),
                              Tr::tr("Same")};
    for (std::size_t status = 0; status < texts.size(); ++status) {
        if (name == statusName(static_cast<ChangeStatus>(status)))
            return texts[status];
    }
    return {};
}

QString decimalText(double number, TableColumn::Type type)
{
    if (type == TableColumn::Type::Share)
        return shareText(number / 100);
    if (type != TableColumn::Type::Ratio)
        return QLocale().toString(number, 'f', number == std::round(number) ? 0 : 2);
    if (number == 0)
        return {};
    const double factor = std::max(number, 1 / number);
    return (number >= 1 ? "× " : "÷ ") + QLocale().toString(factor, 'f', factor < 10 ? 1 : 0);
}

/// The date is left out where it is the same in every row.
TimeDetail timeDetailOf(const Table &table)
{
    if (!table.groups)
        return TimeDetail::DateAndClock;
    const Tally &all = table.groups->total();
    return timeText(all.firstSeen, TimeDetail::Date) == timeText(all.lastSeen, TimeDetail::Date)
               ? TimeDetail::Clock
               : TimeDetail::DateAndClock;
}

} // namespace

std::string_view textOf(const CellValue &value)
{
    const Cell cell = cellOf(value);
    const auto *text = std::get_if<std::string_view>(&cell);
    return text ? *text : std::string_view();
}

QString cellText(const Table &table, const TableColumn &column, const CellValue &value)
{
    if (column.type == TableColumn::Type::Trend)
        return {};
    const Cell cell = cellOf(value);
    if (const auto *count = std::get_if<std::uint64_t>(&cell))
        return column.type == TableColumn::Type::Label ? QString::number(*count)
                                                       : countText(*count);
    if (const auto *number = std::get_if<double>(&cell))
        return decimalText(*number, column.type);
    if (const auto *figure = std::get_if<Figure>(&cell))
        return figureText(figure->number, figure->unit);
    if (const auto *time = std::get_if<Timestamp>(&cell))
        return timeText(*time, timeDetailOf(table));
    if (const auto *level = std::get_if<Level>(&cell))
        return *level == Level::None ? QString() : levelLabel(*level);
    return column.type == TableColumn::Type::Status ? statusText(textOf(value))
                                                    : displayLine(textOf(value));
}

QString cellDetails(const TableColumn &column, const CellValue &value)
{
    if (const Cell cell = cellOf(value); std::holds_alternative<Timestamp>(cell))
        return timeText(std::get<Timestamp>(cell), TimeDetail::Full);
    return column.type >= TableColumn::Type::Key ? displayText(textOf(value)) : QString();
}

} // namespace thresher
