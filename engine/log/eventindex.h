#pragma once

#include "core/ids.h"
#include "core/level.h"
#include "core/timestamp.h"
#include "log/packedtable.h"

namespace thresher {

/// What an event leaves in memory. Its text stays on disk.
struct EventRecord {
    Timestamp time;
    Offset offset = 0;
    LineNumber line = 0;
    std::uint32_t size = 0;
    SourceId source{};
    ShapeId shape = ShapeId::None; ///< None when it lacks the clustered field.
    Level level = Level::None;
};

/// The records of a log's events, in log order, at about 15 bytes each. Copies share their memory.
class EventIndex {
public:
    enum Column {
        TimeColumn,
        OffsetColumn,
        LineColumn,
        SizeColumn,
        ShapeColumn,
        LevelColumn,
        TraitsColumn,
        ColumnCount
    };

    /// The value for TraitsColumn.
    static std::uint64_t traitsOf(bool isVerbatim, bool isRed, std::uint32_t part)
    {
        return std::uint64_t{part} << 2 | (isRed ? 2 : 0) | (isVerbatim ? 1 : 0);
    }

    /// One source's records, in its own order.
    using Table = PackedTable<ColumnCount>;

    EventIndex() = default;

    /// Merges the sources by time, keeping each in its own order: events go by their TimeRank, and
    /// equal ranks by source.
    explicit EventIndex(std::vector<Table> sources);

    EventNumber size() const
    {
        return m_sources.size() == 1 ? m_sources[0].size() : m_order.size();
    }

    Timestamp time(EventNumber event) const { return Timestamp::fromBits(at(event, TimeColumn)); }
    Level level(EventNumber event) const { return static_cast<Level>(at(event, LevelColumn)); }
    ShapeId shape(EventNumber event) const { return static_cast<ShapeId>(at(event, ShapeColumn)); }
    LineNumber line(EventNumber event) const { return at(event, LineColumn); }
    Offset offset(EventNumber event) const { return at(event, OffsetColumn); }
    std::size_t byteCount(EventNumber event) const { return at(event, SizeColumn); }

    /// As Event::part.
    std::uint32_t part(EventNumber event) const { return at(event, TraitsColumn) >> 2; }

    /// Whether its text and its message are both runs of its stored bytes, with nothing unescaped,
    /// joined or added.
    bool isVerbatim(EventNumber event) const { return (at(event, TraitsColumn) & 1) != 0; }

    /// Whether it was written with the colour code for red.
    bool isRed(EventNumber event) const { return (at(event, TraitsColumn) & 2) != 0; }

    SourceId source(EventNumber event) const
    {
        return static_cast<SourceId>(m_sources.size() == 1 ? 0 : m_order.at(event, SourceColumn));
    }

    EventRecord record(EventNumber event) const;

    /// One column of the 64 events in a word of an EventSet, which must hold an event of the log.
    /// A pass over many events costs a third as much this way.
    using Word = Table::Run;
    Word word(std::size_t word, Column column) const;

private:
    enum OrderColumn { SourceColumn, RowColumn, OrderColumnCount };

    std::uint64_t at(EventNumber event, Column column) const
    {
        if (m_sources.size() == 1)
            return m_sources[0].at(event, column);
        return m_sources[m_order.at(event, SourceColumn)].at(m_order.at(event, RowColumn), column);
    }

    void merge();

    std::vector<Table> m_sources;
    PackedTable<OrderColumnCount> m_order; ///< Empty for a single source.
};

} // namespace thresher
