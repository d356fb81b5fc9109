#include "filter/nearestnames.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

namespace thresher {

namespace {

/// A longer list is no longer read at a glance.
constexpr std::size_t MostNames = 3;

/// Comparing takes quadratic time, and nobody types a longer name.
constexpr qsizetype LongestName = 100;

/// One slip in so many letters still leaves a word recognisable.
constexpr qsizetype LettersPerSlip = 3;

/// The letters to add, drop, change, or swap with a neighbour.
qsizetype slipsBetween(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> above = row;
    std::vector<qsizetype> twoAbove = row;
    for (qsizetype i = 1; i <= from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            const qsizetype changed = above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, changed});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

/// Less is nearer. A slip counts 2, and having typed only a part of the name counts 1.
std::optional<qsizetype> remoteness(const QString &typed, const QString &name)
{
    static const QRegularExpression separators(QStringLiteral("[^\\p{L}\\p{N}]+"));
    std::optional<qsizetype> best;
    const auto consider = [&](const QString &meant, qsizetype surcharge) {
        const qsizetype slips = slipsBetween(typed, meant);
        if (slips <= typed.size() / LettersPerSlip && (!best || 2 * slips + surcharge < *best))
            best = 2 * slips + surcharge;
    };
    consider(name, 0);
    for (const QString &word : name.split(separators, Qt::SkipEmptyParts))
        consider(word, 1);
    const bool isPart = std::min(typed.size(), name.size()) >= LettersPerSlip
                        && (name.contains(typed) || typed.contains(name));
    return best || !isPart ? best : 2 * LongestName;
}

} // namespace

QStringList nearestNames(const QString &typed, const QStringList &names)
{
    std::vector<std::pair<qsizetype, QString>> close;
    for (const QString &name : names) {
        if (std::max(typed.size(), name.size()) > LongestName)
            continue;
        if (const auto distance = remoteness(typed.toCaseFolded(), name.toCaseFolded()))
            close.emplace_back(*distance, name);
    }
    std::ranges::stable_sort(close, {}, [](const auto &entry) { return entry.first; });

    QStringList nearest;
    for (std::size_t index = 0; index < std::min(close.size(), MostNames); ++index)
        nearest << close[index].second;
    return nearest;
}

} // namespace thresher
