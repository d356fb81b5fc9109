#pragma once

#include "core/text.h"
#include "format/format.h"

#include <string>

/// Reads text as the scanner would, and checks the promises of Format and Parser. The fuzzers use
/// it too, so it needs no test library.
namespace thresher::test {

struct ReadEvent {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::size_t line = 0; ///< From 1.
    std::string time;
    std::string level;
    std::string message;
    std::string fields; ///< `name=value`, with a blank between them.
    std::string raw;
    std::string impliedLevel;
    std::size_t part = 0;
    std::size_t stretch = 0; ///< From 0.

    bool operator==(const ReadEvent &) const = default;
};

struct Reading {
    std::vector<ReadEvent> events;
    std::size_t lineEnds = 0;
    std::size_t undecodable = 0;
    std::size_t malformed = 0;
    std::size_t headers = 0;
    std::size_t stretches = 0; ///< That have ended.

    bool operator==(const Reading &) const = default;
};

inline Result<std::shared_ptr<const Format>> formatOf(std::string_view log,
                                                      const FormatSettings &settings = {})
{
    return inferFormat(log.substr(0, FormatSampleSize), QDate(2026, 6, 15).endOfDay(), settings);
}

inline Result<> appendBlock(Parser &parser, std::string_view block, std::size_t offset,
                            Reading &reading)
{
    const std::string padded = std::string(block) + std::string(ParsePadding, '"');
    ASSIGN_OR_RETURN(const ParsedBlock *parsed, parser.parse({padded.data(), block.size()}));
    for (const Event &event : parsed->events) {
        std::string fields;
        for (const Field &field : parser.fields(event))
            fields.append(fields.empty() ? "" : " ")
                .append(field.name)
                .append("=")
                .append(field.value);
        reading.events.push_back(
            {offset + event.offset, event.size, reading.lineEnds + event.line + 1,
             event.time.toIso(), std::string(levelName(event.level)), std::string(event.message),
             fields, std::string(event.raw), std::string(levelName(event.impliedLevel)), event.part,
             reading.stretches});
    }
    reading.lineEnds += parsed->lineEnds;
    reading.undecodable += parsed->undecodable.count;
    reading.malformed += parsed->malformed.count;
    reading.headers += parsed->headers.count;
    return {};
}

/// Reads `log` as if it arrived `blockSize` bytes at a time. `formats` gets that of each stretch.
inline Result<Reading> readInBlocks(std::string_view log, std::size_t blockSize,
                                    const FormatSettings &settings = {},
                                    std::vector<std::shared_ptr<const Format>> *formats = nullptr)
{
    Reading reading;
    std::size_t start = 0;
    std::size_t end = std::min(blockSize, log.size());
    for (bool hasStretch = true; hasStretch; reading.stretches += hasStretch ? 1 : 0) {
        ASSIGN_OR_RETURN(const auto format, formatOf(log.substr(start), settings));
        if (formats)
            formats->push_back(format);
        const std::unique_ptr<Parser> parser = format->createParser();
        for (const std::size_t first = start;; end = std::min(end + blockSize, log.size())) {
            const Format::Cut cut =
                format->cut(log.substr(start, end - start), {start == first, end == log.size()});
            RETURN_IF_ERROR(appendBlock(*parser, log.substr(start, cut.size), start, reading));
            start += cut.size;
            hasStretch = cut.endsStretch;
            if (hasStretch || end == log.size())
                break;
        }
    }
    return reading;
}

inline Result<Reading> read(std::string_view log, const FormatSettings &settings = {})
{
    return readInBlocks(log, log.size(), settings);
}

inline bool parsesToItself(const Format &format, std::string_view log, ReadEvent event)
{
    Reading alone{.lineEnds = event.line - 1, .stretches = event.stretch};
    const std::size_t index = event.part == 0 ? 0 : event.part - 1;
    if (!appendBlock(*format.createParser(), log.substr(event.offset, event.size), event.offset,
                     alone)
        || index >= alone.events.size())
        return false;
    // Alone, a crash has no event to take its time from.
    if (alone.events[index].time.empty() && (event.level == "error" || event.level == "fatal"))
        event.time.clear();
    return alone.events[index] == event;
}

inline bool isCleanText(const std::string &text)
{
    return toQString(" " + text).toStdString() == " " + text
           && text.find_first_of(std::string("\0\x1B", 2)) == text.npos;
}

/// The lines that have something to see and lie in no event.
inline std::size_t countLinesOutside(std::string log, const Reading &reading)
{
    for (const ReadEvent &event : reading.events)
        log.replace(event.offset, event.size, event.size, '\n');
    constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";
    for (std::size_t at = 0; (at = log.find(ByteOrderMark, at)) != log.npos;)
        log.erase(at, ByteOrderMark.size());
    std::size_t count = 0;
    for (std::size_t at = 0;
         (at = log.find_first_not_of(std::string(" \t\r\n\0", 5), at)) != log.npos;
         at = log.find('\n', at))
        ++count;
    return count;
}

/// Whether the words of an event whose bytes can be skimmed are all there, or are known additions.
inline bool skimsSafely(const Format &format, std::string_view log, const ReadEvent &event)
{
    const std::string own(log.substr(event.offset, event.size));
    const std::string padded = own + std::string(ParsePadding, '\n');
    if (!format.createParser()->skim({padded.data(), own.size()}))
        return true;
    const std::string texts = event.raw + ' ' + event.message;
    for (auto start = texts.begin(); start != texts.end();) {
        const auto end = std::find_if_not(start, texts.end(), isAsciiWordCharacter);
        const std::string_view word(start, end);
        if (own.find(word) == own.npos && addedWords().find(word) == own.npos)
            return false;
        start = std::find_if(end, texts.end(), isAsciiWordCharacter);
    }
    return true;
}

/// The promise that reading `log` breaks, or nothing. Input past a limit may be refused.
inline std::string brokenPromise(std::string_view log, std::size_t blockSize,
                                 const FormatSettings &settings = {})
{
    std::vector<std::shared_ptr<const Format>> formats;
    const Result<Reading> whole = readInBlocks(log, log.size(), settings, &formats);
    if (!whole)
        return {};
    if (const Result<Reading> cut = readInBlocks(log, blockSize, settings); !cut || *cut != *whole)
        return "The events depend on the blocks.";
    for (const ReadEvent &event : whole->events) {
        if (!parsesToItself(*formats[event.stretch], log, event))
            return "An event's own bytes parse to something else: " + event.raw;
        if (!skimsSafely(*formats[event.stretch], log, event))
            return "An event has a word that skimming would miss: " + event.raw;
        if (!isCleanText(event.raw) || !isCleanText(event.message) || !isCleanText(event.fields))
            return "An event is not clean UTF-8: " + event.raw;
    }
    // Colour codes, and the punctuation of an array, are no part of any event.
    const bool hasInvisibleBytes =
        log.find('\x1B') != log.npos || std::ranges::any_of(formats, [](const auto &format) {
            return format->description() == "JSON array";
        });
    if (!hasInvisibleBytes && countLinesOutside(std::string(log), *whole) > whole->headers)
        return "A line is neither in an event nor a reported header.";
    return {};
}

} // namespace thresher::test
