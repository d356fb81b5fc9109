#include "fields/catalogue.h"

#include "fields/fieldbatches.h"

namespace thresher {

const FieldSummary *FieldCatalogue::find(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &FieldSummary::name);
    return found == fields.end() ? nullptr : &*found;
}

FieldCatalogue catalogueOf(std::uint64_t events, std::vector<FieldSummary> fields)
{
    const bool hasMoreFields = fields.size() >= MaxListedFields;
    std::erase_if(fields, [](const FieldSummary &field) { return field.count == 0; });
    std::ranges::sort(fields, [](const FieldSummary &left, const FieldSummary &right) {
        return std::tie(right.count, left.name) < std::tie(left.count, right.name);
    });
    return {events, std::move(fields), hasMoreFields};
}

class CatalogueTap::Gatherer final : public Worker {
public:
    explicit Gatherer(CatalogueTap &tap)
        : m_tap(tap)
        , m_batches(tap.m_request.field)
    {
    }

    void add(const EventView &event) override
    {
        m_batches.add(event);
        ++m_events;
    }

    void commit() override
    {
        auto &counters = m_tap.m_counters;
        for (const FieldBatches::Batch *batch : m_batches.batches()) {
            auto counter = counters.find(batch->name);
            if (counter == counters.end() && counters.size() < MaxListedFields)
                counter =
                    counters.emplace(batch->name, ValueCounter{Dictionary(batch->name)}).first;
            if (counter != counters.end())
                m_tap.m_budget.take(counter->second, batch->values);
        }
        m_batches.clear();
        m_tap.m_events += std::exchange(m_events, 0);
    }

private:
    CatalogueTap &m_tap;
    FieldBatches m_batches;
    std::uint64_t m_events = 0;
};

CatalogueTap::CatalogueTap(CatalogueRequest request)
    : m_request(std::move(request))
{
}

void CatalogueTap::restart()
{
    m_events = 0;
    m_counters.clear();
    m_budget = ValueBudget();
}

std::unique_ptr<EventTap::Worker> CatalogueTap::createWorker()
{
    return std::make_unique<Gatherer>(*this);
}

FieldCatalogue CatalogueTap::result() const
{
    std::vector<FieldSummary> fields;
    for (const auto &[name, counter] : m_counters)
        fields.push_back(summarize(name, counter, m_request.listing));
    return catalogueOf(m_events, std::move(fields));
}

} // namespace thresher
