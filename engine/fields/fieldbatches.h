#pragma once

#include "fields/dictionary.h"
#include "filter/eventview.h"

#include <deque>

namespace thresher {

/// A log with ids in its keys has endless fields. Only the first so many are listed.
constexpr std::size_t MaxListedFields = 2000;

/// Gathers the values of one field, or of all, from a run of events. It belongs to one thread.
///
/// All fields are `level`, `source`, and those of the format and the message. The time and the
/// message itself are left out, since the timeline and the groups are their summaries.
class FieldBatches {
public:
    struct Batch {
        std::string name;
        ValueBatch values;
        /// For each event that has the field: its place in the run, and its number in `values`.
        std::vector<std::uint32_t> places;
        std::vector<std::uint32_t> indexes;
    };

    /// An empty `name` stands for all fields.
    explicit FieldBatches(std::string name);

    void add(const EventView &event);

    /// In the order of their first events. Each has a value.
    std::span<Batch *const> batches() const { return m_filled; }

    /// Starts the next run.
    void clear();

private:
    void add(const Field &field, std::size_t position);
    Batch &batchOf(std::string_view name, std::size_t position);

    std::string m_name;
    std::deque<Batch> m_batches;
    absl::flat_hash_map<std::string_view, Batch *> m_batchOfName;
    std::vector<Batch *> m_latest; ///< By position in an event. Most repeat the keys before them.
    std::vector<Batch *> m_filled;
    std::uint32_t m_place = 0;
};

} // namespace thresher
