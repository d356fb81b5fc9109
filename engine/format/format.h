#pragma once

#include "core/result.h"
#include "format/event.h"
#include "format/formatsettings.h"
#include "format/times/timeguess.h"

#include <QDateTime>
#include <QStringList>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace thresher {

/// How many bytes must be readable after those given to Parser::parse(), for wide loads.
constexpr std::size_t ParsePadding = 64;

/// How much of a stretch's start inferFormat() is given.
constexpr std::size_t FormatSampleSize = std::size_t{256} << 10;

/// What some bytes hold.
struct ParsedBlock {
    /// Something that the user should hear of, and that does not stop the reading.
    struct Oddity {
        std::uint32_t count = 0;
        std::uint32_t firstLine = 0; ///< Counted like Event::line.
    };

    std::vector<Event> events;
    std::uint32_t lineEnds = 0;
    bool isPlainAscii = false; ///< If so, the bytes are known to hold no escape character.
    Oddity undecodable; ///< Events with bytes that are not UTF-8, or with NULs among their text.
    Oddity malformed; ///< Records that break the format, which are kept as text.
    Oddity headers; ///< Non-blank lines that are no events: titles, column names, `#` directives.
};

/// Turns a source's bytes into events. It belongs to one thread.
class Parser {
public:
    virtual ~Parser() = default;

    /// Reads all of `bytes`, which start where the source starts or where an event does, and are
    /// followed by ParsePadding readable bytes. The events do not depend on which of the places
    /// that Format::lastBoundary() gives a source is cut at. An event's own bytes parse to that
    /// event again, as their first or as their Event::part, but a crash then lacks the time that it
    /// took from the event before it. Lines of other streams can lie among those bytes.
    /// The block and its views hold until the next call. A record past a limit is an error.
    [[nodiscard]] virtual Result<const ParsedBlock *> parse(std::string_view bytes) = 0;

    /// The fields of an event from the latest parse(), in the log's order, apart from those that
    /// became its time, level and message. They hold until the next call of either function.
    virtual std::span<const Field> fields(const Event &event) = 0;

    /// The line ends in `bytes`, which are as for parse(), found at a tenth of its cost. Empty if
    /// the events could have words that the bytes lack, as through an escape. See addedWords().
    virtual std::optional<std::uint32_t> skim(std::string_view /*bytes*/) const { return {}; }

    /// As parse(), and sets `times` to what the times in `bytes` tell.
    [[nodiscard]] Result<const ParsedBlock *> parseWithTimes(std::string_view bytes,
                                                             TimeEvidence &times);

    /// Adds the times that are read from now on to `times`, unless that is null.
    virtual void recordTimesInto(TimeEvidence *times) = 0;
};

/// The layout of one stretch of a source: all of it, unless the layout changes for good on the way.
/// It is immutable, and shared between threads.
class Format {
public:
    /// Where some bytes are in their stretch.
    struct Place {
        bool isStart = false;
        bool isAll = false; ///< The source ends with them.
    };

    /// A place in some bytes.
    struct Cut {
        std::size_t size = 0;
        bool endsStretch = false; ///< What follows needs a format of its own.
    };

    virtual ~Format() = default;

    /// A few translated words for the status bar, such as "JSON Lines".
    virtual QString description() const = 0;

    /// What the user should know of how the layout was chosen.
    virtual Notices assumptions() const = 0;

    /// How the parts that the times leave out are supplied.
    virtual const TimeGuess &timeGuess() const = 0;

    /// The last place at which `bytes` can be cut so that all events before it are whole, whatever
    /// follows `bytes`; 0 if there is none. They start as for Parser::parse() and may end anywhere.
    /// It is called for every block by one thread at a time, so it reads as little as it can.
    virtual std::size_t lastBoundary(std::string_view bytes) const = 0;

    /// How many of `bytes` surely belong to this stretch, whatever follows them. The stretch's end
    /// does not depend on the blocks, and is never its start. It reads as little as lastBoundary().
    virtual Cut reach(std::string_view bytes, Place /*place*/) const { return {bytes.size()}; }

    /// The next block: up to the end of the stretch, or else to the last boundary within reach.
    Cut cut(std::string_view bytes, Place place) const;

    virtual std::unique_ptr<Parser> createParser() const = 0;
};

/// Infers the format from `sample`: a stretch's first FormatSampleSize bytes, or all of a shorter
/// one. `modified` is when the source was last written. Only wrong settings make it fail.
/// Without a `timeGuess` that was made from more than the sample, it makes its own.
[[nodiscard]] Result<std::shared_ptr<const Format>>
inferFormat(std::string_view sample, const QDateTime &modified, const FormatSettings &settings,
            const std::optional<TimeGuess> &timeGuess = {});

/// The words that a parser adds to messages. In bytes that it can skim, each run of ASCII letters
/// and digits in an event's text or message is a part of those bytes or of these.
std::string_view addedWords();

/// The level that a word such as `WARNING`, `err` or `Information` states, in any case.
std::optional<Level> parseLevel(std::string_view word);

/// A usage error if the time zone or the year is wrong.
[[nodiscard]] Result<> checkTimeSettings(const FormatSettings &settings);

/// A time that a user typed, in any spelling that logs use. A date alone is its midnight.
std::optional<Timestamp> parseTime(std::string_view text, const FormatSettings &settings = {});

} // namespace thresher
