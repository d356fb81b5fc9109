#pragma once

#include "export/rowwriter.h"

namespace thresher {

/// What the writers of all formats share: lines are gathered, and reach the sink in large pieces.
class LineWriter : public RowWriter {
public:
    Result<> finish() override
    {
        Result<> written = m_sink.write(m_lines);
        m_lines.clear();
        return written;
    }

protected:
    explicit LineWriter(ByteSink &sink)
        : m_sink(sink)
    {
    }

    std::string &lines() { return m_lines; }

    Result<> passOnIfFull()
    {
        constexpr std::size_t PieceSize = std::size_t{64} << 10;
        return m_lines.size() < PieceSize ? Result<>() : LineWriter::finish();
    }

private:
    ByteSink &m_sink;
    std::string m_lines;
};

} // namespace thresher
