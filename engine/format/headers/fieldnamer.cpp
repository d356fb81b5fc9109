#include "format/headers/fieldnamer.h"

#include "format/headers/headeritems.h"

namespace thresher::parsing {

std::string FieldNamer::nameFor(const Column &values)
{
    const Column bare =
        values.map([](std::string_view value) { return valueOfItem(trimmed(value)); });
    const auto areMostly = [&](ItemKind kind) {
        return bare.share([&](std::string_view value) { return kindOfItem(value) == kind; }) > Half;
    };
    // [pid 35] [client 10.0.0.1]
    for (const std::string_view label : {"pid", "client", "thread"}) {
        if (bare.share(
                [&](std::string_view value) { return firstWord(value) == label && value != label; })
            > Half)
            return claim(label);
    }
    // [   12.233441]
    const auto isSeconds = [](std::string_view value) {
        return std::ranges::count(value, '.') == 1
               && consistsOf(value, [](char c) { return isAsciiDigit(c) || c == '.'; });
    };
    if (bare.share(isSeconds) > Half
        && values.share([](std::string_view value) { return value.starts_with('['); }) > Half)
        return claim("uptime");
    if (areMostly(ItemKind::Number))
        return claim(m_taken.contains("pid") ? "thread" : "pid");
    if (areMostly(ItemKind::Address))
        return claim("client");
    if (areMostly(ItemKind::SourceLine))
        return claim("caller");
    if (areMostly(ItemKind::DottedName) && !m_taken.contains("logger"))
        return claim("logger");
    const bool isBracketed =
        values.share([](std::string_view value) { return value.starts_with('['); }) > Half;
    return claim(isBracketed && !m_taken.contains("thread") ? "thread" : "component");
}

std::string FieldNamer::claim(std::string_view name)
{
    std::string unique(name);
    for (int number = 2; !m_taken.insert(unique).second; ++number)
        unique = std::string(name) + std::to_string(number);
    return unique;
}

} // namespace thresher::parsing
