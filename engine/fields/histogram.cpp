#include "fields/histogram.h"

#include <algorithm>
#include <cmath>

namespace thresher {
namespace {

constexpr std::size_t MostBins = 32;

using Edges = std::vector<double>;

/// Dividing gives the double nearest to 0.3, which multiplying by 0.1 does not.
double timesPowerOfTen(double digits, int exponent)
{
    return exponent < 0 ? digits / std::pow(10.0, -exponent) : digits * std::pow(10.0, exponent);
}

int exponentOf(double number)
{
    constexpr double Smallest = 1e-100;
    return static_cast<int>(std::floor(std::log10(std::max(number, Smallest))));
}

Edges evenEdges(double least, double greatest, bool areWhole)
{
    // A narrower bin would be lost in the rounding of its edges.
    constexpr double Precision = 1e-13;
    const double narrowest =
        std::max({(greatest - least) / (MostBins - 2), areWhole ? 1.0 : 0.0,
                  std::abs(greatest) * (least == greatest && !areWhole ? 0.1 : Precision)});
    const int exponent = exponentOf(narrowest);
    const std::array steps = {1.0, 2.0, 5.0, 10.0};
    const double step = *std::find_if(steps.begin(), steps.end() - 1, [&](double digits) {
        return timesPowerOfTen(digits, exponent) >= narrowest;
    });
    double multiple = std::floor(least / timesPowerOfTen(step, exponent)) - 1;
    while (timesPowerOfTen((multiple + 1) * step, exponent) <= least)
        ++multiple;
    Edges edges;
    for (; edges.empty() || edges.back() <= greatest; ++multiple)
        edges.push_back(timesPowerOfTen(multiple * step, exponent));
    return edges;
}

/// From the last round number that is not above `least`, which is positive.
Edges growingEdges(double least, double greatest, std::span<const double> steps, bool areWhole)
{
    Edges edges;
    for (int exponent = exponentOf(least) - 1; edges.empty() || edges.back() <= greatest;
         ++exponent) {
        for (const double step : steps) {
            const double edge = timesPowerOfTen(step, exponent);
            if (areWhole && edge != std::round(edge))
                continue;
            if (edge <= least)
                edges.clear();
            if (edges.empty() || edges.back() <= greatest)
                edges.push_back(edge);
        }
    }
    return edges;
}

Edges edgesFor(std::span<const NumberCount> numbers)
{
    const NumberSummary all = summarizeNumbers(numbers);
    const bool areWhole = std::ranges::all_of(
        numbers, [](const NumberCount &each) { return each.number == std::round(each.number); });
    Edges even = evenEdges(all.minimum, all.maximum, areWhole);
    const bool hasLongTail = all.minimum >= 0 && all.maximum > 0 && all.p50 < even[1]
                             && all.maximum > 10 * all.p50 && !(areWhole && even[1] - even[0] == 1);
    if (!hasLongTail)
        return even;

    const double leastPositive =
        std::ranges::upper_bound(numbers, 0.0, {}, &NumberCount::number)->number;
    const std::vector<double> ladders[] = {{1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}};
    for (const std::vector<double> &steps : ladders) {
        Edges edges = growingEdges(leastPositive, all.maximum, steps, areWhole);
        if (all.minimum < edges.front())
            edges.insert(edges.begin(), 0);
        if (edges.size() <= MostBins + 1)
            return edges;
    }
    return even;
}

} // namespace

std::vector<HistogramBin> histogramOf(std::span<const NumberCount> numbers)
{
    if (numbers.empty())
        return {};
    const Edges edges = edgesFor(numbers);
    std::vector<HistogramBin> bins;
    auto next = numbers.begin();
    for (std::size_t edge = 1; edge < edges.size(); ++edge) {
        HistogramBin &bin = bins.emplace_back(HistogramBin{edges[edge - 1], edges[edge]});
        for (; next != numbers.end() && next->number < bin.until; ++next)
            bin.count += next->count;
    }
    return bins;
}

} // namespace thresher
