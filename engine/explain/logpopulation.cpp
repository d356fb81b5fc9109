#include "explain/logpopulation.h"

#include <cmath>
#include <numeric>

namespace thresher::explaining {

namespace {

constexpr std::size_t CellCount = 4;
constexpr std::uint8_t MissCell = 1;
constexpr std::uint8_t ElsewhereCell = 2;

using CellCounts = std::array<std::uint32_t, CellCount>;

Counts countsOf(const CellCounts &cells)
{
    const auto at = [&](std::size_t cell) { return static_cast<double>(cells[cell]); };
    return {at(0), at(MissCell), at(ElsewhereCell), at(ElsewhereCell + MissCell)};
}

/// All the numbers, if they are few.
std::vector<double> quantilesOf(const std::vector<NumberCount> &ascending)
{
    std::uint64_t total = 0;
    for (const NumberCount &each : ascending)
        total += each.count;
    const bool areFew = ascending.size() <= MostQuantiles;
    std::vector<double> quantiles;
    std::uint64_t seen = 0;
    std::uint64_t steps = 0;
    for (const auto &[number, count] : ascending) {
        seen += count;
        const std::uint64_t reached = seen * (MostQuantiles - 1) / total;
        if (areFew || quantiles.empty() || reached > steps)
            quantiles.push_back(number);
        steps = reached;
    }
    return quantiles;
}

/// Pearson's, of pairs that are added one by one.
class Correlation {
public:
    void add(double x, double y)
    {
        ++m_count;
        const double stepX = x - m_meanX;
        const double stepY = y - m_meanY;
        m_meanX += stepX / m_count;
        m_meanY += stepY / m_count;
        m_squaresX += stepX * (x - m_meanX);
        m_squaresY += stepY * (y - m_meanY);
        m_products += stepX * (y - m_meanY);
    }

    double value() const
    {
        const double scale = std::sqrt(m_squaresX * m_squaresY);
        return scale > 0 ? m_products / scale : 0;
    }

private:
    double m_count = 0;
    double m_meanX = 0;
    double m_meanY = 0;
    double m_squaresX = 0;
    double m_squaresY = 0;
    double m_products = 0;
};

} // namespace

class LogPopulation::Builder {
public:
    Builder(LogPopulation &population, const EventSet &events, const EventSet &hits,
            const EventSet &stretch)
        : m_population(population)
        , m_events(events)
    {
        m_numbers.reserve(events.size());
        events.forEach([&](EventNumber event) {
            const std::uint8_t cell = (hits.contains(event) ? 0 : MissCell)
                                      | (stretch.contains(event) ? 0 : ElsewhereCell);
            m_numbers.push_back(event);
            population.m_cells.push_back(cell);
            ++m_total[cell];
        });
    }

    void add(const FieldColumn &column)
    {
        read(column);
        const FieldSurvey field = survey(column);
        if (field.distinct == 1 && field.count == m_numbers.size())
            return;
        for (Feature &feature : featuresOf(field)) {
            const std::vector<Bin> binOfCode = feature.kind == Feature::Kind::Values
                                                   ? binsOfValues(feature, column)
                                                   : binsOfRanges(feature, column);
            std::ranges::transform(m_codes,
                                   m_population.m_bins.emplace_back(m_codes.size()).begin(),
                                   [bins = binOfCode.data()](Code code) { return bins[code]; });
            m_population.m_features.push_back(std::move(feature));
        }
    }

private:
    void read(const FieldColumn &column)
    {
        m_codes.assign(m_numbers.size(), NoValue);
        m_cellsOfCode.assign(column.dictionary().codeLimit(), {});
        std::size_t row = 0;
        column.forEach(m_events, [&, numbers = m_numbers.data()](EventNumber event, Code code) {
            while (numbers[row] != event)
                ++row;
            m_codes[row] = code;
            ++m_cellsOfCode[code][m_population.m_cells[row]];
        });
    }

    bool isFrequent(const Counts &counts) const
    {
        const Counts total = countsOf(m_total);
        return counts.hits >= std::max(FewestHits, LeastShare * total.hits)
               || counts.allHits() >= std::max(FewestHits, LeastShare * total.allHits());
    }

    FieldSurvey survey(const FieldColumn &column) const
    {
        const Dictionary &dictionary = column.dictionary();
        FieldSurvey field{column.name(), column.type()};
        std::vector<NumberCount> numbers;
        std::vector<NumberCount> focusNumbers;
        for (Code code = UnlistedValue; code < m_cellsOfCode.size(); ++code) {
            const Counts counts = countsOf(m_cellsOfCode[code]);
            const auto count = static_cast<std::uint64_t>(counts.all());
            if (count == 0)
                continue;
            field.count += count;
            field.distinct += code == UnlistedValue ? count : 1;
            if (dictionary.isExact(code) && isFrequent(counts))
                field.frequent.push_back({std::string(dictionary.text(code)), count});
            if (const std::optional<double> number = column.numberOf(code)) {
                numbers.push_back({*number, count});
                if (counts.allHits() > 0)
                    focusNumbers.push_back({*number, static_cast<std::uint64_t>(counts.allHits())});
            }
        }
        std::ranges::sort(numbers, {}, &NumberCount::number);
        std::ranges::sort(focusNumbers, {}, &NumberCount::number);
        field.quantiles = quantilesOf(numbers);
        field.focusQuantiles = quantilesOf(focusNumbers);
        if (!numbers.empty())
            field.correlationWithTime = correlationWithOrder(column);
        return field;
    }

