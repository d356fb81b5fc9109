#include "format/systems/containers.h"

#include "format/framing/lines.h"
#include "format/text/levels.h"
#include "format/times/writtentime.h"

namespace thresher::parsing {

namespace {

constexpr std::string_view PodMark = "pod/";

bool isStreamName(std::string_view name)
{
    const auto belongs = [](char c) { return isAsciiWordCharacter(c) || isOneOf(c, ".-/:"); };
    return consistsOf(name, belongs) && isAsciiLetter(name.front()) && !matchLevel(name)
           && !matchLevel(name, LevelSpelling::Letter);
}

/// With `--timestamps`, the runtime's time follows the name: `2026-03-01T10:00:00.100000000Z`
Wrapped behindName(std::string_view stream, std::string_view text)
{
    constexpr std::size_t timeLength = 30;
    Wrapped wrapped{stream};
    if (charAt(text, 10) == 'T' && charAt(text, timeLength - 1) == 'Z'
        && firstWord(text).size() == timeLength)
        wrapped.time = takeUntil(text, ' ');
    wrapped.text = text;
    return wrapped;
}

std::optional<Wrapped> unwrapCompose(std::string_view line)
{
    const std::string_view name = takeWord(line);
    if (takeUntil(line, ' ') != "|" || !isStreamName(name))
        return {};
    return behindName(name, line);
}

std::optional<Wrapped> unwrapBracketed(std::string_view line, Wrapper wrapper)
{
    const std::string_view group = takeUntil(line, ' ');
    if (!group.starts_with('[') || !group.ends_with(']'))
        return {};
    const std::string_view name = group.substr(1, group.size() - 2);
    if (name.starts_with(PodMark) != (wrapper == Wrapper::Pod) || !isStreamName(name))
        return {};
    return behindName(name, line);
}

std::optional<Wrapped> unwrapCri(std::string_view line)
{
    Wrapped wrapped;
    wrapped.time = takeUntil(line, ' ');
    wrapped.stream = takeUntil(line, ' ');
    if ((wrapped.stream != "stdout" && wrapped.stream != "stderr")
        || charAt(wrapped.time, 10) != 'T')
        return {};
    // Early runtimes wrote no flag.
    if (const std::string_view flag = firstWord(line); flag == "F" || flag == "P")
        wrapped.isPartial = takeUntil(line, ' ') == "P";
    wrapped.text = line;
    return wrapped;
}

std::optional<Wrapped> unwrapPrefix(std::string_view line, Wrapper wrapper)
{
    if (wrapper == Wrapper::Cri)
        return unwrapCri(line);
    return wrapper == Wrapper::Compose ? unwrapCompose(line) : unwrapBracketed(line, wrapper);
}

} // namespace

std::optional<Wrapped> Unwrapper::unwrap(std::string_view line)
{
    return m_wrapper == Wrapper::Docker ? unwrapDocker(line) : unwrapPrefix(line, m_wrapper);
}

std::optional<Wrapped> Unwrapper::unwrapDocker(std::string_view line)
{
    if (!line.starts_with('{') || !m_flattener.flatten(line, m_record))
        return {};
    Wrapped wrapped;
    for (const Field &field : m_record) {
        if (field.name == "log")
            wrapped.text = field.value;
        else if (field.name == "stream")
            wrapped.stream = field.value;
        else if (field.name == "time")
            wrapped.time = field.value;
        else if (!field.name.starts_with("attrs."))
            return {};
    }
    wrapped.isPartial = !wrapped.text.ends_with('\n');
    while (wrapped.text.ends_with('\n') || wrapped.text.ends_with('\r'))
        wrapped.text.remove_suffix(1);
    while (wrapped.text.starts_with('\n'))
        wrapped.text.remove_prefix(1);
    return wrapped.stream.empty() || !wrapped.text.data() ? std::nullopt : std::optional(wrapped);
}

bool startsWithWrapper(std::string_view line, Wrapper wrapper)
{
    if (wrapper == Wrapper::Docker)
        return line.starts_with('{') && contains(line, "\"stream\":");
    // Compose colours its names.
    std::string clean;
    appendWithoutEscapes(clean, line.substr(0, TimeSearchLength));
    return unwrapPrefix(clean, wrapper).has_value();
}

// Compose pads its names with at least two blanks, and numbers a service's containers.
bool isSurelyOfCompose(std::string_view line, const Wrapped &wrapped)
{
    const std::size_t joint = wrapped.stream.find_last_of("-_");
    const bool isNumbered =
        joint != NotFound && consistsOf(wrapped.stream.substr(joint + 1), isAsciiDigit);
    const bool isPadded = line.substr(wrapped.stream.size()).starts_with("  ");
    return !wrapped.time.empty() || (isNumbered && isPadded)
           || ((isNumbered || isPadded) && !contains(wrapped.text, " | "));
}

std::string serviceOf(std::string_view stream, Wrapper wrapper)
{
    if (wrapper != Wrapper::Pod)
        return std::string(stream.substr(0, stream.find_last_not_of("0123456789") + 1));
    // A pod's name ends in made-up parts.
    return std::string(stream.substr(0, stream.find('-'))).append(stream.substr(stream.rfind('/')));
}

void appendStreamFields(std::string_view stream, Wrapper wrapper, std::vector<Field> &fields)
{
    if (stream.empty())
        return;
    if (wrapper == Wrapper::Pod) {
        stream.remove_prefix(PodMark.size());
        fields.push_back({"pod", takeUntil(stream, '/')});
    }
    const bool isContainer = wrapper == Wrapper::Pod || wrapper == Wrapper::Compose;
    fields.push_back(
        {isContainer ? "container" : (wrapper == Wrapper::Name ? "component" : "stream"), stream});
}

} // namespace thresher::parsing
