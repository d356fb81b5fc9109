#include "query/breakdown.h"

#include "core/text.h"
#include "log/selection.h"

#include <numeric>

namespace thresher {

namespace {

using ValueOrder = BreakdownRequest::Order;

constexpr std::size_t RarestListed = 5;

std::uint64_t sumOf(const std::vector<std::uint64_t> &counts)
{
    return std::reduce(counts.begin(), counts.end());
}

std::vector<FieldColumnPointer> inBrowsingOrder(std::vector<FieldColumnPointer> columns,
                                                EventNumber events)
{
    std::vector<std::pair<std::uint64_t, FieldColumnPointer>> ranked;
    for (FieldColumnPointer &column : columns) {
        const bool varies =
            column->dictionary().codeLimit() > FirstValue + 1 || sumOf(column->counts()) < events;
        ranked.emplace_back(varies ? sumOf(column->counts()) : 0, std::move(column));
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto &entry) { return entry.first; });
    std::ranges::transform(ranked, columns.begin(), [](const auto &entry) { return entry.second; });
    return columns;
}

/// Null if there is none.
Result<FieldColumnPointer> columnToMeasure(const LogFields &fields, const BreakdownRequest &request,
                                           const Log &log, const Progress &progress)
{
    if (!request.measured.empty())
        return fields.column(request.measured, progress);
    ASSIGN_OR_RETURN(auto columns, fields.columns(progress));
    columns = inBrowsingOrder(std::move(columns), log.events.size());
    const auto found = std::ranges::find(columns, FieldType::Duration, &FieldColumn::type);
    return found == columns.end() ? nullptr : *found;
}

/// Works out the breakdown of a log's column.
struct ColumnBreakdown {
    const Log &log;
    const EventSet &events;
    const FieldColumn &column;
    const Progress &progress;
    std::vector<std::uint64_t> counts = {};
    std::vector<std::uint64_t> errors = {};

    Result<> count()
    {
        FilterSettings onlyErrors;
        for (std::size_t level = 0; level < static_cast<std::size_t>(Level::Error); ++level)
            onlyErrors.hiddenLevels.set(level);
        ASSIGN_OR_RETURN(const Filter filter, Filter::compile(onlyErrors));
        ASSIGN_OR_RETURN(const EventSet failed, filterEvents(log, events, filter, progress));
        ASSIGN_OR_RETURN(errors, column.countCodes(failed, log.settings.threads, progress));
        ASSIGN_OR_RETURN(counts, column.countCodes(events, log.settings.threads, progress));
        return {};
    }

    /// Values are listed whole, since their codes are found by their text.
    FieldSummary summaryOf(const std::vector<std::uint64_t> &some, std::size_t top,
                           std::size_t rarest) const
    {
        return summarize(column.name(), column.type(), column.dictionary(), some,
                         {top, rarest, SIZE_MAX});
    }

    Code codeOf(const ValueCount &value) const
    {
        return column.dictionary().find(value.value).value_or(NoValue);
    }

    std::vector<Breakdown::Row> rowsOf(const std::vector<ValueCount> &values) const
    {
        std::vector<Breakdown::Row> rows;
        for (const ValueCount &value : values) {
            const Code code = codeOf(value);
            rows.push_back({{value.value, counts[code]}, errors[code]});
        }
        return rows;
    }

    /// Returns whether any row has a number.
    Result<bool> measure(std::vector<Breakdown::Row> &rows, const FieldColumn &measured) const
    {
        std::vector<std::uint32_t> rowOfCode(counts.size(), rows.size());
        for (std::uint32_t row = 0; row < rows.size(); ++row)
            rowOfCode[codeOf(rows[row].value)] = row;
        const auto rowOf = [&](EventNumber event) { return rowOfCode[column.codeOf(event)]; };
        ASSIGN_OR_RETURN(const auto numbers,
                         summarizeNumbersBy(measured, events, rows.size(), rowOf,
                                            log.settings.threads, progress));
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row].numbers = numbers[row];
        return std::ranges::any_of(numbers, &NumberSummary::count);
    }
};

void putSlowestFirst(std::span<Breakdown::Row> rows)
{
    std::ranges::stable_sort(rows, std::greater(), [](const Breakdown::Row &row) {
        return std::pair(row.numbers.count > 0, row.numbers.p99);
    });
}

