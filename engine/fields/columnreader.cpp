#include "fields/columnreader.h"

#include "core/pipeline.h"
#include "fields/fieldbatches.h"
#include "log/eventreader.h"

namespace thresher {
namespace {

constexpr EventNumber ChunkSize = FieldColumn::ChunkSize;

class ColumnDrafts {
public:
    /// Keeps what lies before `validEvents`, which is where a chunk starts.
    void resume(const FieldColumn &column, EventNumber validEvents)
    {
        Draft &draft = *draftOf(column.name());
        draft.values = {column.dictionary(), column.counts()};
        draft.chunks = column.chunks();
        m_budget.spend(column.dictionary().codeLimit());
        const EventNumber end = draft.chunks.size() * ChunkSize;
        for (EventNumber event = validEvents; event < end; ++event) {
            if (const Code code = column.codeOf(event); code != NoValue)
                --draft.values.counts[code];
        }
        draft.chunks.resize(std::min(end, validEvents) / ChunkSize);
    }

    void add(const FieldBatches::Batch &batch, std::size_t chunk)
    {
        Draft *draft = draftOf(batch.name);
        if (!draft)
            return;
        const std::vector<Code> codeOfIndex = m_budget.take(draft->values, batch.values);
        m_codes.resize(batch.indexes.size());
        std::ranges::transform(batch.indexes, m_codes.begin(),
                               [&](std::uint32_t index) { return codeOfIndex[index]; });
        m_places.assign(batch.places.begin(), batch.places.end());
        draft->chunks.resize(chunk);
        draft->chunks.push_back(std::make_shared<const FieldColumn::Chunk>(m_places, m_codes));
    }

    std::vector<FieldColumnPointer> finish() &&
    {
        std::vector<FieldColumnPointer> columns;
        for (auto &[name, values, chunks] : m_drafts) {
            if (std::ranges::any_of(values.counts, std::identity())) {
                columns.push_back(std::make_shared<const FieldColumn>(
                    std::move(name), std::move(values), std::move(chunks)));
            }
        }
        return columns;
    }

private:
    struct Draft {
        std::string name;
        ValueCounter values;
        FieldColumn::Chunks chunks;
    };

    Draft *draftOf(const std::string &name)
    {
        if (const auto known = m_draftOfName.find(name); known != m_draftOfName.end())
            return known->second;
        if (m_drafts.size() == MaxListedFields)
            return nullptr;
        return m_draftOfName[name] = &m_drafts.emplace_back(Draft{name, {Dictionary(name)}});
    }

    std::deque<Draft> m_drafts;
    ValueBudget m_budget;
    absl::flat_hash_map<std::string, Draft *> m_draftOfName;
    std::vector<std::uint16_t> m_places;
    std::vector<Code> m_codes;
};

/// What the workers share.
struct ColumnPass {
    const Log &log;
    const std::string &name;
    const Progress &progress;
    EventNumber next = 0;
    ColumnDrafts drafts;
};

class ColumnWorker final : public PipelineWorker {
public:
    explicit ColumnWorker(ColumnPass &pass)
        : m_pass(pass)
        , m_reader(pass.log)
        , m_batches(pass.name)
    {
    }

    Result<bool> fetch() override
    {
        m_first = std::exchange(m_pass.next, m_pass.next + ChunkSize);
        m_end = std::min(m_pass.next, m_pass.log.events.size());
        return m_first < m_end;
    }

    Result<> process() override
    {
        m_batches.clear();
        for (EventNumber event = m_first; event < m_end; ++event) {
            ASSIGN_OR_RETURN(const EventView view, m_reader.read(event));
            m_batches.add(view);
        }
        return {};
    }

    Result<> commit() override
    {
        for (const FieldBatches::Batch *batch : m_batches.batches())
            m_pass.drafts.add(*batch, m_first / ChunkSize);
        return m_pass.progress.report({m_end, m_pass.log.events.size(), m_end});
    }

private:
    ColumnPass &m_pass;
    EventReader m_reader;
    FieldBatches m_batches;
    EventNumber m_first = 0;
    EventNumber m_end = 0;
};

} // namespace

Result<std::vector<FieldColumnPointer>> readColumns(const Log &log, const std::string &name,
                                                    const EarlierColumns &earlier,
                                                    const Progress &progress)
{
    ColumnPass pass{log, name, progress, earlier.validEvents / ChunkSize * ChunkSize};
    for (const FieldColumnPointer &column : earlier.columns)
        pass.drafts.resume(*column, pass.next);
    RETURN_IF_ERROR(
        runPipeline(log.settings.threads, [&] { return std::make_unique<ColumnWorker>(pass); }));
    return std::move(pass.drafts).finish();
}

} // namespace thresher
