#include "core/tr.h"
#include "format/framing/linekind.h"
#include "format/framing/streamparser.h"
#include "format/registry.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// Docker cuts a line only at 16 KiB, so a much shorter one without its end is whole.
constexpr std::size_t ShortestPart = 8192;

/// How many programs get a layout inferred. The lines of any others are read one by one.
constexpr std::size_t MaxServices = 64;

/// What a sample's lines show of one wrapper.
struct Unwrapping {
    Wrapper wrapper = Wrapper::Cri;
    std::size_t count = 0; ///< Of lines that surely have it.
    std::size_t withTime = 0;
    std::size_t shortParts = 0;
};

Unwrapping tryWrapper(Wrapper wrapper, const Column &lines)
{
    TextArena arena;
    Unwrapper unwrapper(wrapper, arena);
    Unwrapping result{wrapper};
    bool hasRecords = false;
    for (const std::string_view line : lines) {
        const std::optional<Wrapped> wrapped = unwrapper.unwrap(line);
        if (!wrapped || (wrapper == Wrapper::Compose && !isSurelyOfCompose(line, *wrapped)))
            continue;
        ++result.count;
        result.withTime += wrapped->time.empty() ? 0 : 1;
        result.shortParts += wrapped->isPartial && line.size() < ShortestPart ? 1 : 0;
        if (wrapper == Wrapper::Name) {
            const LineKind kind = kindOfLine(wrapped->text);
            hasRecords |=
                kind == LineKind::Json || kind == LineKind::Pairs || isTraceLine(wrapped->text);
        }
    }
    // `[main] 2026-03-01 10:00:00 INFO up` has a thread in its header. A name in brackets is a
    // stream's only if it also stands before what a logger would not put behind a header.
    if (wrapper == Wrapper::Name
        && (!hasRecords || shareOf(result.count, lines.size()) < NearlyAll))
        result.count = 0;
    return result;
}

Layout layoutOfStream(const Column &texts, TimeReader &times)
{
    Layout layout = chooseLayout(texts, times, InputFormat::Auto, Scope::Stream);
    // The wrapper has made a record of each line, so none is the rest of another for lack of a
    // time.
    layout.looseLines = LooseLines::AreEvents;
    return layout;
}

void inferServices(StreamLayouts &layouts, const Sample &sample)
{
    std::string bytes;
    for (const std::string_view line : sample.lines)
        bytes.append(line).push_back('\n');
    TextArena arena;
    StreamSorter sorter(layouts.streams, '\n');
    std::map<std::string, std::string> texts;
    for (const StreamSorter::Run &run : sorter.sort(arena.store(bytes))) {
        if (run.stream.empty())
            continue;
        const std::string service = serviceOf(run.stream, layouts.streams.wrapper);
        if (texts.size() == MaxServices && !texts.contains(service))
            continue;
        for (const Line &line : run.lines)
            texts[service].append(line.text).push_back('\n');
    }
    for (const auto &[service, text] : texts) {
        Column lines;
        for (std::string_view rest = arena.store(text); !rest.empty();) {
            if (const std::string_view line = takeUntil(rest, '\n'); !isBlankLine(line))
                lines.add(line);
        }
        layouts.ofService.emplace(service, layoutOfStream(lines, sample.times));
    }
    layouts.ofOthers = layoutOfStream({}, sample.times);
}

QString describe(const StreamLayouts &layouts)
{
    std::set<QString> inner;
    for (const auto &[service, layout] : layouts.ofService)
        inner.insert(layout.description);
    return inner.size() == 1 ? Tr::tr("%1 in a container log").arg(*inner.begin())
                             : Tr::tr("Several layouts in a container log");
}

} // namespace

Fit fitStreams(const Sample &sample)
{
    const Column examined = sample.lines.thinned(ExaminedLines);
    Unwrapping best;
    for (const Wrapper wrapper :
         {Wrapper::Docker, Wrapper::Cri, Wrapper::Compose, Wrapper::Pod, Wrapper::Name}) {
        if (const Unwrapping tried = tryWrapper(wrapper, examined); tried.count > best.count)
            best = tried;
    }
    Fit fit{shareOf(best.count, examined.size()),
            QString("%1 of %2 lines have a stream's prefix").arg(best.count).arg(examined.size())};
    if (fit.share < Half)
        return fit;

    const auto layouts = std::make_shared<StreamLayouts>();
    layouts->streams = {best.wrapper,
                        best.wrapper != Wrapper::Docker || best.shortParts < best.count};
    layouts->hasTimes = best.withTime == best.count;
    inferServices(*layouts, sample);
    fit.layout =
        Layout{.description = describe(*layouts),
               .ownsLine = [wrapper = best.wrapper](
                               std::string_view line) { return startsWithWrapper(line, wrapper); },
               .createParser =
                   [layouts](std::shared_ptr<const Framing> framing) {
                       return std::make_unique<StreamParser>(std::move(framing), layouts);
                   }};
    return fit;
}

} // namespace thresher::parsing
