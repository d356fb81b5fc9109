#include "format/systems/levelscales.h"

#include "format/text/textview.h"

#include <array>
#include <charconv>

namespace thresher::parsing {

namespace {

/// Fewer records can all be about one disaster.
constexpr std::size_t RecordsToTellScale = 5;

std::optional<int> levelNumberIn(std::string_view value)
{
    int number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    return error == std::errc() && end == value.data() + value.size() ? std::optional(number)
                                                                      : std::nullopt;
}

/// The level whose least number `number` reaches, of those from Debug to Fatal.
Level levelByFloors(int number, const std::array<int, 5> &floors)
{
    const auto reached = std::ranges::count_if(floors, [&](int floor) { return number >= floor; });
    return static_cast<Level>(static_cast<int>(Level::Trace) + reached);
}

/// No program logs mostly emergencies, so small numbers that are common are not syslog's.
LevelScale scaleOfNumbers(const Column &numbers)
{
    const auto share = [&](auto holds) {
        return numbers.share([&](std::string_view value) { return holds(*levelNumberIn(value)); });
    };
    if (share([](int number) { return number >= 5000; }) > Half)
        return LevelScale::Log4j;
    if (share([](int number) { return number >= 700; }) > Half)
        return LevelScale::Java;
    if (numbers.size() < RecordsToTellScale
        || share([](int number) { return number <= 2; }) <= Half)
        return LevelScale::Usual;
    if (share([](int number) { return number % 4 == 0; }) == 1)
        return LevelScale::InFours;
    if (share([](int number) { return number < 0; }) > 0)
        return LevelScale::FromInfo;
    return numbers.commonest() == "2" ? LevelScale::FromTrace : LevelScale::FromDebug;
}

} // namespace

LevelScale inferLevelScale(std::string_view key, const Column &values,
                           const std::function<bool(std::string_view key)> &hasKey)
{
    // {"short_message":"disk is full","level":3}
    if (key == "priority" || contains(key, "severity") || hasKey("shortmessage"))
        return LevelScale::Usual;
    // <Provider Name='Shop'/><EventID>300</EventID><Level>2</Level>
    if (hasKey("provider.name") || hasKey("providername"))
        return LevelScale::Windows;
    // {"reqId":"a4","level":3,"app":"files","message":"cannot write"}
    if (hasKey("reqid") && hasKey("app") && hasKey("remoteaddr"))
        return LevelScale::FromDebug;
    // {"levelno":40,"funcName":"save","msg":"cannot write"}
    if (key == "levelno" || hasKey("funcname") || hasKey("pathname"))
        return LevelScale::Python;
    // {"EventId":7,"LogLevel":4,"Category":"Shop.Cart"}
    if (key == "loglevel" && (hasKey("category") || hasKey("eventid")))
        return LevelScale::FromTrace;
    return scaleOfNumbers(
        values.where([](std::string_view value) { return levelNumberIn(value).has_value(); }));
}

Level levelOnScale(std::string_view value, LevelScale scale)
{
    const std::optional<int> number =
        scale == LevelScale::Usual ? std::nullopt : levelNumberIn(value);
    if (!number)
        return levelOfValue(value);
    switch (scale) {
    case LevelScale::Windows:
        // It counts down, and 0 is what an event has when it is always logged.
        return *number <= 0 ? Level::Info : levelByFloors(-*number, {-5, -4, -3, -2, -1});
    case LevelScale::Python:
        return levelByFloors(*number, {10, 20, 30, 40, 50});
    case LevelScale::FromTrace:
        return levelByFloors(*number, {1, 2, 3, 4, 5});
    case LevelScale::FromDebug:
        return levelByFloors(*number, {0, 1, 2, 3, 4});
    case LevelScale::FromInfo:
        return levelByFloors(*number, {-1, 0, 1, 2, 3});
    case LevelScale::InFours:
        return levelByFloors(*number, {-4, 0, 4, 8, 12});
    case LevelScale::Java:
        return levelByFloors(*number, {500, 700, 900, 1000, 1100});
    default:
        return levelByFloors(*number, {10'000, 20'000, 30'000, 40'000, 50'000});
    }
}

} // namespace thresher::parsing
