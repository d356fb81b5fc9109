#include "madeupservice.h"

#include "core/timestamp.h"

#include <cmath>
#include <numbers>

namespace thresher::test {

namespace {

constexpr std::int64_t Noon = 1'772'366'400'000'000; // 2026-03-01T12:00:00Z

class LogWriter {
public:
    explicit LogWriter(const MadeUpService &service)
        : m_service(service)
        , m_dice(service.seed)
    {
        if (!service.hasHabits)
            return;
        m_swell = 0.7 * m_dice.fraction();
        for (const char *level : {"info", "warn", "error"}) {
            const double periods[] = {2, 5, 10, 15, 30, 60};
            const double period = periods[m_dice.below(6)] * service.minutes / 120;
            m_jobs.push_back({level, period, period * m_dice.fraction(), 5 + m_dice.below(40)});
        }
    }

    std::string write() &&
    {
        const double phase = 2 * std::numbers::pi * m_dice.fraction();
        while (m_minute < m_service.minutes) {
            const double load =
                1 + m_swell * std::sin(phase + 2 * std::numbers::pi * m_minute / m_service.minutes);
            m_minute -= std::log(m_dice.fraction()) * m_service.minutes / m_service.requests / load;
            runJobs();
            serve(load);
        }
        return std::move(m_text);
    }

private:
    struct Job {
        std::string level;
        double period;
        double due;
        int lines;
    };

    void add(const std::string &level, const std::string &message, const std::string &fields = {})
    {
        const std::int64_t micros = Noon + std::llround(m_minute * 60'000) * 1000;
        m_text +=
            m_service.hasTimes ? R"({"ts":")" + Timestamp::fromUtc(micros).toIso() + "\"," : "{";
        m_text += R"("level":")" + level + R"(","msg":")" + message + '"' + fields + "}\n";
    }

    void runJobs()
    {
        for (Job &job : m_jobs) {
            if (m_minute < job.due)
                continue;
            job.due += job.period;
            for (int line = job.lines + m_dice.below(job.lines / 2); line > 0; --line)
                add(job.level, "sweeper met stale lock " + std::to_string(m_dice.below(1000)));
        }
    }

    Request draw(double load)
    {
        const char *routes[] = {"/cart", "/search", "/item", "/login", "/orders"};
        const int bitrates[] = {500, 1200, 2000, 4000, 8000};
        return {m_minute,
                m_dice.below(12),
                routes[m_dice.skewedBelow(5)],
                1000 + m_dice.skewedBelow(300),
                bitrates[m_dice.below(5)],
                static_cast<int>(m_dice.logNormal(3000, 1)),
                m_dice.chance(0.01) ? 2000 + m_dice.below(5000)
                                    : m_dice.logNormal(40 * std::sqrt(load), 0.6),
                m_dice.chance(0.01)};
    }

    void serve(double load)
    {
        Request request = draw(load);
        if (m_service.hasHabits && m_minute < m_service.minutes / 60) {
            add("warn", "cache is cold, loading shard " + std::to_string(m_dice.below(64)));
            request.took *= 10;
            request.hasFailed = m_dice.chance(0.3);
        }
        if (m_service.fault)
            m_service.fault(request, m_dice);
        if (!request.lineBefore.empty())
            add("info", request.lineBefore);
        if (!request.isLogged)
            return;

        using std::to_string;
        const std::string place = R"(,"pod":"api-)" + to_string(request.pod) + R"(","node":"node-)"
                                  + to_string(request.node()) + '"';
        if (m_dice.chance(0.2))
            add("debug", "cache refreshed", place + R"(,"logger":"cache")");
        add(request.hasFailed ? "error" : "info", "request served",
            place + R"(,"logger":"http","route":")" + request.route + R"(","tenant":)"
                + to_string(request.tenant) + R"(,"bitrate":)" + to_string(request.bitrate)
                + R"(,"bytes":)" + to_string(request.bytes) + R"(,"took_ms":)"
                + to_string(std::lround(request.took)) + R"(,"status":)"
                + (request.hasFailed ? "503" : "200") + R"(,"serial":)" + to_string(++m_serial)
                + R"(,"trace":"t)" + to_string(m_dice.below(INT32_MAX)) + '"' + request.moreFields);
    }

    const MadeUpService &m_service;
    Dice m_dice;
    double m_swell = 0;
    std::vector<Job> m_jobs;
    double m_minute = 0;
    int m_serial = 0;
    std::string m_text;
};

} // namespace

double Dice::logNormal(double median, double spread)
{
    const double radius = std::sqrt(-2 * std::log(fraction()));
    return median * std::exp(spread * radius * std::cos(2 * std::numbers::pi * fraction()));
}

std::string MadeUpService::log() const
{
    return LogWriter(*this).write();
}

} // namespace thresher::test
