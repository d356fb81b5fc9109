#include "input/backgroundfeed.h"

#include "core/guarded.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace thresher {

namespace {

constexpr std::size_t BlockSize = std::size_t{256} << 10;

class BackgroundFeed final : public Feed {
public:
    explicit BackgroundFeed(FeedFactory create)
        : m_thread([this, create = std::move(create)](const std::stop_token &stop) {
            const auto goesOn = [&stop](const Progress::State &) { return !stop.stop_requested(); };
            Result<> outcome = guarded([&] { return produce(*create(Progress(goesOn)), stop); });
            const std::scoped_lock lock(m_mutex);
            m_outcome = std::move(outcome);
            m_changed.notify_all();
        })
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, PipePatience, [this] { return !m_ready.empty() || m_outcome; });
        if (m_ready.empty() && m_outcome) {
            m_isOpen = false;
            return m_outcome->map([] { return std::size_t{0}; });
        }
        const std::size_t count = m_ready.copy(into.data(), into.size());
        m_ready.erase(0, count);
        m_changed.notify_all();
        return count;
    }

    bool isOpenPipe() const override { return m_isOpen; }

private:
    Result<> produce(Feed &feed, const std::stop_token &stop)
    {
        std::string block(BlockSize, '\0');
        while (!stop.stop_requested()) {
            ASSIGN_OR_RETURN(const std::size_t count, feed.read(block));
            if (count == 0)
                break;
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, stop, [this] { return m_ready.size() < BlockSize; });
            m_ready.append(block, 0, count);
            m_changed.notify_all();
        }
        return {};
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::string m_ready;
    std::optional<Result<>> m_outcome;
    std::atomic<bool> m_isOpen = true;
    std::jthread m_thread; ///< Last, so that it stops before the rest goes.
};

} // namespace

std::unique_ptr<Feed> backgroundFeed(FeedFactory create)
{
    return std::make_unique<BackgroundFeed>(std::move(create));
}

} // namespace thresher
