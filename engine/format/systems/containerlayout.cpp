#include "core/tr.h"
#include "format/registry.h"
#include "format/structured/interpreter.h"
#include "format/structured/jsonrecord.h"
#include "format/systems/trace.h"

namespace thresher::parsing {

namespace {

/// What a container runtime wrote around a line, or around a part of a long one.
struct Wrapped {
    std::string_view time;
    Field origin; ///< The stream or the container.
    std::string_view text; ///< Padded, and without its line end.
    bool isPartial = false;
};

/// Reads the lines of Docker's json-file driver, of Docker Compose and of Kubernetes' CRI.
class Unwrapper {
public:
    explicit Unwrapper(TextArena &arena)
        : m_flattener(arena)
    {
    }

    std::optional<Wrapped> unwrap(std::string_view line)
    {
        if (line.starts_with('{'))
            return unwrapDocker(line);
        return isAsciiDigit(charAt(line, 0)) ? unwrapCri(line) : unwrapCompose(line);
    }

private:
    /// `web-1  | text`, with the runtime's time before the text if that was asked for.
    static std::optional<Wrapped> unwrapCompose(std::string_view line)
    {
        constexpr std::size_t timeLength = 30;
        Wrapped wrapped{.origin = {"container", takeWord(line)}};
        if (wrapped.origin.value.empty() || takeUntil(line, ' ') != "|")
            return {};
        if (charAt(line, 10) == 'T' && charAt(line, timeLength - 1) == 'Z'
            && firstWord(line).size() == timeLength)
            wrapped.time = takeUntil(line, ' ');
        wrapped.text = line;
        return wrapped;
    }
    static std::optional<Wrapped> unwrapCri(std::string_view line)
    {
        Wrapped wrapped;
        wrapped.time = takeUntil(line, ' ');
        wrapped.origin = {"stream", takeUntil(line, ' ')};
        if ((wrapped.origin.value != "stdout" && wrapped.origin.value != "stderr")
            || charAt(wrapped.time, 10) != 'T')
            return {};
        // Early runtimes wrote no flag.
        if (const std::string_view flag = firstWord(line); flag == "F" || flag == "P")
            wrapped.isPartial = takeUntil(line, ' ') == "P";
        wrapped.text = line;
        return wrapped;
    }

    std::optional<Wrapped> unwrapDocker(std::string_view line)
    {
        if (!m_flattener.flatten(line, m_record))
            return {};
        Wrapped wrapped;
        for (const Field &field : m_record) {
            if (field.name == "log")
                wrapped.text = field.value;
            else if (field.name == "stream")
                wrapped.origin = {"stream", field.value};
            else if (field.name == "time")
                wrapped.time = field.value;
            else if (!field.name.starts_with("attrs."))
                return {};
        }
        wrapped.isPartial = !wrapped.text.ends_with('\n');
        while (wrapped.text.ends_with('\n') || wrapped.text.ends_with('\r'))
            wrapped.text.remove_suffix(1);
        return wrapped.origin.value.empty() || !wrapped.text.data() ? std::nullopt
                                                                    : std::optional(wrapped);
    }

    JsonFlattener m_flattener;
    Record m_record;
};

struct ContainerLayout {
    Layout inner;
    bool marksPartialLines = true; ///< Some exports drop the line ends that tell whole lines.
};

/// Each wrapped line is an event, unless it is a part of a long line or of a trace.
class ContainerReader final : public RecordReader {
public:
    ContainerReader(ReaderContext &context, const ContainerLayout &layout)
        : m_context(context)
        , m_layout(layout)
        , m_unwrapper(context.arena)
        , m_inner(layout.inner.createReader(context))
    {
    }

    Opening open(Event &event) override
    {
        const std::optional<Wrapped> wrapped = unwrap(event.raw);
        if (wrapped && wrapped->isPartial)
            return Opening::Unfinished;
        if (!wrapped || !read(*wrapped, event))
            return Opening::Doubtful;
        return mayContinue(wrapped->text) ? Opening::Loose : Opening::Record;
    }

    Sequel sequel(std::string_view line) override
    {
        const std::optional<Wrapped> wrapped = unwrap(line);
        if (!wrapped)
            return Sequel::Unrelated;
        return wrapped->isPartial ? Sequel::Middle : Sequel::Last;
    }

    bool joins(std::string_view previous, std::string_view line) override
    {
        const std::string_view before = unwrap(previous).value_or(Wrapped()).text;
        const std::string_view text = unwrap(line).value_or(Wrapped()).text;
        return isTraceLine(text) || isExceptionLine(text) || (!text.empty() && isTraceLine(before));
    }

    bool surelyStarts(std::string_view previous, std::string_view line) override
    {
        const std::optional<Wrapped> before = unwrap(previous);
        const std::optional<Wrapped> wrapped = unwrap(line);
        return before && !before->isPartial && wrapped && !mayContinue(wrapped->text);
    }

