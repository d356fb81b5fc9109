#include "inspector/variantspage.h"

#include "inspector/labels.h"
#include "inspector/rowlist.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QVBoxLayout>

namespace thresher {
namespace {

constexpr int MostVariants = 500;
constexpr std::size_t LongestPattern = 4000;

/// Variants mostly start alike, and the list is narrow, so it shows them from where they part.
void shortenSharedStart(std::vector<RowList::Row> &rows)
{
    constexpr std::size_t KeptBytes = 8;
    if (rows.size() < 2)
        return;
    std::string_view shared = rows.front().text;
    for (const RowList::Row &row : rows)
        shared = {shared.begin(), std::ranges::mismatch(shared, row.text).in1};
    const std::size_t cut =
        shared.substr(0, std::max(shared.size(), KeptBytes) - KeptBytes).rfind(' ');
    if (cut == std::string_view::npos)
        return;
    for (RowList::Row &row : rows)
        row.text.replace(0, cut, "…");
}

} // namespace

VariantsPage::VariantsPage()
    : m_list(new RowList(tr("Templates in this cluster"), MostVariants))
    , m_note(makeQuietLabel())
{
    m_list->setObjectName(QStringLiteral("variantList"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(PanelMargins);
    column->addWidget(m_list);
    column->addWidget(m_note);
    column->addStretch();
    connect(m_list, &RowList::picked, this,
            [this](int row) { emit templateActivated(m_templateOfRow[row]); });
}

void VariantsPage::setVariants(const Grouping &templates, const std::vector<Variant> &variants)
{
    std::uint64_t events = 0;
    for (const Variant &variant : variants)
        events += variant.tally.count;

    const auto listed =
        std::span(variants).first(std::min<std::size_t>(variants.size(), MostVariants));
    std::vector<RowList::Row> rows;
    m_templateOfRow.clear();
    for (const Variant &variant : listed) {
        const std::string_view pattern = templates.group(variant.templateIndex).pattern;
        const double share = static_cast<double>(variant.tally.count) / static_cast<double>(events);
        rows.push_back({.text = std::string(clipped(pattern, LongestPattern)),
                        .figure = countText(variant.tally.count),
                        .share = share,
                        .level = variant.tally.level,
                        .toolTip = displayText(pattern)});
        m_templateOfRow.push_back(variant.templateIndex);
    }
    shortenSharedStart(rows);
    m_list->setRows(std::move(rows));
    if (listed.size() < variants.size())
        m_note->setText(tr("These are the rarest %1. A higher threshold splits the cluster.")
                            .arg(MostVariants));
    else if (variants.size() == 1)
        m_note->setText(
            tr("One statement wrote all these events. Click it to see it as a template."));
    else
        m_note->setText(tr("The rarest comes first. Click one to see its events."));
}

} // namespace thresher
