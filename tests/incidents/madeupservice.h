#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>

namespace thresher::test {

/// Random numbers that are the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    double fraction() { return (static_cast<double>(m_engine() >> 11) + 0.5) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }
    int below(int limit) { return static_cast<int>(fraction() * limit); }
    /// The low numbers are the commonest.
    int skewedBelow(int limit) { return below(1 + below(limit)); }
    double logNormal(double median, double spread);

private:
    std::mt19937_64 m_engine;
};

/// A request to a shop with twelve pods on four nodes. A pod's node is its number modulo 4.
struct Request {
    double minute = 0; ///< From 12:00.
    int pod = 0;
    std::string route;
    int tenant = 0;
    int bitrate = 0;
    int bytes = 0;
    double took = 0;
    bool hasFailed = false;
    bool isLogged = true;
    std::string moreFields; ///< Such as `,"error":"timeout"`.
    std::string lineBefore; ///< The message of an info event that comes first.

    int node() const { return pod % 4; }
    bool isBetween(double from, double until) const { return minute >= from && minute < until; }
};

/// The JSON log of that shop. One request in 100 fails and one is slow, for no reason.
struct MadeUpService {
    std::uint64_t seed = 1;
    int requests = 8000;
    double minutes = 120;
    bool hasTimes = true;
    /// A noisy start-up, a swell of the traffic that slows it, and jobs that run on a schedule with
    /// bursts of warnings or errors. Their sizes are drawn from the seed.
    bool hasHabits = false;
    /// May change each request.
    std::function<void(Request &, Dice &)> fault;

    std::string log() const;
};

} // namespace thresher::test