    std::optional<Output> relayed(std::string_view line) override
    {
        const std::optional<Wrapped> wrapped = unwrap(line);
        if (!wrapped || wrapped->isPartial)
            return {};
        return Output{wrapped->text, std::string(wrapped->origin.value)};
    }

    Result<bool> complete(Event &event) override
    {
        const std::optional<Wrapped> joined = join(event.raw);
        if (!joined) {
            readBrokenRecord(event, m_context.times);
            return false;
        }
        RETURN_IF_ERROR(read(*joined, event));
        return true;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        if (const std::optional<Wrapped> joined = join(raw)) {
            fields.push_back(joined->origin);
            if (!trimmed(firstLine(joined->text)).empty())
                m_inner->appendFields(joined->text, fields);
        }
    }

private:
    static bool mayContinue(std::string_view text)
    {
        return isBlank(charAt(text, 0)) || isTraceLine(text) || isExceptionLine(text);
    }

    std::optional<Wrapped> unwrap(std::string_view line)
    {
        std::optional<Wrapped> wrapped = m_unwrapper.unwrap(line);
        if (wrapped && !m_layout.marksPartialLines)
            wrapped->isPartial = false;
        return wrapped;
    }

    std::optional<Wrapped> join(std::string_view raw)
    {
        std::optional<Wrapped> first = unwrap(firstLine(raw));
        std::string text;
        while (first && !raw.empty()) {
            if (const std::optional<Wrapped> part = unwrap(takeUntil(raw, '\n')))
                text.append(part->text).append(part->isPartial || raw.empty() ? "" : "\n");
        }
        if (first)
            first->text = m_context.arena.store(text);
        return first;
    }

    Result<> read(const Wrapped &wrapped, Event &event)
    {
        Event inner{wrapped.text, firstLine(wrapped.text)};
        const bool isOneLine = inner.message.size() == inner.raw.size();
        if (trimmed(inner.message).empty()) {
            inner.message = trimmed(inner.raw);
        } else if (!isOneLine || m_inner->open(inner) == Opening::Unfinished) {
            RETURN_IF_ERROR(m_inner->complete(inner));
        }
        event.message = inner.message;
        event.level = inner.level;
        event.impliedLevel = inner.impliedLevel;
        event.time = wrapped.time.empty() ? inner.time : m_context.times.readValue(wrapped.time);
        return {};
    }

    ReaderContext &m_context;
    const ContainerLayout &m_layout;
    Unwrapper m_unwrapper;
    std::unique_ptr<RecordReader> m_inner;
};

/// Compose numbers a service's containers, which tells them from the first column of a table.
bool isOfRuntime(const Wrapped &wrapped)
{
    const std::string_view name = wrapped.origin.value;
    const std::size_t joint = name.find_last_of("-_");
    return wrapped.origin.name == "stream" || !wrapped.time.empty()
           || (joint != NotFound && consistsOf(name.substr(joint + 1), isAsciiDigit)
               && !contains(wrapped.text, " | "));
}

} // namespace

Fit fitContainers(const Sample &sample)
{
    // Docker cuts a line only at 16 KiB, so a much shorter one without its end is whole.
    constexpr std::size_t shortestPart = 8192;
    TextArena arena;
    Unwrapper unwrapper(arena);
    const Column examined = sample.lines.thinned(ExaminedLines);
    std::size_t wrappedCount = 0;
    std::size_t partialCount = 0;
    std::string joined;
    for (const std::string_view line : examined) {
        if (const std::optional<Wrapped> wrapped = unwrapper.unwrap(line)) {
            wrappedCount += isOfRuntime(*wrapped) ? 1 : 0;
            partialCount +=
                wrapped->isPartial && line.starts_with('{') && line.size() < shortestPart ? 1 : 0;
            joined.append(wrapped->text).push_back('\n');
        }
    }
    Fit fit{
        shareOf(wrappedCount, examined.size()),
        QString("%1 of %2 lines have a runtime's prefix").arg(wrappedCount).arg(examined.size())};
    if (fit.share < Half)
        return fit;

    Column texts;
    for (std::string_view rest = arena.store(joined); !rest.empty();) {
        if (const std::string_view text = takeUntil(rest, '\n'); !trimmed(text).empty())
            texts.add(text);
    }
    Layout inner = chooseLayout(texts, sample.times, InputFormat::Auto, Scope::Stream);
    const QString description = Tr::tr("%1 in a container log").arg(inner.description);
    fit.layout =
        makeLayout<ContainerReader>(description, LooseLines::AreEvents,
                                    ContainerLayout{std::move(inner), partialCount < wrappedCount});
    return fit;
}

} // namespace thresher::parsing
