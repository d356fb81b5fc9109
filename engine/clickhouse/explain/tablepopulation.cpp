#include "clickhouse/explain/tablepopulation.h"

#include "clickhouse/sql.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/substitute.h>

namespace thresher::clickhouse {

namespace {

using explaining::Breakdown;
using explaining::Counts;
using explaining::Feature;
using explaining::FieldSurvey;

/// Each row is compared with every edge, so a table gets fewer than a file.
constexpr int QuantileCount = 40;
constexpr std::int64_t BinsOfAFeature = explaining::LastBin + 1;

std::string spellEdge(double edge)
{
    return "toFloat64(" + spellNumber(edge, FieldType::Decimal) + ')';
}

/// Cells for the least, the greatest and the quantiles of the numbers for which `condition` holds.
std::string quantileCells(const std::string &number, const std::string &condition, bool areFew)
{
    std::vector<double> levels;
    for (int step = 1; step < QuantileCount; ++step)
        levels.push_back(static_cast<double>(step) / QuantileCount);
    const std::string between =
        areFew ? "groupUniqArrayIf" : "quantilesTDigestIf(" + absl::StrJoin(levels, ", ") + ')';
    return absl::Substitute("countIf($1), minIf($0, $1), maxIf($0, $1), $2($0, $1)", number,
                            condition, between);
}

std::vector<double> quantilesIn(const QJsonArray &cells, qsizetype first)
{
    if (integerOf(cells[first]) == 0)
        return {};
    const double least = cells[first + 1].toDouble();
    const double greatest = cells[first + 2].toDouble();
    std::vector<double> quantiles{least, greatest};
    for (const auto &cell : cells[first + 3].toArray())
        quantiles.push_back(std::clamp(cell.toDouble(), least, greatest));
    std::ranges::sort(quantiles);
    return quantiles;
}

double &cellOf(Counts &counts, std::int64_t index)
{
    constexpr double Counts::*Cells[] = {&Counts::missesElsewhere, &Counts::hitsElsewhere,
                                         &Counts::misses, &Counts::hits};
    return counts.*Cells[index & 3];
}

} // namespace

TablePopulation::TablePopulation(const FieldQueries &queries, Conditions conditions)
    : m_queries(&queries)
    , m_conditions(std::move(conditions))
{
}

Result<TablePopulation> TablePopulation::create(const FieldQueries &queries,
                                                std::span<const RemoteField> fields,
                                                Conditions conditions)
{
    // One query takes the coverage of many fields, since a map may have hundreds of rare keys.
    constexpr std::size_t FieldsInAQuery = 100;
    std::vector<std::pair<std::int64_t, const RemoteField *>> covered;
    for (std::size_t first = 0; first < fields.size(); first += FieldsInAQuery) {
        const auto batch = fields.subspan(first, std::min(FieldsInAQuery, fields.size() - first));
        std::vector<std::string> cells;
        for (const RemoteField &field : batch)
            cells.push_back("countIf(" + field.text + " != '')");
        ASSIGN_OR_RETURN(const QJsonArray rows,
                         queries.groups("materialize(1)",
                                        conditions.hit + " AND " + conditions.stretch, 1,
                                        absl::StrJoin(cells, ", ")));
        for (qsizetype index = 0; !rows.isEmpty() && index < std::ssize(batch); ++index) {
            const std::int64_t count = integerOf(rows[0][2 + index]);
            if (count >= explaining::LeastShare * integerOf(rows[0][1]))
                covered.emplace_back(count, &batch[index]);
        }
    }
    std::ranges::stable_sort(covered, std::greater(), [](const auto &each) { return each.first; });

    TablePopulation population(queries, std::move(conditions));
    population.m_hasMoreFields = covered.size() > explaining::MostFields;
    covered.resize(std::min(covered.size(), explaining::MostFields));
    for (const auto &[count, field] : covered)
        RETURN_IF_ERROR(population.add(*field));
    return population;
}

Result<> TablePopulation::add(const RemoteField &field)
{
    ASSIGN_OR_RETURN(const auto found, m_queries->numberInText(field));
    FieldSurvey survey{field.name, found.first};
    const std::string number = '(' + found.second + ')';
    RETURN_IF_ERROR(surveyValues(field, survey));
    if (isNumeric(survey.type))
        RETURN_IF_ERROR(surveyNumbers(number, survey));
    for (Feature &feature : featuresOf(survey)) {
        m_subjects.push_back(feature.kind == Feature::Kind::Values ? field.text : number);
        m_features.push_back(std::move(feature));
    }
    return {};
}

Result<> TablePopulation::surveyValues(const RemoteField &field, FieldSurvey &survey) const
{
    const std::string isInFocus = m_conditions.hit + " AND " + m_conditions.stretch;
    ASSIGN_OR_RETURN(const QJsonArray sizes,
                     m_queries->aggregate(absl::Substitute(
                         "countIf($0 != ''), uniqIf($0, $0 != ''), countIf($1), max($0)",
                         field.text, isInFocus)));
    survey.count = integerOf(sizes[0]);
    survey.distinct = std::max<std::int64_t>(integerOf(sizes[1]), 1);
    if (readValue(sizes[3].toString().toStdString()).type == FieldType::Time) {
        survey.type = FieldType::Time;
        return {};
    }

    ASSIGN_OR_RETURN(QJsonArray rows,
                     m_queries->groups(field.text, isInFocus + " AND " + field.text + " != ''",
                                       static_cast<std::int64_t>(1 / explaining::LeastShare)));
    const double fewest =
        std::max(explaining::FewestHits, explaining::LeastShare * integerOf(sizes[2]));
    std::vector<std::string> literals;
    for (const auto &row : std::as_const(rows)) {
        const std::string value = row[0].toString().toStdString();
        if (integerOf(row[1]) >= fewest && value.size() <= explaining::LongestValue)
            literals.push_back(literal(value));
    }
    if (literals.empty())
        return {};
    ASSIGN_OR_RETURN(rows,
                     m_queries->groups(field.text,
                                       field.text + " IN (" + absl::StrJoin(literals, ", ") + ')',
                                       std::ssize(literals)));
    for (const auto &row : std::as_const(rows))
        survey.frequent.push_back(
            {row[0].toString().toStdString(), static_cast<std::uint64_t>(integerOf(row[1]))});
    return {};
}

Result<> TablePopulation::surveyNumbers(const std::string &number, FieldSurvey &survey) const
{
    const std::string isNumber = "isFinite" + number;
    const bool areFew = survey.distinct <= QuantileCount;
    ASSIGN_OR_RETURN(const QJsonArray cells,
                     m_queries->aggregate(absl::Substitute(
                         "$0, $1, minIf($2, $3)", quantileCells(number, isNumber, areFew),
                         quantileCells(number, isNumber + " AND " + m_conditions.hit, areFew),
                         m_queries->micros(), isNumber)));
    survey.quantiles = quantilesIn(cells, 0);
    survey.focusQuantiles = quantilesIn(cells, 4);
    if (survey.quantiles.empty())
        return {};
    // corr() loses its digits far from zero, and ClickHouse 18 cannot run corrStable() on shards.
    ASSIGN_OR_RETURN(
        const QJsonArray correlation,
        m_queries->aggregate(absl::Substitute("corrIf($0 - $1, toFloat64($2 - $3), $4)", number,
                                              spellEdge(survey.quantiles.front()),
                                              m_queries->micros(), integerOf(cells[8]), isNumber)));
    survey.correlationWithTime = correlation[0].toDouble();
    return {};
}

std::string TablePopulation::binOf(std::size_t index) const
{
    const Feature &feature = m_features[index];
    const std::string &subject = m_subjects[index];
    std::vector<std::string> list;
    if (feature.kind == Feature::Kind::Values) {
        std::ranges::transform(feature.values, std::back_inserter(list), literal);
        const std::string place =
            list.empty() ? "0" : "indexOf([" + absl::StrJoin(list, ", ") + "], " + subject + ')';
        return absl::Substitute("($0 != '') * (1 + $1)", subject, place);
    }
    std::ranges::transform(feature.edges, std::back_inserter(list), spellEdge);
    if (list.empty())
        return "isFinite" + subject;
    return absl::Substitute(
        "isFinite$0 * (1 + arrayCount(thresher_edge -> thresher_edge < $0, [$1]))", subject,
        absl::StrJoin(list, ", "));
}

std::string TablePopulation::conditionOf(const explaining::Term &term) const
{
    const Feature &feature = m_features[term.feature];
    const std::string &subject = m_subjects[term.feature];
    const bool isOfValues = feature.kind == Feature::Kind::Values;
    if (term == explaining::Term::having(term.feature))
        return isOfValues ? subject + " != ''" : "isFinite" + subject;
    if (isOfValues)
        return subject + " = " + literal(feature.values[term.first - explaining::FirstListedBin]);
    return subject + (term.last == explaining::LastBin ? " > " : " <= ")
           + spellEdge(edgeOf(feature, term));
}

std::string TablePopulation::conditionOf(const explaining::Rule &rule) const
{
    std::string condition = "1";
    for (const explaining::Term &term : rule)
        condition += " AND " + conditionOf(term);
    return condition;
}

Result<Breakdown> TablePopulation::count(const explaining::Scope &scope,
                                         const explaining::Rule &rule)
{
    std::string condition = conditionOf(scope.comparable) + " AND " + conditionOf(rule);
    for (const explaining::Rule &explained : scope.explained)
        condition += " AND NOT (" + conditionOf(explained) + ')';

    Breakdown breakdown;
    for (const Feature &feature : m_features)
        breakdown.bins.emplace_back(feature.binCount());
    std::vector<std::string> keys;
    std::size_t length = 0;
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        if (length > m_queries->longestQuery() / 4) {
            RETURN_IF_ERROR(countBins(std::exchange(keys, {}), condition, breakdown));
            length = 0;
        }
        keys.push_back(
            absl::StrCat("toUInt32(", feature * BinsOfAFeature, " + ", binOf(feature), ")"));
        length += keys.back().size();
    }
    RETURN_IF_ERROR(countBins(keys, condition, breakdown));
    return breakdown;
}

