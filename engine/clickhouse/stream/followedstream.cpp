#include "clickhouse/stream/eventstream.h"

#include "clickhouse/stream/followedfiles.h"
#include "input/sequentialsource.h"

#include <QDeadlineTimer>
#include <QThread>

namespace thresher::clickhouse {

namespace {

/// A program may write to its rotated file until it is told to open the new one. That file is
/// closed once it has been silent for so many times the patience.
constexpr int LastWords = 60;

/// It goes round the files, and takes from each all that it has. A flush ends the round.
class FollowedStream final : public EventStream {
public:
    FollowedStream(const OpenedInputs &opened, const SourcePlaces &places, Reading &reading)
        : m_files(opened, places, reading)
        , m_patience(reading.settings().patience)
    {
        for (FollowedFile &file : m_files.all())
            m_resent.push_back(std::exchange(file.place.inDoubt, 0));
        if (std::ranges::count(m_resent, 0U) == std::ssize(m_resent))
            m_resent.clear();
    }

    Result<Step> next() override
    {
        if (m_isStopped) {
            for (const FollowedFile &file : m_files.all()) {
                if (file.reader)
                    file.reader->tellNotices();
            }
            return Step::End;
        }
        if (m_isResting)
            return rest();
        for (; m_turn < m_files.all().size(); ++m_turn) {
            FollowedFile &file = m_files.all()[m_turn];
            if (!file.reader || (!m_resent.empty() && file.place.inDoubt == m_resent[m_turn]))
                continue;
            ASSIGN_OR_RETURN(const std::optional<Step> step, advance(file));
            if (step)
                return *step;
        }
        m_turn = 0;
        m_isResting = std::exchange(m_resent, {}).empty();
        return Step::Flush;
    }

    const SourceReader &reader() const override { return *m_files.all()[m_turn].reader; }
    void stop() override { m_isStopped = true; }

    SourcePlaces places() const override
    {
        SourcePlaces places;
        places.reserve(m_files.all().size());
        for (const FollowedFile &file : m_files.all()) {
            SourcePlace &place = places.emplace_back(file.place);
            place.sent = file.mark();
            if (place.inDoubt == 0)
                place.stored = place.sent;
        }
        return places;
    }

    void commit() override
    {
        for (FollowedFile &file : m_files.all()) {
            file.place.stored = file.place.sent = file.mark();
            file.place.inDoubt = 0;
            file.place.isClosed = !file.reader;
        }
    }

private:
    /// Empty when the file's turn is over.
    Result<std::optional<Step>> advance(FollowedFile &file)
    {
        ASSIGN_OR_RETURN(const SourceReader::State state, file.reader->next());
        BlockCutter &cutter = file.reader->cutter();
        switch (state) {
        case SourceReader::State::Event:
            ++file.place.inDoubt;
            return Step::Event;
        case SourceReader::State::Busy:
            return Step::Busy;
        case SourceReader::State::Rewritten:
            if (!m_resent.empty())
                return std::nullopt;
            m_files.noteCut(file);
            return Step::Busy;
        case SourceReader::State::Later:
            if (!m_resent.empty() && std::exchange(m_hurried, m_turn) != m_turn) {
                cutter.hurry();
                return Step::Busy;
            }
            if (m_hasLooked && file.path.isEmpty() && cutter.silence() > LastWords * m_patience)
                cutter.finish();
            return std::nullopt;
        case SourceReader::State::Ended:
            FollowedFiles::close(file);
            return std::nullopt;
        }
        Q_UNREACHABLE();
    }

    Step rest()
    {
        if (!m_nextRound)
            m_nextRound.emplace(m_patience);
        if (!m_nextRound->hasExpired()) {
            QThread::msleep(std::min(PipePatience.count(), m_patience.count()));
            return Step::Busy;
        }
        m_files.lookAround();
        m_hasLooked = true;
        m_nextRound.reset();
        m_isResting = false;
        return Step::Busy;
    }

    FollowedFiles m_files;
    std::chrono::milliseconds m_patience;
    std::vector<std::uint64_t> m_resent; ///< For each file, while the batch in doubt is given.
    std::optional<std::size_t> m_hurried;
    std::size_t m_turn = 0;
    std::optional<QDeadlineTimer> m_nextRound;
    bool m_isResting = false;
    bool m_hasLooked = false;
    bool m_isStopped = false;
};

} // namespace

std::unique_ptr<EventStream> followedStream(const OpenedInputs &opened, const SourcePlaces &places,
                                            Reading &reading)
{
    return std::make_unique<FollowedStream>(opened, places, reading);
}

} // namespace thresher::clickhouse
