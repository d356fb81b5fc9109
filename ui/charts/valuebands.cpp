#include "charts/valuebands.h"

#include "core/tr.h"
#include "theme/colors.h"
#include "theme/localized.h"
#include "theme/logtext.h"

namespace thresher {

static_assert(StackedValueCount <= SeriesColorCount);

ValueBands::ValueBands(const ValueTimeline &timeline)
{
    constexpr std::size_t MaxLabelBytes = 60;
    for (const auto &[value, counts] : timeline.layers) {
        m_bands.push_back(
            {Kind::Value,
             value.value.empty() ? Tr::tr("(empty)") : displayLine(value.value, MaxLabelBytes),
             counts});
    }
    const auto addUnlessEmpty = [this](const Band &band) {
        if (std::ranges::any_of(band.counts, std::identity()))
            m_bands.push_back(band);
    };
    addUnlessEmpty({Kind::OtherValues, Tr::tr("Other values"), timeline.otherValues});
    addUnlessEmpty({Kind::WithoutField, Tr::tr("No value"), timeline.withoutField});
}

QColor ValueBands::color(std::size_t band, const QPalette &palette) const
{
    const Kind kind = m_bands[band].kind;
    if (kind == Kind::Value)
        return seriesColor(band, palette);
    return blend(palette.color(QPalette::Base), levelColor(Level::None, palette),
                 kind == Kind::OtherValues ? 0.75F : 0.3F);
}

std::vector<LegendEntry> ValueBands::legend(const QPalette &palette) const
{
    std::vector<LegendEntry> entries;
    entries.reserve(m_bands.size());
    for (const Band &band : m_bands)
        entries.push_back({band.label, color(entries.size(), palette)});
    return entries;
}

QStringList ValueBands::readOut(int bucket) const
{
    QStringList parts;
    for (const Band &band : m_bands) {
        if (band.counts[bucket] > 0)
            parts << Tr::tr("%1: %2").arg(band.label, countText(band.counts[bucket]));
    }
    return parts;
}

} // namespace thresher
