#include "logsamples.h"

#include "log/scanner.h"
#include "support/checks.h"

#include <random>
#include <sstream>

namespace thresher::test {

std::string madeUpLog(int events, unsigned seed)
{
    constexpr std::array levels = {"INFO", "INFO", "DEBUG", "WARN", "ERROR"};
    constexpr std::array openings = {"served", "the cache missed", "retrying upload of", "dropped"};
    constexpr std::array endings = {
        "",           " twice",   " for now",
        " in Zürich", " again\r", ":\njava.io.IOException: reset\n\tat a.B.c(B.java:1)",
        "\n"};
    std::mt19937 random(seed);
    std::string text;
    std::int64_t second = 1'772'366'400;
    for (int event = 0; event < events; ++event) {
        second += static_cast<int>(random() % 4) - 1;
        text += Timestamp::fromClock(second * 1'000'000).toIso() + ' ';
        text += levels[random() % levels.size()] + std::string(" ");
        text += openings[random() % openings.size()];
        text += " item " + std::to_string(random() % 1000);
        text += endings[random() % endings.size()] + std::string("\n");
    }
    return text;
}

std::string changingLog()
{
    std::string log = madeUpLog(6000, 1);
    const auto add = [&](const std::string &lines) {
        for (const std::size_t end = log.size() + 2 * FormatSampleSize; log.size() < end;)
            log += lines;
    };
    add(R"({"group":"shop","records":[{"time":"2026-03-02T10:00:00Z","msg":"cart saved"},)"
        R"({"time":"2026-03-02T10:00:01Z","level":"error","msg":"cart was lost"}]})"
        "\n");
    log += "time,level,message,till\n";
    add("2026-03-03 10:00:00,WARN,\"the paper is low,\nand the ink too\",7\n");
    add("cart-1  | 2026-03-04 10:00:00 ERROR the request failed\nmail-1  | the queue was scanned\n"
        "cart-1  | \tat a.B.c(B.java:1)\ncart-1  | 2026-03-04 10:00:01 INFO the cart was saved\n");
    return log;
}

std::string describe(const Census &census)
{
    std::ostringstream text;
    text << census.events << " and " << census.withoutField << '\n';
    for (const Shape &shape : census.shapes) {
        const Tally &tally = shape.tally;
        text << shape.text << '|' << shape.by << '|' << tally.count << '|' << levelName(tally.level)
             << '|' << tally.firstSeen.toIso() << '|' << tally.lastSeen.toIso() << '|'
             << indexOf(tally.firstSource) << ':' << tally.firstLine << '|' << tally.sample << '\n';
    }
    return text.str();
}

std::string describe(const Log &log)
{
    std::vector<std::size_t> placeOfShape(log.census->idLimit);
    for (std::size_t place = 0; place < log.census->shapes.size(); ++place)
        placeOfShape[indexOf(log.census->shapes[place].id)] = place;

    std::ostringstream text;
    text << describe(*log.census);
    for (EventNumber event = 0; event < log.events.size(); ++event) {
        const EventRecord record = log.events.record(event);
        text << indexOf(record.source) << ':' << record.line << ' ' << record.offset << '+'
             << record.size << ' ' << record.time.bits() << ' ' << levelName(record.level) << ' '
             << placeOfShape[indexOf(record.shape)] << '\n';
    }
    return text.str();
}

LogPointer scanTexts(const std::vector<std::string> &texts, const ScanSettings &settings)
{
    std::vector<Input> inputs;
    inputs.reserve(texts.size());
    for (const std::string &text : texts)
        inputs.push_back(inputFromMemory(QStringLiteral("%1.log").arg(inputs.size()), text));
    return must(Scanner(inputs, settings).scan());
}

} // namespace thresher::test
