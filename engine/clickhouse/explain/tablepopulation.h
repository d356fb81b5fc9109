#pragma once

#include "clickhouse/fields/fieldqueries.h"
#include "explain/population.h"

namespace thresher::clickhouse {

/// The rows of a table. Each count is one pass of its servers, which a Distributed table shares
/// out.
class TablePopulation final : public explaining::Population {
public:
    /// SQL that holds for the rows with the symptom, and for those in its stretch of time.
    struct Conditions {
        std::string hit;
        std::string stretch;
    };

    /// `queries` must outlive it.
    [[nodiscard]] static Result<TablePopulation>
    create(const FieldQueries &queries, std::span<const RemoteField> fields, Conditions conditions);

    const std::vector<explaining::Feature> &features() const override { return m_features; }
    bool hasMoreFields() const override { return m_hasMoreFields; }
    Result<explaining::Breakdown> count(const explaining::Scope &scope,
                                        const explaining::Rule &rule) override;

private:
    TablePopulation(const FieldQueries &queries, Conditions conditions);

    Result<> add(const RemoteField &field);
    Result<> surveyValues(const RemoteField &field, explaining::FieldSurvey &survey) const;
    Result<> surveyNumbers(const std::string &number, explaining::FieldSurvey &survey) const;

    std::string binOf(std::size_t index) const;
    std::string conditionOf(const explaining::Term &term) const;
    std::string conditionOf(const explaining::Rule &rule) const;
    Result<> countBins(const std::vector<std::string> &keys, const std::string &condition,
                       explaining::Breakdown &breakdown) const;

    const FieldQueries *m_queries;
    Conditions m_conditions;
    std::vector<explaining::Feature> m_features;
    std::vector<std::string> m_subjects; ///< For each feature, SQL for its text or its number.
    bool m_hasMoreFields = false;
};

} // namespace thresher::clickhouse
