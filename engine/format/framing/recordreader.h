#pragma once

#include "core/result.h"
#include "format/event.h"
#include "format/text/textarena.h"
#include "format/times/timereader.h"

#include <functional>
#include <optional>

namespace thresher::parsing {

/// What a parser lends to its reader.
struct ReaderContext {
    TimeReader times;
    TextArena arena; ///< Cleared before each block.
};

/// What a line is, when no record before it is unfinished.
enum class Opening {
    Record, ///< It starts an event.
    Unfinished, ///< It starts an event that needs more lines.
    Doubtful, ///< It is an event by itself, which only complete() can judge.
    Loose, ///< It lacks the format's marks: it joins the event before it, or is plain text.
    Header, ///< It is no event.
};

/// What a line is to the unfinished record before it.
enum class Sequel { Unrelated, Middle, Last };

/// A line of a program's output, without the prefix that syslog or a container runtime gave it.
struct Output {
    std::string_view text; ///< With its indent. It can be blank.
    std::string writer; ///< What tells the program or stream from the others in the log.
};

/// Knows one format's records, while FramedParser walks the lines. Lines are never blank, and are
/// followed by ParsePadding readable bytes. No answer may depend on an earlier call.
class RecordReader {
public:
    virtual ~RecordReader() = default;

    /// Reads `event.raw`, one line, as a whole event. The message starts out as that line.
    virtual Opening open(Event &event) = 0;

    virtual Sequel sequel(std::string_view /*line*/) { return Sequel::Unrelated; }

    /// Whether a loose line joins an event that has not claimed all loose lines after it.
    virtual bool joins(std::string_view previous, std::string_view line);

    /// Whether `line` starts an event whatever came before `previous`. False is always safe.
    virtual bool surelyStarts(std::string_view previous, std::string_view line);

    /// What `line` passes on, if its prefix is one that every line of a trace would get.
    virtual std::optional<Output> relayed(std::string_view /*line*/) { return {}; }

    /// Whether complete() can read a record with the lines of a trace after it.
    virtual bool takesTraces() const { return true; }

    /// Reads an event again that was unfinished or doubtful, or has grown. Returns whether it is
    /// well formed.
    [[nodiscard]] virtual Result<bool> complete(Event &event) = 0;

    virtual void appendFields(std::string_view raw, std::vector<Field> &fields) = 0;
};

/// What loose lines are in a format.
enum class LooseLines {
    Continue, ///< The rest of the record before them.
    AreEvents,
    AreMalformed,
};

/// An inferred format, apart from its times and line ends.
struct Layout {
    QString description;
    LooseLines looseLines = LooseLines::AreEvents;
    std::function<std::unique_ptr<RecordReader>(ReaderContext &)> createReader;
};

/// A layout whose readers are made as `Reader(context, *shared)`.
template <typename Reader, typename Shared>
Layout makeLayout(QString description, LooseLines looseLines, Shared shared)
{
    return {std::move(description), looseLines,
            [kept = std::make_shared<const Shared>(std::move(shared))](ReaderContext &context) {
                return std::make_unique<Reader>(context, *kept);
            }};
}

/// Takes the time and level that a line outside any layout starts with, if it does.
/// Returns whether it had a time, even one that no calendar has.
bool readPlainLine(Event &event, TimeReader &times);

/// Extends the message, which must be a tail of the first line or a text of its own, by the lines
/// after the first: all of them, or of a trace only those that name the cause.
void extendMessage(Event &event, TextArena &arena);

} // namespace thresher::parsing
