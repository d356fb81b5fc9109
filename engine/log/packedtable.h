#pragma once

#include "platform/compiler.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace thresher {

/// Rows of numbers that can only be appended to. Neighbouring rows are alike, so each chunk stores
/// a column as distances from its least value, in as few bytes as the widest needs.
/// Copies share their memory, and appending to one does not change another.
template <std::size_t Columns>
class PackedTable {
public:
    using Row = std::array<std::uint64_t, Columns>;

    std::uint64_t size() const { return m_size; }

    std::uint64_t at(std::uint64_t row, std::size_t column) const
    {
        return m_chunks[row / ChunkRows]->at(row % ChunkRows, column);
    }

    /// One column of a run of rows. `first` is a multiple of the run's size, and the run is whole.
    using Run = std::array<std::uint64_t, 64>;
    Run run(std::uint64_t first, std::size_t column) const
    {
        // A pass takes runs in order, but the processor cannot guess where the next chunk lies.
        const std::size_t chunk = first / ChunkRows;
        if (chunk + 2 < m_chunks.size()) {
            m_chunks[chunk + 2]->prefetchLayout(column);
            m_chunks[chunk + 1]->prefetchRun(first % ChunkRows, column);
        }
        return m_chunks[chunk]->run(first % ChunkRows, column);
    }

    void append(std::span<const Row> rows)
    {
        if (const std::size_t used = m_size % ChunkRows; used != 0 && !rows.empty()) {
            const std::span filling = rows.first(std::min(rows.size(), ChunkRows - used));
            std::vector<Row> last(used + filling.size());
            m_chunks.back()->unpack(std::span(last).first(used));
            std::ranges::copy(filling, last.begin() + static_cast<std::ptrdiff_t>(used));
            m_chunks.back() = std::make_shared<const Chunk>(last);
            m_size += filling.size();
            rows = rows.subspan(filling.size());
        }
        for (std::size_t row = 0; row < rows.size(); row += ChunkRows) {
            const std::span part = rows.subspan(row, std::min(rows.size() - row, ChunkRows));
            m_chunks.push_back(std::make_shared<const Chunk>(part));
        }
        m_size += rows.size();
    }

private:
    static constexpr std::size_t ChunkRows = 512;

    class Chunk {
    public:
        explicit Chunk(std::span<const Row> rows)
        {
            std::size_t size = 0;
            for (std::size_t column = 0; column < Columns; ++column) {
                m_layouts[column] = layoutOf(rows, column, size);
                size += rows.size() * m_layouts[column].width;
            }
            // The spare bytes let every access be one eight-byte load or store.
            m_bytes.resize(size + sizeof(quint64));
            for (std::size_t column = 0; column < Columns; ++column) {
                const Layout layout = m_layouts[column];
                std::uint8_t *place = m_bytes.data() + layout.start;
                THRESHER_UNROLL(4)
                for (const Row &row : rows.first(layout.width == 0 ? 0 : rows.size())) {
                    qToLittleEndian<quint64>(row[column] - layout.least, place);
                    place += layout.width;
                }
            }
        }

        std::uint64_t at(std::size_t row, std::size_t column) const
        {
            const Layout &layout = m_layouts[column];
            const std::uint8_t *place = m_bytes.data() + layout.start + row * layout.width;
            return layout.least + (qFromLittleEndian<quint64>(place) & layout.mask);
        }

        void unpack(std::span<Row> rows) const
        {
            for (std::size_t column = 0; column < Columns; ++column) {
                const Layout layout = m_layouts[column];
                const std::uint8_t *place = m_bytes.data() + layout.start;
                for (Row &row : rows) {
                    row[column] = layout.least + (qFromLittleEndian<quint64>(place) & layout.mask);
                    place += layout.width;
                }
            }
        }

        Run run(std::size_t first, std::size_t column) const
        {
            const Layout layout = m_layouts[column];
            const std::uint8_t *place = m_bytes.data() + layout.start + first * layout.width;
            Run values;
            // Levels and shapes have these widths, whose loops the compiler turns into vector code.
            if (layout.width == 1) {
                widen<quint8>(place, layout.least, values);
            } else if (layout.width == 2) {
                widen<quint16>(place, layout.least, values);
            } else {
                THRESHER_UNROLL(8)
                for (std::uint64_t &value : values) {
                    value = layout.least + (qFromLittleEndian<quint64>(place) & layout.mask);
                    place += layout.width;
                }
            }
            return values;
        }

        Q_ALWAYS_INLINE void prefetchLayout(std::size_t column) const
        {
            platform::prefetch(&m_bytes);
            platform::prefetch(&m_layouts[column]);
        }

        /// A run takes one cache line for each byte of its width.
        Q_ALWAYS_INLINE void prefetchRun(std::size_t first, std::size_t column) const
        {
            const Layout &layout = m_layouts[column];
            const std::uint8_t *place = m_bytes.data() + layout.start + first * layout.width;
            for (std::size_t line = 0; line < layout.width; ++line)
                platform::prefetch(place + line * Run().size());
        }

    private:
        struct Layout {
            std::uint64_t least = 0;
            std::uint64_t mask = 0;
            std::uint32_t start = 0;
            std::uint32_t width = 0;
        };

        template <typename Narrow>
        static void widen(const std::uint8_t *place, std::uint64_t least, Run &values)
        {
            std::array<Narrow, Run().size()> narrow;
            qFromLittleEndian<Narrow>(place, narrow.size(), narrow.data());
            for (std::size_t row = 0; row < values.size(); ++row)
                values[row] = least + narrow[row];
        }

        static Layout layoutOf(std::span<const Row> rows, std::size_t column, std::size_t start)
        {
            std::uint64_t least = UINT64_MAX;
            std::uint64_t greatest = 0;
            THRESHER_UNROLL(4)
            for (const Row &row : rows) {
                least = std::min(least, row[column]);
                greatest = std::max(greatest, row[column]);
            }
            const auto width = static_cast<std::uint32_t>(std::bit_width(greatest - least) + 7) / 8;
            return {least, width == 8 ? UINT64_MAX : (std::uint64_t{1} << 8 * width) - 1,
                    static_cast<std::uint32_t>(start), width};
        }

        std::vector<std::uint8_t> m_bytes;
        std::array<Layout, Columns> m_layouts;
    };

    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    std::uint64_t m_size = 0;
};

} // namespace thresher
