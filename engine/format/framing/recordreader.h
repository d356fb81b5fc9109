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
    std::uint64_t block = 0; ///< Counts the blocks.
    /// Whether most events of this block are likely to be asked for their fields.
    bool expectsFieldCalls = false;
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
    bool isLogged = false; ///< The prefix is a header with a level, which the logger itself wrote.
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

    /// What `line` says behind its prefix, if every line of a trace could get that prefix.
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

/// Where a layout can have headers and records that are not its own.
enum class Guests { None, InMessages, Anywhere };

/// Where the second record in a line starts, or NotFound.
using RecordFinder = std::function<std::size_t(std::string_view line)>;

class BlockParser;
struct Framing;

/// An inferred format, apart from its times and line ends.
struct Layout {
    QString description;
    LooseLines looseLines = LooseLines::AreEvents;
    std::function<std::unique_ptr<RecordReader>(ReaderContext &)> createReader;
    Guests guests = Guests::Anywhere;
    /// How many lines a record takes merely because they are loose. After those it takes only
    /// indented lines and traces, so a log that stops writing headers does not become one event.
    std::size_t claimedLines = 500;
    bool hasSyslogEscapes = false; ///< Messages can have `#012` for a control character.
    bool canBeSkimmed = false; ///< Its own reader never joins the parts of a word.

    // The rest may be left empty.

    RecordFinder findNextRecord;
    /// Whether a line, which is not yet cleaned, shows that the layout still holds.
    std::function<bool(std::string_view line)> ownsLine;
    /// Where a line in `bytes` announces another layout, or NotFound.
    std::function<std::size_t(std::string_view bytes)> findRedefinition;
    /// For a layout whose events are not simply runs of lines.
    std::function<std::unique_ptr<BlockParser>(std::shared_ptr<const Framing>)> createParser;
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

/// Extends the message, which must be a tail of the first line or a text of its own, by the lines
/// after the first: all of them, or of a trace only those that name the cause.
void extendMessage(Event &event, TextArena &arena);

/// As extendMessage() behind a text header, whose level may be on the second line.
void extendHeadedMessage(Event &event, TextArena &arena);

} // namespace thresher::parsing
