#include "fieldpane/fieldrows.h"

#include "core/text.h"
#include "core/tr.h"
#include "inspector/labels.h"
#include "theme/localized.h"
#include "theme/logtext.h"

namespace thresher {

namespace {

/// Each takes several items, and a longer list is searched by name anyway.
constexpr int MostFieldsShown = 200;

/// A longer value would not be usable in the search box.
constexpr std::size_t LongestSearchableValue = 2000;

constexpr QStringView Dot = u" · ";

double ratio(std::uint64_t part, std::uint64_t whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

QString distinctText(const FieldSummary &field)
{
    return (field.isEstimate ? Tr::tr("≈ %1 distinct") : Tr::tr("%1 distinct"))
        .arg(countText(field.distinct));
}

QString percentilesText(const NumberSummary &numbers, FieldType type)
{
    const std::string_view unit = unitOf(type);
    return (numbers.isEstimate ? Tr::tr("p50 ≈ %1 · p90 ≈ %2 · p99 ≈ %3")
                               : Tr::tr("p50 %1 · p90 %2 · p99 %3"))
        .arg(figureText(numbers.p50, unit), figureText(numbers.p90, unit),
             figureText(numbers.p99, unit));
}

FieldRow rowOfField(const FieldSummary &field, FieldRow::Kind kind, const QString &text)
{
    return {.kind = kind, .field = field.name, .text = text, .isNumeric = isNumeric(field.type)};
}

FieldRow rowOfValue(const FieldSummary &field, const ValueCount &value)
{
    FieldRow row =
        rowOfField(field, FieldRow::Kind::Value,
                   value.value.empty() ? Tr::tr("(empty)")
                                       : displayLine(value.value) + (value.isClipped ? "…" : ""));
    row.value = value.value;
    row.count =
        field.isEstimate ? Tr::tr("≥ %1").arg(countText(value.count)) : countText(value.count);
    row.share = ratio(value.count, field.count);
    row.toolTip = displayText(value.value) + u'\n'
                  + Tr::tr("%1 of the events that have %2")
                        .arg(shareText(row.share), displayLine(field.name));
    row.isSearchable = !value.isClipped && value.value.size() <= LongestSearchableValue;
    return row;
}

/// Codes and levels show nearly all their values, and ids none, since none stands out.
std::size_t valuesToPreview(const FieldSummary &field)
{
    constexpr std::uint64_t FewValues = 12;
    if (field.distinct <= FewValues)
        return field.top.size();
    return field.top.empty() || field.top.front().count == 1
               ? 0
               : std::min<std::size_t>(field.top.size(), 3);
}

void addField(FieldRows &rows, const FieldSummary &field, std::uint64_t events)
{
    FieldRow &title =
        rows.emplace_back(rowOfField(field, FieldRow::Kind::Field, displayLine(field.name)));
    title.detail = isQuantity(field) ? typeLabel(field.type) : distinctText(field);
    title.count = shareText(ratio(field.count, events));
    title.toolTip = title.text + u'\n' + fieldDescription(field, events);

    if (isQuantity(field)) {
        rows.push_back(
            rowOfField(field, FieldRow::Kind::Note, percentilesText(field.numbers, field.type)));
        return;
    }
    for (const ValueCount &value : std::span(field.top).first(valuesToPreview(field)))
        rows.push_back(rowOfValue(field, value));
}

/// The bars show what the values are ordered by.
double barLengthOf(const Breakdown::Row &row, BreakdownRequest::Order order)
{
    if (order == BreakdownRequest::Order::P99)
        return row.numbers.count > 0 ? std::max(row.numbers.p99, 0.0) : 0;
    return static_cast<double>(order == BreakdownRequest::Order::Errors ? row.errors
                                                                        : row.value.count);
}

FieldRow rowOfValue(const Breakdown &breakdown, const Breakdown::Row &found)
{
    FieldRow row = rowOfValue(breakdown.field, found.value);
    const double longest = barLengthOf(breakdown.first.front(), breakdown.order);
    row.share = longest > 0 ? barLengthOf(found, breakdown.order) / longest : 0;
    if (breakdown.order == BreakdownRequest::Order::Errors)
        row.errorShare = std::exchange(row.share, 0);
    else if (breakdown.order == BreakdownRequest::Order::Events)
        row.errorShare = row.share * ratio(found.errors, found.value.count);
    if (found.errors > 0) {
        row.errors = countText(found.errors);
        row.toolTip += u'\n'
                       + Tr::tr("%1 of its events are errors")
                             .arg(shareText(ratio(found.errors, found.value.count)));
    }
    if (const NumberSummary &numbers = found.numbers; numbers.count > 0) {
        row.p99 = (numbers.isEstimate ? "≈ " : "")
                  + figureText(numbers.p99, unitOf(breakdown.measuredType));
        row.toolTip += u'\n'
                       + Tr::tr("%1: %2").arg(displayLine(breakdown.measured),
                                              percentilesText(numbers, breakdown.measuredType));
    }
    return row;
}

} // namespace

FieldRows overviewRows(const FieldCatalogue &catalogue, const QString &part)
{
    FieldRows rows;
    int matches = 0;
    for (const FieldSummary &field : catalogue.fields) {
        if (toQString(field.name).contains(part, Qt::CaseInsensitive)
            && ++matches <= MostFieldsShown)
            addField(rows, field, catalogue.events);
    }
    if (matches > MostFieldsShown)
        rows.push_back(
            {.text = Tr::tr("Fields not shown: %1").arg(countText(matches - MostFieldsShown))});
    if (catalogue.hasMoreFields)
        rows.push_back({.text = Tr::tr("The log has more fields than can be listed.")});
    if (matches == 0 && !catalogue.fields.empty())
        rows.push_back({.text = Tr::tr("No field has such a name.")});
    return rows;
}

FieldRows valueRows(const Breakdown &breakdown)
{
    const FieldSummary &field = breakdown.field;
    if (breakdown.first.empty())
        return {};
    FieldRows rows;
    std::uint64_t errorsListed = 0;
    for (const Breakdown::Row &row : breakdown.first) {
        rows.push_back(rowOfValue(breakdown, row));
        errorsListed += row.errors;
    }
    const std::uint64_t listed = breakdown.first.size() + breakdown.rarest.size();
    const bool hasMore = breakdown.order == BreakdownRequest::Order::Errors
                             ? errorsListed < breakdown.errors
                             : listed < field.distinct;
    if (hasMore && breakdown.first.size() < BreakdownRequest::MostMeasuredValues)
        rows.push_back(rowOfField(field, FieldRow::Kind::More, Tr::tr("Show more")));
    if (hasMore && !breakdown.rarest.empty())
        rows.push_back({.text = Tr::tr("Rarest")});

    // With nothing between them, the two parts are one list that descends.
    std::vector<Breakdown::Row> rarest = breakdown.rarest;
    if (!hasMore)
        std::ranges::reverse(rarest);
    for (const Breakdown::Row &row : rarest)
        rows.push_back(rowOfValue(breakdown, row));
    return rows;
}

QString fieldDescription(const FieldSummary &field, std::uint64_t events)
{
    if (field.count == 0)
        return Tr::tr("None of these events has this field.");
    QStringList parts{typeLabel(field.type), distinctText(field),
                      Tr::tr("in %1 of the events").arg(shareText(ratio(field.count, events)))};
    if (field.strays > 0)
        parts << Tr::tr("%1 of another type").arg(countText(field.strays));
    return parts.join(Dot);
}

} // namespace thresher