Result<Breakdown> breakDownColumn(ColumnBreakdown work, const FieldColumn *measured,
                                  const BreakdownRequest &request)
{
    RETURN_IF_ERROR(work.count());
    Breakdown found{
        .events = work.events.size(), .errors = sumOf(work.errors), .order = request.order};
    if ((found.order == ValueOrder::Errors && found.errors == 0)
        || (found.order == ValueOrder::P99 && !measured))
        found.order = ValueOrder::Events;

    const bool isBySlowness = found.order == ValueOrder::P99;
    found.field = work.summaryOf(
        work.counts, isBySlowness ? BreakdownRequest::MostMeasuredValues : request.listed,
        found.order == ValueOrder::Events ? RarestListed : 0);
    std::vector<Breakdown::Row> rows = work.rowsOf(
        found.order == ValueOrder::Errors ? work.summaryOf(work.errors, request.listed, 0).top
                                          : found.field.top);
    const std::size_t firstCount = rows.size();
    std::ranges::move(work.rowsOf(found.field.rarest), std::back_inserter(rows));

    if (measured && !rows.empty()) {
        ASSIGN_OR_RETURN(const bool hasNumbers, work.measure(rows, *measured));
        found.measured = hasNumbers ? measured->name() : std::string();
        found.measuredType = measured->type();
    }
    if (isBySlowness && found.measured.empty())
        found.order = ValueOrder::Events;
    else if (isBySlowness)
        putSlowestFirst(rows);
    found.first.assign(rows.begin(), rows.begin() + std::min(firstCount, request.listed));
    found.rarest.assign(rows.begin() + firstCount, rows.end());
    return found;
}

Result<Breakdown> breakDownByCounts(const EventSource &source, const Selection &selection,
                                    const BreakdownRequest &request, const Progress &progress)
{
    ASSIGN_OR_RETURN(
        const FieldCatalogue catalogue,
        source.catalogue(selection, {request.field, {request.listed, RarestListed}}, progress));
    Breakdown found{.field = catalogue.fields.empty() ? FieldSummary{request.field}
                                                      : catalogue.fields.front(),
                    .events = catalogue.events};
    for (const ValueCount &value : found.field.top)
        found.first.push_back({value});
    for (const ValueCount &value : found.field.rarest)
        found.rarest.push_back({value});
    return found;
}

} // namespace

Result<FieldCatalogue> surveyFields(const EventSource &source, const Selection &selection,
                                    const Progress &progress)
{
    ASSIGN_OR_RETURN(FieldCatalogue catalogue,
                     source.catalogue(selection, {.listing = {.top = 5, .rarest = 0}}, progress));
    if (!source.fields())
        return catalogue;
    ASSIGN_OR_RETURN(auto columns, source.fields()->columns(progress));
    std::map<std::string, std::size_t> placeOf;
    for (const FieldColumnPointer &column :
         inBrowsingOrder(std::move(columns), selection.log->events.size()))
        placeOf.emplace(column->name(), placeOf.size());
    std::ranges::stable_sort(catalogue.fields, {},
                             [&](const FieldSummary &field) { return placeOf[field.name]; });
    return catalogue;
}

bool isQuantity(const FieldSummary &field)
{
    // A busy web server answers with a dozen or so different statuses.
    constexpr std::uint64_t MostCodes = 20;
    return field.numbers.count > 0
           && field.distinct > (field.type == FieldType::Integer ? MostCodes : 1);
}

QString searchForBins(const FieldSummary &field, std::size_t first, std::size_t last)
{
    const auto term = [&field](const char *comparison, double bound) {
        return spellFieldName(toQString(field.name)) + comparison
               + toQString(spellNumber(bound, field.type));
    };
    QStringList terms;
    if (first > 0)
        terms << term(">=", field.histogram[first].from);
    if (last + 1 < field.histogram.size())
        terms << term("<", field.histogram[last].until);
    return terms.join(u' ');
}

Result<Breakdown> breakDown(const EventSource &source, const Selection &selection,
                            const BreakdownRequest &request, const Progress &progress)
{
    const LogFieldsPointer fields = source.fields();
    if (!fields)
        return breakDownByCounts(source, selection, request, progress);
    ASSIGN_OR_RETURN(FieldColumnPointer measured,
                     columnToMeasure(*fields, request, *selection.log, progress));
    ASSIGN_OR_RETURN(const FieldColumnPointer column, fields->column(request.field, progress));
    const bool isItself = measured && measured->name() == column->name();
    return breakDownColumn({*selection.log, *selection.events, *column, progress},
                           isItself ? nullptr : measured.get(), request);
}

} // namespace thresher
