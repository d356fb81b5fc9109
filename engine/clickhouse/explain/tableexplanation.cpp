#include "clickhouse/explain/tableexplanation.h"

#include "clickhouse/explain/searchsql.h"
#include "clickhouse/explain/tablepopulation.h"
#include "core/text.h"
#include "explain/focus.h"

#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

Result<Explanation> explainTable(const RemoteTable &table, const QString &focus, TimeSpan span,
                                 const Progress &progress)
{
    using Focus = explaining::Question::Focus;
    ASSIGN_OR_RETURN(const FieldQueries queries, FieldQueries::open(table, {}, progress));
    const explaining::FocusParts parts = explaining::splitFocus(focus);
    ASSIGN_OR_RETURN(const std::string symptom, sqlOfSearch(parts.symptom, queries));
    ASSIGN_OR_RETURN(std::string stretch, sqlOfSearch(parts.stretch, queries));
    if (span != TimeSpan()) {
        stretch = absl::Substitute("($0 AND $1 >= $2 AND $1 < $3)", stretch, queries.micros(),
                                   span.from, span.until);
    }

    explaining::Question question{.namedFields = parts.namedFields};
    TablePopulation::Conditions conditions{symptom, stretch};
    if (parts.symptom.isEmpty()) {
        question.focus = Focus::Stretch;
        conditions = {stretch, "1"};
    } else {
        const bool hasStretch = span != TimeSpan() || !parts.stretch.isEmpty();
        question.focus = hasStretch ? Focus::SymptomInStretch : Focus::Symptom;
        question.namedFields << queries.levelColumns();
    }

    ASSIGN_OR_RETURN(std::vector<RemoteField> fields, queries.allFields());
    std::erase_if(fields, [&](const RemoteField &field) {
        return toQString(field.name) == table.column
               || toQString(field.name) == queries.table().timeColumn;
    });
    ASSIGN_OR_RETURN(auto population, TablePopulation::create(queries, fields, conditions));
    return explain(population, question);
}

} // namespace thresher::clickhouse
