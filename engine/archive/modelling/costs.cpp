#include "archive/modelling/costs.h"

#include "archive/coding/templatetable.h"

#include <algorithm>
#include <map>

namespace thresher::archive {

namespace {

constexpr std::size_t longestTemplateShown = 1000;
constexpr std::size_t longestLeadShown = 32;
constexpr std::array<std::string_view, 5> kindNames = {"text", "number", "hex", "address", "time"};

/// Fills in the costs of a block one value at a time.
class CostCounter {
public:
    CostCounter(const Layout &layout, const TemplateTable &templates)
        : m_layout(layout)
        , m_templates(templates)
        , m_costs{std::vector<PackCost>(templates.size()),
                  std::vector<PackCost>(layout.plans.size())}
        , m_isText(layout.plans.size())
    {
        m_isText[Layout::lineColumn] = true;
        for (const Field &field : layout.fields) {
            const ValueKind kind = layout.spellings[field.spelling].kind;
            m_isText[field.column] = kind == ValueKind::Text;
            m_costs.columns[field.column].kind = kindNames[static_cast<std::size_t>(kind)];
        }
    }

    void add(std::uint32_t column, std::uint64_t value)
    {
        if (column == Layout::lineColumn) {
            m_line = value;
            ++m_costs.templates[m_line].count;
        }
        ++m_costs.columns[column].count;
        // Templates are numbered in the order of their first use, which is what pays for them.
        if (m_isText[column] && value == m_templatesSeen) {
            const std::size_t length = describe(m_templatesSeen++, column);
            m_costs.columns[column].bytes += length;
            m_costs.templates[m_line].bytes += length;
            m_totalLength += length;
        }
    }

    BlockCosts finish(const EncodedValues &encoded, std::size_t layoutBytes)
    {
        const auto settle = [&](std::vector<PackCost> &costs,
                                const std::vector<std::uint64_t> &bytes) {
            for (std::size_t i = 0; i < bytes.size(); ++i)
                costs[i].bytes = costs[i].bytes * layoutBytes / m_totalLength + bytes[i];
        };
        settle(m_costs.templates, encoded.bytesByTemplate);
        settle(m_costs.columns, encoded.bytesByColumn);
        std::erase_if(m_costs.templates, [](const PackCost &cost) { return cost.count == 0; });
        m_costs.columns.erase(m_costs.columns.begin() + Layout::lineColumn);
        return std::move(m_costs);
    }

private:
    /// Names the template and the columns that first appear in it, and returns its length.
    std::size_t describe(std::size_t index, std::uint32_t parent)
    {
        std::string text;
        for (const TemplateTable::Piece &piece : m_templates.pieces(index)) {
            text += m_templates.literal(piece);
            if (piece.field == TemplateTable::Piece::noField)
                break;
            if (const std::uint32_t column = m_layout.fields[piece.field].column;
                column > m_columnsSeen) {
                m_columnsSeen = column;
                const std::string lead = m_costs.columns[parent].text + text;
                m_costs.columns[column].text =
                    lead.substr(lead.size() - std::min(lead.size(), longestLeadShown));
            }
            text += "<*>";
        }
        m_costs.templates[index].text = text.substr(0, longestTemplateShown);
        return text.size() + 1;
    }

    const Layout &m_layout;
    const TemplateTable &m_templates;
    BlockCosts m_costs;
    std::vector<bool> m_isText;
    std::size_t m_line = 0;
    std::size_t m_templatesSeen = 0;
    std::uint32_t m_columnsSeen = 0;
    std::size_t m_totalLength = 0;
};

void keepCostliest(std::vector<PackCost> &costs)
{
    std::ranges::stable_sort(costs, std::greater(), &PackCost::bytes);
    costs.resize(std::min(costs.size(), PackSummary::maximumCosts));
}

} // namespace

BlockCosts describeCosts(const Layout &layout, const ValueSequence &sequence,
                         const EncodedValues &encoded, std::size_t layoutBytes)
{
    const std::optional<TemplateTable> templates =
        TemplateTable::parse(layout, sequence.values.size());
    CostCounter counter(layout, *templates);
    for (std::size_t i = 0; i < sequence.values.size(); ++i)
        counter.add(sequence.columns[i], sequence.values[i]);
    BlockCosts costs = counter.finish(encoded, layoutBytes);
    keepCostliest(costs.templates);
    return costs;
}

void addCosts(std::vector<PackCost> &total, std::vector<PackCost> more)
{
    std::ranges::move(total, std::back_inserter(more));
    total.clear();
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (PackCost &cost : more) {
        const auto [place, isNew] = places.try_emplace({cost.text, cost.kind}, total.size());
        if (isNew) {
            total.push_back(std::move(cost));
        } else {
            total[place->second].count += cost.count;
            total[place->second].bytes += cost.bytes;
        }
    }
    keepCostliest(total);
}

} // namespace thresher::archive