/// A subquery would have a Distributed table send every row to one server, so each row gives an
/// array of its bins, and sumMap() counts them.
Result<> TablePopulation::countBins(const std::vector<std::string> &keys,
                                    const std::string &condition, Breakdown &breakdown) const
{
    const std::string sums =
        keys.empty()
            ? ""
            : absl::Substitute(
                  "sumMap([$0], materialize([$1]))", absl::StrJoin(keys, ", "),
                  absl::StrJoin(std::vector<std::string>(keys.size(), "toUInt64(1)"), ", "));
    const std::string cell =
        absl::Substitute("materialize($0 + 2 * $1)", m_conditions.hit, m_conditions.stretch);
    ASSIGN_OR_RETURN(const QJsonArray rows, m_queries->groups(cell, condition, 4, sums));
    for (const auto &row : rows) {
        const std::int64_t index = integerOf(row[0]);
        cellOf(breakdown.total, index) = static_cast<double>(integerOf(row[1]));
        const QJsonArray found = row[2][0].toArray();
        const QJsonArray counts = row[2][1].toArray();
        for (qsizetype at = 0; at < found.size(); ++at) {
            const auto key = static_cast<std::size_t>(integerOf(found[at]));
            const std::size_t feature = key / BinsOfAFeature;
            const std::size_t bin = key % BinsOfAFeature;
            if (feature < breakdown.bins.size() && bin < breakdown.bins[feature].size())
                cellOf(breakdown.bins[feature][bin], index) =
                    static_cast<double>(integerOf(counts.at(at)));
        }
    }
    return {};
}

} // namespace thresher::clickhouse
