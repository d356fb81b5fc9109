#include "core/text.h"
#include "core/tr.h"
#include "fields/fieldbatches.h"
#include "query/commandline.h"
#include "query/views/numbercolumns.h"

#include <cmath>

namespace thresher {

namespace {

using CataloguePointer = std::shared_ptr<const FieldCatalogue>;

CatalogueRequest catalogueRequestOf(const ViewSettings &settings)
{
    if (settings.valuesOf.empty())
        return {.listing = {.top = 1, .rarest = 0}};
    return {settings.valuesOf, Listing::everyValue()};
}

/// A long id is given as it was written, since a double would change its last digits.
Cell boundCell(const FieldSummary &field, double number, std::string_view text)
{
    constexpr double LargestExact = 9e15;
    if (field.count == field.strays)
        return {};
    const bool isLongId = field.type == FieldType::Integer && std::abs(number) > LargestExact;
    return isNumeric(field.type) && !isLongId ? Cell(Figure{number, unitOf(field.type)}) : text;
}

Table tableOfFields(const CataloguePointer &catalogue)
{
    using Type = TableColumn::Type;
    constexpr Column::Room IfSpare = Column::Room::IfSpare;
    const auto cell = [catalogue](auto of) {
        return [=](Rank rank) -> CellValue { return Cell(of(catalogue->fields[rank])); };
    };
    using Row = const FieldSummary &;
    const bool hasStrays = std::ranges::any_of(catalogue->fields, &FieldSummary::strays);

    Table table{.rowCount = catalogue->fields.size(), .rankedBy = "count"};
    table.columns = {
        {.name = "field", .type = Type::Key, .cell = cell([](Row row) {
                                                 return std::string_view(row.name);
                                             })},
        {.name = "type", .type = Type::Key, .cell = cell([](Row row) {
                                                return fieldTypeName(row.type);
                                            })},
        {.name = "count", .type = Type::Count, .cell = cell([](Row row) { return row.count; })},
        {.name = "distinct", .type = Type::Count, .cell = cell([](Row row) {
                                                      return row.distinct;
                                                  })},
        {.name = "min",
         .type = Type::Number,
         .cell = cell([](Row row) { return boundCell(row, row.numbers.minimum, row.least); }),
         .room = IfSpare},
        {.name = "max",
         .type = Type::Number,
         .cell = cell([](Row row) { return boundCell(row, row.numbers.maximum, row.greatest); }),
         .room = IfSpare},
        {.name = "top",
         .cell = cell([](Row row) {
             return row.top.empty() ? Cell() : std::string_view(row.top.front().value);
         }),
         .room = Column::Room::Main},
        unitColumn([catalogue](Rank rank) { return catalogue->fields[rank].type; }),
        {.name = "strays",
         .type = Type::Count,
         .cell = cell([](Row row) { return row.strays; }),
         .audience = hasStrays ? TableColumn::Everyone : TableColumn::DataFile},
        precisionColumn(table.rowCount,
                        [catalogue](Rank rank) { return catalogue->fields[rank].isEstimate; })};
    // On a terminal, the first and the last of some long texts would crowd out the numbers.
    for (const char *name : {"max", "min"}) {
        const auto whole = std::ranges::find(table.columns, name, &TableColumn::name);
        TableColumn brief = *whole;
        whole->audience &= ~TableColumn::Terminal;
        brief.audience = TableColumn::Terminal;
        brief.cell = [catalogue, cellOfAny = whole->cell](Rank rank) {
            return catalogue->fields[rank].type == FieldType::Text ? Cell() : cellOfAny(rank);
        };
        table.columns.insert(whole + 1, std::move(brief));
    }
    if (catalogue->hasMoreFields)
        table.notes
            << Tr::tr("Only the first %L1 fields of the log are listed.").arg(MaxListedFields);
    return table;
}

Table tableOfValues(const CataloguePointer &catalogue)
{
    using Type = TableColumn::Type;
    static const FieldSummary none;
    const std::shared_ptr<const FieldSummary> field(
        catalogue, catalogue->fields.empty() ? &none : catalogue->fields.data());

    Table table{.rowCount = field->top.size(), .rankedBy = "count"};
    table.columns = {
        {.name = "value",
         .type = Type::Key,
         .cell = [field](Rank rank) { return Cell(std::string_view(field->top[rank].value)); },
         .room = Column::Room::Main,
         .sortKey =
             orderByValue(table.rowCount,
                          [field](Rank rank) { return std::string_view(field->top[rank].value); })},
        {.name = "count",
         .type = Type::Count,
         .cell = [field](Rank rank) { return Cell(field->top[rank].count); }},
        {.name = "percent",
         .type = Type::Share,
         .cell =
             [field](Rank rank) {
                 return Cell(100.0 * static_cast<double>(field->top[rank].count)
                             / static_cast<double>(field->count));
             },
         .shortName = "%"}};
    if (field->isEstimate) {
        table.notes << Tr::tr("The field has about %L1 values, which are too many to list. These "
                              "are a part, with the frequent ones, and a count may be too low.")
                           .arg(field->distinct);
    }
    return table;
}

/// A row for each field, or for each value of one.
class Fields final : public View {
public:
    QString name() const override { return QStringLiteral("fields"); }
    QString title() const override { return Tr::tr("Fields"); }

    WantedFields wantedFields(const Query &query) const override
    {
        return {{toQString(query.settings.valuesOf)}, query.settings.valuesOf.empty()};
    }

    std::shared_ptr<EventTap> createTap(const Query &query) const override
    {
        return std::make_shared<CatalogueTap>(catalogueRequestOf(query.settings));
    }

    Result<TablePointer> table(ViewContext &context) const override
    {
        const CatalogueRequest request = catalogueRequestOf(context.settings());
        ASSIGN_OR_RETURN(
            FieldCatalogue found,
            context.sources().current->catalogue(context.selection(), request, context.progress()));
        const auto catalogue = std::make_shared<const FieldCatalogue>(std::move(found));
        return std::make_shared<const Table>(request.field.empty() ? tableOfFields(catalogue)
                                                                   : tableOfValues(catalogue));
    }

    Result<std::optional<std::size_t>> count(ViewContext &context) const override
    {
        ASSIGN_OR_RETURN(const TablePointer rows, table(context));
        return rows->rowCount;
    }

    void spell(const Query &query, CommandLine &line) const override
    {
        line.begin(name());
        line.add("--values", toQString(query.settings.valuesOf));
    }
};

const Fields fieldsView;

} // namespace

const View *const FieldsView = &fieldsView;

} // namespace thresher
