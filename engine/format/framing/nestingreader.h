#pragma once

#include "format/headers/guestreader.h"

namespace thresher::parsing {

/// A layout's RecordReader, with the headers that its log has from other programs: in the messages
/// of its records, and on lines that it does not know.
class NestingReader {
public:
    /// Both must outlive it.
    NestingReader(ReaderContext &context, const Layout &layout);

    RecordReader &outer() { return *m_outer; }

    /// As RecordReader::open().
    Opening open(Event &event)
    {
        Opening opening = m_outer->open(event);
        if (opening == Opening::Loose && m_guests == Guests::Anywhere
            && m_guestReader.readStray(event))
            opening = Opening::Record;
        if (opening == Opening::Record && m_guests != Guests::None)
            m_guestReader.readInside(event);
        return opening;
    }

    /// Reads all of `event.raw`, whose first line was opened as `opening`.
    [[nodiscard]] Result<bool> complete(Event &event, Opening opening);

    bool surelyStarts(std::string_view previous, std::string_view line);
    std::optional<Output> relayed(std::string_view line);
    void appendFields(const Event &event, std::vector<Field> &fields);

private:
    Result<bool> completeOuter(Event &event, std::vector<Field> *strayFields);

    ReaderContext &m_context;
    Guests m_guests;
    std::unique_ptr<RecordReader> m_outer;
    GuestReader m_guestReader;
};

} // namespace thresher::parsing
