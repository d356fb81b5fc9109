#include "fields/fieldbatches.h"

namespace thresher {

FieldBatches::FieldBatches(std::string name)
    : m_name(std::move(name))
{
}

void FieldBatches::add(const EventView &event)
{
    std::size_t position = 0;
    if (m_name.empty()) {
        if (event.level() != Level::None)
            add({"level", levelName(event.level())}, position);
        add({"source", event.source()}, ++position);
        for (const Field &field : event.fields()) {
            if (!hidesField(field.name))
                add(field, ++position);
        }
        for (const Field &field : event.messageFields())
            add(field, ++position);
    } else if (const std::optional<std::string_view> value = event.field(m_name)) {
        add({m_name, *value}, position);
    }
    ++m_place;
}

/// Of two fields with one name, the first counts, as in a search.
void FieldBatches::add(const Field &field, std::size_t position)
{
    Batch &batch = batchOf(field.name, position);
    if (batch.places.empty())
        m_filled.push_back(&batch);
    else if (batch.places.back() == m_place)
        return;
    batch.places.push_back(m_place);
    batch.indexes.push_back(batch.values.add(field.value));
}

FieldBatches::Batch &FieldBatches::batchOf(std::string_view name, std::size_t position)
{
    if (position >= m_latest.size())
        m_latest.resize(position + 1);
    Batch *&batch = m_latest[position];
    if (batch && batch->name == name)
        return *batch;
    if (const auto known = m_batchOfName.find(name); known != m_batchOfName.end())
        return *(batch = known->second);
    batch = &m_batches.emplace_back(Batch{std::string(name)});
    m_batchOfName.emplace(batch->name, batch);
    return *batch;
}

void FieldBatches::clear()
{
    for (Batch *batch : m_filled) {
        batch->values.clear();
        batch->places.clear();
        batch->indexes.clear();
    }
    m_filled.clear();
    m_place = 0;
    if (m_batches.size() > MaxListedFields)
        *this = FieldBatches(m_name);
}

} // namespace thresher
