#include "clickhouse/stream/eventstream.h"

#include "clickhouse/stream/sourcereader.h"
#include "core/tr.h"

#include <QDeadlineTimer>

#include <queue>

namespace thresher::clickhouse {

namespace {

/// Of more files than this, each gives up its memory between showing its first time and its turn.
constexpr std::size_t FewFiles = 8;

class MergedStream final : public EventStream {
public:
    MergedStream(std::vector<Input> inputs, Reading &reading)
        : m_reading(reading)
        , m_nextFlush(reading.settings().patience)
    {
        for (Input &input : inputs) {
            const bool isFile = input.bytes->canReadAgain();
            m_hasPipe |= !isFile;
            m_due.push_back(inputs.size() - 1 - m_sources.size());
            m_sources.push_back({std::move(input), isFile && inputs.size() > FewFiles});
        }
    }

    Result<Step> next() override
    {
        // The time that a flush takes does not count, or a slow server would get single events.
        if (std::exchange(m_hasFlushed, false)) {
            m_nextFlush.setRemainingTime(m_reading.settings().patience);
        } else if (m_hasPipe && m_nextFlush.hasExpired()) {
            m_hasFlushed = true;
            return Step::Flush;
        }
        while (!m_due.empty()) {
            ASSIGN_OR_RETURN(const bool hasAdvanced, advance(m_due.back()));
            if (!hasAdvanced)
                return Step::Busy;
            m_due.pop_back();
        }
        if (m_waiting.empty())
            return Step::End;
        m_current = m_waiting.top().second;
        m_waiting.pop();
        m_due.push_back(m_current);
        const MergedSource &source = m_sources[m_current];
        if (m_isStopped && source.input.bytes->canReadAgain())
            return Step::End;
        return source.reader ? Step::Event : Step::Busy;
    }

    const SourceReader &reader() const override { return *m_sources[m_current].reader; }
    void stop() override { m_isStopped = true; }

private:
    struct MergedSource {
        Input input;
        bool waitsClosed = false;
        std::unique_ptr<SourceReader> reader;
        TimeRank rank;
    };

    using Turn = std::pair<Timestamp, std::size_t>;

    /// Returns true once the source has ended, or its next event waits for its turn.
    Result<bool> advance(std::size_t index)
    {
        MergedSource &source = m_sources[index];
        if (!source.reader)
            source.reader = std::make_unique<SourceReader>(source.input, m_reading);
        if (m_isStopped && !source.input.bytes->canReadAgain())
            source.reader->cutter().breakOff();
        ASSIGN_OR_RETURN(const SourceReader::State state, source.reader->next());
        const QString &name = source.input.name;
        switch (state) {
        case SourceReader::State::Busy:
        case SourceReader::State::Later:
            return false;
        case SourceReader::State::Rewritten:
            return failure(Tr::tr("%1 was cut or rewritten while it was being loaded.").arg(name));
        case SourceReader::State::Ended:
            source.reader->tellNotices();
            if (source.reader->cutter().hasLeftBytes()) {
                Notice notice(Tr::tr("The last event was not whole yet, and is not loaded."));
                notice.source = name;
                m_reading.tell(notice);
            }
            close(source);
            return true;
        case SourceReader::State::Event:
            m_waiting.emplace(source.rank.add(source.reader->event().time()), index);
            if (std::exchange(source.waitsClosed, false))
                close(source);
            return true;
        }
        Q_UNREACHABLE();
    }

    static void close(MergedSource &source)
    {
        source.reader.reset();
        source.rank = {};
        // A look at the start of packed bytes frees their decompressor.
        if (source.input.bytes->canReadAgain())
            bytesAt(*source.input.bytes, 0, 1);
    }

    Reading &m_reading;
    std::vector<MergedSource> m_sources;
    std::vector<std::size_t> m_due; ///< Those whose next event is not known.
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> m_waiting;
    std::size_t m_current = 0;
    QDeadlineTimer m_nextFlush;
    bool m_hasPipe = false;
    bool m_hasFlushed = false;
    bool m_isStopped = false;
};

} // namespace

std::unique_ptr<EventStream> mergedStream(std::vector<Input> inputs, Reading &reading)
{
    return std::make_unique<MergedStream>(std::move(inputs), reading);
}

} // namespace thresher::clickhouse