    /// Some thousand events are enough to tell a counter.
    double correlationWithOrder(const FieldColumn &column) const
    {
        Correlation correlation;
        const std::size_t stride = m_codes.size() / 4096;
        for (std::size_t row = 0; row < m_codes.size(); ++row) {
            if (const std::optional<double> number = column.numberOf(m_codes[row])) {
                correlation.add(static_cast<double>(row), *number);
                row += stride;
            }
        }
        return correlation.value();
    }

    static std::vector<Bin> binsOfValues(const Feature &feature, const FieldColumn &column)
    {
        std::vector<Bin> bins(column.dictionary().codeLimit(), UnlistedBin);
        bins[NoValue] = MissingBin;
        Bin bin = FirstListedBin;
        for (const std::string &value : feature.values)
            bins[*column.dictionary().find(value)] = bin++;
        return bins;
    }

    static std::vector<Bin> binsOfRanges(const Feature &feature, const FieldColumn &column)
    {
        std::vector<Bin> bins(column.dictionary().codeLimit(), MissingBin);
        for (Code code = FirstValue; code < bins.size(); ++code) {
            if (const std::optional<double> number = column.numberOf(code)) {
                const auto above = std::ranges::lower_bound(feature.edges, *number);
                bins[code] = static_cast<Bin>(1 + (above - feature.edges.begin()));
            }
        }
        return bins;
    }

    LogPopulation &m_population;
    const EventSet &m_events;
    std::vector<EventNumber> m_numbers;
    CellCounts m_total{};
    // Of the column that is being added.
    std::vector<Code> m_codes;
    std::vector<CellCounts> m_cellsOfCode;
};

LogPopulation::LogPopulation(const Progress &progress)
    : m_progress(&progress)
{
}

Result<LogPopulation> LogPopulation::create(std::span<const FieldColumnPointer> columns,
                                            const EventSet &events, const EventSet &hits,
                                            const EventSet &stretch, const Progress &progress)
{
    const EventSet hitsInStretch = hits.intersected(stretch);
    std::vector<std::pair<std::size_t, double>> coverage;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        RETURN_IF_ERROR(progress.report({}));
        double share = 0;
        for (const EventSet *focus : {&hits, &hitsInStretch}) {
            double count = 0;
            columns[index]->forEach(*focus, [&](EventNumber, Code) { ++count; });
            share = std::max(share, count / std::max(1.0, static_cast<double>(focus->size())));
        }
        if (share >= LeastShare)
            coverage.emplace_back(index, share);
    }
    LogPopulation population(progress);
    population.m_hasMoreFields = coverage.size() > MostFields;
    std::ranges::stable_sort(coverage, std::greater(),
                             [](const auto &each) { return each.second; });
    coverage.resize(std::min(coverage.size(), MostFields));
    std::ranges::sort(coverage);

    Builder builder(population, events, hits, stretch);
    for (const auto &[index, share] : coverage) {
        RETURN_IF_ERROR(progress.report({}));
        builder.add(*columns[index]);
    }
    return population;
}

LogPopulation::Rows LogPopulation::rowsWith(const Term &term, const Rows &rows) const
{
    const Bin *bins = m_bins[term.feature].data();
    Rows kept(rows.size());
    std::uint32_t *end = kept.data();
    for (const std::uint32_t row : rows) {
        *end = row;
        end += bins[row] >= term.first && bins[row] <= term.last ? 1 : 0;
    }
    kept.resize(end - kept.data());
    return kept;
}

LogPopulation::Rows LogPopulation::rowsWith(const Rule &rule, const Rows &rows) const
{
    Rows kept = rule.empty() ? rows : rowsWith(rule.front(), rows);
    for (std::size_t index = 1; index < rule.size(); ++index)
        kept = rowsWith(rule[index], kept);
    return kept;
}

const LogPopulation::Rows &LogPopulation::rowsIn(const Scope &scope)
{
    if (m_latestScope == scope)
        return m_latestRows;
    Rows rows(m_cells.size());
    std::iota(rows.begin(), rows.end(), 0);
    rows = rowsWith(scope.comparable, rows);
    for (const Rule &rule : scope.explained) {
        Rows left;
        std::ranges::set_difference(rows, rowsWith(rule, rows), std::back_inserter(left));
        rows = std::move(left);
    }
    m_latestScope = scope;
    return m_latestRows = std::move(rows);
}

Result<Breakdown> LogPopulation::count(const Scope &scope, const Rule &rule)
{
    const Rows rows = rowsWith(rule, rowsIn(scope));
    const std::uint8_t *cells = m_cells.data();
    CellCounts total{};
    for (const std::uint32_t row : rows)
        ++total[cells[row]];

    Breakdown breakdown{countsOf(total)};
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        RETURN_IF_ERROR(m_progress->report({}));
        std::vector<CellCounts> counted(m_features[feature].binCount());
        CellCounts *ofBin = counted.data();
        const Bin *bins = m_bins[feature].data();
        for (const std::uint32_t row : rows)
            ++ofBin[bins[row]][cells[row]];
        std::ranges::transform(counted, std::back_inserter(breakdown.bins.emplace_back()),
                               countsOf);
    }
    return breakdown;
}

} // namespace thresher::explaining
