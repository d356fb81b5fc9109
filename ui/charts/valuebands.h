#pragma once

#include "analysis/fieldtimeline.h"
#include "charts/legend.h"

namespace thresher {

/// The bands of a timeline that is stacked by a field, from the bottom up: the commonest values,
/// the other values, and the events without the field.
class ValueBands {
public:
    static constexpr std::size_t MostBands = SeriesColorCount + 2;

    /// No bands.
    ValueBands() = default;
    explicit ValueBands(const ValueTimeline &timeline);

    bool isEmpty() const { return m_bands.empty(); }
    std::size_t size() const { return m_bands.size(); }
    const BucketCounts &counts(std::size_t band) const { return m_bands[band].counts; }
    QColor color(std::size_t band, const QPalette &palette) const;

    std::vector<LegendEntry> legend(const QPalette &palette) const;

    /// "api-3: 120" for each band that has events in the bucket.
    QStringList readOut(int bucket) const;

private:
    enum class Kind { Value, OtherValues, WithoutField };

    struct Band {
        Kind kind = Kind::Value;
        QString label;
        BucketCounts counts;
    };

    std::vector<Band> m_bands;
};

} // namespace thresher
