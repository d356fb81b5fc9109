#pragma once

#include "format/framing/recordreader.h"
#include "format/headers/anchor.h"
#include "format/headers/fieldnamer.h"
#include "format/headers/headerstep.h"

namespace thresher::parsing {

/// One way in which the lines of a text log begin: a prefix, the anchor, and further columns.
class Header {
public:
    /// Infers the columns around `anchor` from `lines`, all of which have it.
    Header(const Anchor &anchor, const Column &lines, TimeReader &times);

    /// Reads the line in `event.message`, or returns false if it has no such header.
    bool read(Event &event, ReaderContext &context) const;
    bool appendFields(std::string_view line, TimeReader &times, std::vector<Field> &fields) const;

    /// As RecordReader::relayed(), for a line that has this header.
    std::optional<Output> relayed(std::string_view line, ReaderContext &context) const;

    /// For a line that lacks the time but starts as this header does: what follows that prefix.
    ///     [mail] 2026-03-01 10:00:01 INFO queue scanned
    ///     [mail] cannot open the spool folder
    std::optional<std::string_view> behindUsualPrefix(std::string_view line) const;

    const Anchor &anchor() const { return m_anchor; }
    bool isAccessLog() const { return m_isAccessLog; }
    bool isSyslog() const { return m_isSyslog; }
    bool hasLevel() const { return m_hasLevel; }

private:
    std::string_view prefixOf(std::string_view line, const Anchor::Match &match) const;
    std::string_view restOf(std::string_view line, const Anchor::Match &match) const;
    Level levelInPrefix(std::string_view line, const Anchor::Match &match) const;
    void inferPrefix(const Column &prefixes, FieldNamer &namer);
    void appendPrefixFields(std::string_view prefix, std::vector<Field> &fields) const;

    Anchor m_anchor;
    std::optional<HeaderStep> m_prefixLevel;
    std::vector<std::string> m_prefixNames;
    std::set<std::string, std::less<>> m_usualPrefixes; ///< The first items of the sample's.
    std::vector<HeaderStep> m_steps;
    bool m_isTimeInGroup = false; ///< The line starts with a bracket that closes after the time.
    bool m_isAccessLog = false;
    bool m_isSyslog = false;
    bool m_hasLevel = false;
    bool m_hasLevelInColumn = false; ///< As a part of some column, such as `[main/INFO]`.
};

} // namespace thresher::parsing
