#include "core/tr.h"
#include "format/structured/cells.h"
#include "format/structured/interpreter.h"
#include "format/structured/table.h"

namespace thresher::parsing {

namespace {

class TableReader final : public RecordReader {
public:
    TableReader(ReaderContext &context, const Table &table)
        : m_context(context)
        , m_table(table)
        , m_interpreter(context, table.keys)
    {
    }

    Opening open(Event &event) override
    {
        if (isHeader(event.raw))
            return Opening::Header;
        if (!split(event.raw))
            return Opening::Unfinished;
        if (!read(event))
            return Opening::Loose;
        return lacksTime(event) ? Opening::Doubtful : Opening::Record;
    }

    Sequel sequel(std::string_view line) override
    {
        // A stray quote must not swallow the rows after it.
        if (isDatedRow(line))
            return Sequel::Unrelated;
        return endsInQuotes(line, m_table.delimiter, true) ? Sequel::Middle : Sequel::Last;
    }

    bool surelyStarts(std::string_view previous, std::string_view line) override
    {
        const char delimiter = m_table.delimiter;
        const bool isAfterRow =
            !endsInQuotes(previous, delimiter, true) && !endsInQuotes(previous, delimiter, false);
        return isDatedRow(line)
               || (isAfterRow && split(line) && m_cells.size() == m_table.names.size());
    }

    bool takesTraces() const override { return false; }

    Result<bool> complete(Event &event) override
    {
        const bool isClosed = split(event.raw);
        return read(event) && isClosed && !lacksTime(event);
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        split(raw);
        if (!fitCells(raw))
            return;
        m_table.fill(m_cells, m_record);
        m_interpreter.appendOthers(m_record, fields);
    }

private:
    bool split(std::string_view row)
    {
        return splitCells(row, m_table.delimiter, m_cells, m_context.arena);
    }

    bool isHeader(std::string_view line) const
    {
        const auto isFiller = [this](char c) {
            return c == m_table.delimiter || c == '"' || isBlank(c);
        };
        return (m_table.hasDirectives && line.starts_with('#')) || consistsOf(line, isFiller)
               || std::ranges::find(m_table.headerLines, line) != m_table.headerLines.end();
    }

    /// As a row of totals or units does: `Total,,,15`
    bool lacksTime(const Event &event) const
    {
        return m_table.timeColumn && event.time.isNull() && !hasDate();
    }

    bool hasDate() const
    {
        return m_table.timeColumn && *m_table.timeColumn < m_cells.size()
               && scanTime(m_cells[*m_table.timeColumn]);
    }

    bool isDatedRow(std::string_view line)
    {
        return split(line) && m_cells.size() == m_table.names.size() && hasDate();
    }

    /// Whether the cells are a row. One may leave out its last cells, or have delimiters in its
    /// last.
    bool fitCells(std::string_view row)
    {
        const std::size_t width = m_table.names.size();
        while (m_cells.size() > width && m_cells.back().empty())
            m_cells.pop_back();
        if (m_cells.size() == width)
            return true;
        if (m_table.hasDirectives || (m_table.timeColumn ? !hasDate() : m_cells.size() == 1))
            return false;
        if (m_cells.size() > width) {
            for (std::size_t i = 1; i < width; ++i)
                takeUntil(row = m_table.delimiter == ' ' ? withoutIndent(row) : row,
                          m_table.delimiter);
            m_cells[width - 1] = trimmed(row);
        }
        return true;
    }

    bool read(Event &event)
    {
        if (!fitCells(event.raw)) {
            readBrokenRecord(event, m_context.times);
            return false;
        }
        m_table.fill(m_cells, m_record);
        m_interpreter.read(m_record, event);
        return true;
    }

    ReaderContext &m_context;
    const Table &m_table;
    Interpreter m_interpreter;
    std::vector<std::string_view> m_cells;
    Record m_record;
};

/// Whether `line` is a row, or opens or closes a cell of several lines.
bool mayBeOfTable(std::string_view line, const Table &table)
{
    TextArena arena;
    std::vector<std::string_view> cells;
    if (table.hasDirectives && line.starts_with('#'))
        return line.starts_with("#Fields") || line.starts_with("#fields");
    if (!splitCells(line, table.delimiter, cells, arena) || std::ranges::count(line, '"') % 2 == 1)
        return true;
    if (!table.timeColumn)
        return cells.size() == table.names.size();
    // Rows may leave out empty cells at their end, or have delimiters in their last.
    const std::size_t column = *table.timeColumn;
    if (column >= cells.size() || cells.size() == 1
        || (table.delimiter == ' ' && cells.size() != table.names.size()))
        return false;
    const auto time = scanTime(cells[column]);
    // In `10:00:00,120 INFO up`, the comma is part of the time.
    const std::string_view next = column + 1 < cells.size() ? cells[column + 1] : "";
    const bool hasFraction =
        next.size() > 3 && endOfRun(next, 0, isAsciiDigit) == 3 && next[3] == ' ';
    return time && time->tail.end == cells[column].size() && time->spelling == table.timeSpelling
           && !hasFraction;
}

QString describe(const Table &table)
{
    if (table.hasDirectives)
        return Tr::tr("W3C extended log");
    if (table.delimiter == ' ')
        return Tr::tr("Table separated by blanks");
    return table.delimiter == '\t' ? Tr::tr("TSV") : Tr::tr("CSV");
}

} // namespace

Fit fitTable(const Sample &sample)
{
    std::optional<Table> table = inferTable(sample.lines, sample.evidence);
    if (!table)
        return {0, "no row of names, and no rows of one width with a time"};
    const char delimiter = table->delimiter;
    Fit fit{sample.lines.share([&](std::string_view line) { return isOneOf(delimiter, line); }),
            QString("%1 columns between '%2', under %3 lines of heading")
                .arg(table->names.size())
                .arg(delimiter)
                .arg(table->headerLines.size())};
    const QString description = describe(*table);
    const auto shared = std::make_shared<const Table>(*table);
    fit.layout = makeLayout<TableReader>(description, LooseLines::AreMalformed, std::move(*table));
    fit.layout->guests = Guests::InMessages;
    fit.layout->ownsLine = [shared](std::string_view line) { return mayBeOfTable(line, *shared); };
    if (shared->hasDirectives)
        fit.layout->findRedefinition = [shared](std::string_view bytes) {
            return shared->findOtherFields(bytes);
        };
    return fit;
}

} // namespace thresher::parsing
