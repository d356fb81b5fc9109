#include "clickhouse/explain/searchsql.h"

#include "clickhouse/sql.h"
#include "core/text.h"
#include "core/tr.h"
#include "filter/choices.h"
#include "filter/expression.h"
#include "filter/filter.h"
#include "values/quantity.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

#include <QLocale>

namespace thresher::clickhouse {

namespace {

class SearchTranslator {
public:
    explicit SearchTranslator(const FieldQueries &queries)
        : m_queries(queries)
    {
    }

    Result<std::string> translate(const FilterExpression &expression) const
    {
        if (expression.kind == FilterExpression::Kind::Term)
            return translate(expression.term);
        std::vector<std::string> parts;
        for (const FilterExpression &part : expression.parts) {
            ASSIGN_OR_RETURN(parts.emplace_back(), translate(part));
        }
        const bool isAny = expression.kind == FilterExpression::Kind::AnyOf;
        return enclosed(parts.empty() ? "1" : absl::StrJoin(parts, isAny ? " OR " : " AND "),
                        expression.negated);
    }

private:
    using Test = FilterTerm::Test;

    static std::string enclosed(const std::string &condition, bool isNegated)
    {
        return isNegated ? "(NOT (" + condition + "))" : '(' + condition + ')';
    }

    Result<std::string> translate(FilterTerm term) const
    {
        if (term.field == "level")
            return ofLevel(term);
        if (term.test == Test::Unequal) {
            term.test = Test::Equal;
            term.negated = !term.negated;
        }
        ASSIGN_OR_RETURN(const std::string condition,
                         term.field == "time" && term.test >= Test::Equal ? ofTime(term)
                                                                          : ofField(term));
        return enclosed(condition, term.negated);
    }

    Result<std::string> ofField(const FilterTerm &term) const
    {
        const bool isOfText = term.field.empty() || term.field == "_raw";
        ASSIGN_OR_RETURN(const RemoteField field,
                         m_queries.field(isOfText ? "message" : term.field));
        switch (term.test) {
        case Test::Contains:
            return absl::Substitute("positionCaseInsensitiveUTF8($0, $1) > 0", field.text,
                                    literal(term.value));
        case Test::Matches:
            return absl::Substitute("$0 != '' AND match($0, $1)", field.text,
                                    literal("(?m)(?-s)" + term.value));
        case Test::Equal:
            return field.text + " = " + literal(term.value);
        case Test::Fits:
            return ofChoices(term, field);
        default:
            return ofNumber(term, field);
        }
    }

    Result<std::string> ofNumber(const FilterTerm &term, const RemoteField &field) const
    {
        ASSIGN_OR_RETURN(const auto found, m_queries.numberInText(field));
        const auto &[type, number] = found;
        const TypedValue bound = readValue(term.value, unitInName(field.name));
        const bool countsBytes = bound.type == FieldType::Size && unitOf(type).empty()
                                 && nameSuits(field.name, {.dimension = Dimension::Size});
        if (!isNumeric(type) || !isNumeric(bound.type)
            || (unitOf(bound.type) != unitOf(type) && bound.number != 0 && !countsBytes)) {
            return usageError(Tr::tr("%1 cannot be compared with the values of “%2”. They must be "
                                     "numbers, with a unit of the same kind or with none.")
                                  .arg(toQString(term.spelling), toQString(field.name)));
        }
        return absl::StrCat("(", number, ") ", std::string(symbolOf(term.test)), " ",
                            spellNumber(bound.number, FieldType::Decimal));
    }

    Result<std::string> ofTime(const FilterTerm &term) const
    {
        if (m_queries.table().timeColumn.isEmpty())
            return usageError(Tr::tr("To bound the time, name the table's column of times."));
        return absl::Substitute("$0 > 0 AND $0 $1 $2", m_queries.micros(),
                                std::string(symbolOf(term.test)), parseTime(term.value)->micros());
    }

    Result<std::string> ofLevel(const FilterTerm &term) const
    {
        ASSIGN_OR_RETURN(const RemoteField field, m_queries.levelCells());
        ASSIGN_OR_RETURN(const Filter filter, Filter::compile({toQString(term.spelling)}));
        return withValues(field, [&](const std::string &value) {
            return filter.acceptsLevel(levelOfRow(toQString(field.name), value, {}));
        });
    }

    Result<std::string> ofChoices(const FilterTerm &term, const RemoteField &field) const
    {
        if (std::ranges::find(term.choices, "*") != term.choices.end())
            return field.text + " != ''";
        const FilterChoices choices = *FilterChoices::compile(term);
        return withValues(
            field, [&](const std::string &value) { return !value.empty() && choices.has(value); });
    }

    /// The field's values are tested here, so they fit exactly as those of a file do.
    template <typename Accepts>
    Result<std::string> withValues(const RemoteField &field, Accepts accepts) const
    {
        constexpr std::int64_t MostValues = 10'000;
        ASSIGN_OR_RETURN(const QJsonArray rows, m_queries.groups(field.text, "1", MostValues + 1));
        if (rows.size() > MostValues) {
            return usageError(
                Tr::tr("“%1” has more than %2 values. Search it with = or with a "
                       "regex, as in ~/^api-/.")
                    .arg(toQString(field.name), QLocale().toString(qlonglong{MostValues})));
        }
        std::vector<std::string> literals;
        for (const auto &row : rows) {
            if (const std::string value = row[0].toString().toStdString(); accepts(value))
                literals.push_back(literal(value));
        }
        if (literals.empty())
            return "materialize(0)";
        return absl::Substitute("($0 IN ($1))", field.text, absl::StrJoin(literals, ", "));
    }

    const FieldQueries &m_queries;
};

} // namespace

Result<std::string> sqlOfSearch(const QString &search, const FieldQueries &queries)
{
    RETURN_IF_ERROR(Filter::compile({search}));
    const std::string text = search.toStdString();
    return SearchTranslator(queries).translate(*parseSearch(text));
}

} // namespace thresher::clickhouse
