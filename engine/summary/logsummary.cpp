#include "summary/logsummary.h"

#include "archive/coding/payload.h"
#include "archive/coding/wire.h"
#include "core/tr.h"
#include "shape/textstore.h"

#include <QDataStream>

namespace thresher {

/// A hash of the sources that decide how a log is read. The build makes it.
extern const char *const HashOfReadingRules;

namespace {

QString languageOfNotices()
{
    //: The name of the language that you translate into.
    return Tr::tr("English");
}

constexpr std::size_t LargestPart = std::size_t{128} << 20;
constexpr int SummaryCompression = 15;

/// Lists the members of each part once, for writing and for reading.
class Transfer {
public:
    explicit Transfer(QByteArray *target)
        : m_stream(target, QIODeviceBase::WriteOnly)
    {
    }

    explicit Transfer(const QByteArray &source)
        : m_stream(source)
        , m_isReading(true)
    {
    }

    bool isSound() const { return m_stream.status() == QDataStream::Ok; }

    void facts(LogSummary &summary)
    {
        number(summary.events);
        list(summary.fieldNames, [this](QString &name) { plain(name); });
        list(summary.notices, [this](Notice &notice) {
            for (QString *text : {&notice.message, &notice.source, &notice.cure.advice})
                plain(*text);
            number(notice.cure.setting, Setting::Recovery);
            number(notice.line);
            plain(notice.isFromLineOn);
            plain(notice.namesSource);
        });
        QString language = languageOfNotices();
        plain(language);
        require(summary.notices.isEmpty() || language == languageOfNotices());
        plain(summary.dependsOnLocalTime);
        plain(summary.localOffset);
    }

    void shapes(std::vector<Shape> &shapes, TextStore &storage)
    {
        list(shapes, [&](Shape &shape) {
            Tally &tally = shape.tally;
            text(shape.text, storage);
            text(tally.sample, storage);
            number(shape.outcome, Outcome::Failed);
            number(tally.level, Level::Fatal);
            for (std::uint64_t *value :
                 {&shape.varying, &tally.count, &tally.firstLine, &tally.firstEvent})
                number(*value);
            time(tally.firstSeen);
            time(tally.lastSeen);
            plain(tally.isRed);
            require(tally.count > 0 && tally.count < std::uint64_t{1} << 48);
        });
    }

    void segments(LogSummary &summary)
    {
        Dating &dating = summary.dating;
        plain(summary.start);
        number(dating.order, NumberOrder::YearMonthDay);
        number(dating.firstYear, 9999);
        for (int &year : dating.yearOfMonth)
            number(year, 9999);
        plain(dating.firstDay);
        number(dating.firstMinute, 24 * 60);
        Offset end = 0;
        list(summary.segments, [&](LogSummary::Segment &segment) {
            for (std::uint64_t *value : {&segment.start, &segment.end, &segment.lineEndsBefore})
                number(*value);
            time(segment.times.firstSeen);
            time(segment.times.lastSeen);
            std::uint64_t levels = segment.levels.to_ullong();
            number(levels);
            segment.levels = levels;
            QByteArray bits(segment.words.bits().bits(), segment.words.bits().size() / 8);
            plain(bits);
            segment.words = WordFilter(QBitArray::fromBits(bits.data(), 8 * bits.size()));
            require(std::exchange(end, segment.end) == segment.start && segment.start < segment.end
                    && (bits.size() & (bits.size() - 1)) == 0);
        });
    }

private:
    void require(bool holds)
    {
        if (!holds)
            m_stream.setStatus(QDataStream::ReadCorruptData);
    }

    template <typename Value>
    void plain(Value &value)
    {
        m_isReading ? m_stream >> value : m_stream << value;
    }

    template <typename Number>
    void number(Number &value, Number most = std::numeric_limits<Number>::max())
    {
        auto wide = static_cast<quint64>(value);
        plain(wide);
        require(wide <= static_cast<quint64>(most));
        value = isSound() ? static_cast<Number>(wide) : Number();
    }

    void time(Timestamp &time)
    {
        std::uint64_t bits = time.bits();
        number(bits);
        time = Timestamp::fromBits(bits);
    }

    void text(std::string_view &text, TextStore &storage)
    {
        QByteArray bytes(text.data(), std::ssize(text));
        plain(bytes);
        if (m_isReading)
            text = storage.store({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    }

    /// A count that is read may be any, so room is made for one item at a time.
    template <typename List, typename Visit>
    void list(List &items, Visit visit)
    {
        auto count = static_cast<std::uint64_t>(items.size());
        number(count);
        for (std::uint64_t index = 0; index < count && isSound(); ++index)
            visit(m_isReading ? items.emplace_back() : items[index]);
    }

    QDataStream m_stream;
    bool m_isReading = false;
};

/// A section with the size of what `fill` writes, and that compressed. Empty if it is too large.
std::string partOfSummary(const std::function<void(Transfer &)> &fill)
{
    QByteArray bytes;
    Transfer transfer(&bytes);
    fill(transfer);
    if (std::cmp_greater(bytes.size(), LargestPart) || !transfer.isSound())
        return {};
    std::string part;
    archive::appendVarint(part, bytes.size());
    return part + archive::encodeZstandard(bytes.toStdString(), SummaryCompression).value_or("");
}

std::string encodeCensus(LogSummary &summary)
{
    return partOfSummary([&](Transfer &transfer) {
        std::vector<Shape> shapes = summary.census->shapes;
        TextStore unused;
        transfer.facts(summary);
        transfer.shapes(shapes, unused);
    });
}

std::string encodeSegments(LogSummary &summary, std::size_t room)
{
    // In a small archive the filters save more than the block that is unpacked for the sample.
    if (std::cmp_less(room, summary.start.size() / 4))
        summary.start.clear();
    while (!summary.segments.empty()) {
        std::string part = partOfSummary([&](Transfer &transfer) {
            transfer.facts(summary);
            transfer.segments(summary);
        });
        if (!part.empty() && part.size() <= room)
            return part;
        if (summary.segments.front().words.bits().isEmpty())
            break;
        for (LogSummary::Segment &segment : summary.segments)
            segment.words = segment.words.folded();
    }
    return {};
}

} // namespace

std::string encodeSummary(LogSummary summary, std::size_t room)
{
    constexpr std::size_t SizesOfParts = 8;
    std::string bytes;
    archive::appendSection(bytes, HashOfReadingRules);
    room -= std::min(room, bytes.size() + SizesOfParts);
    std::string census = summary.census ? encodeCensus(summary) : std::string();
    if (census.size() > room)
        census.clear();
    const std::string segments = encodeSegments(summary, room - census.size());
    if (census.empty() && segments.empty())
        return {};
    archive::appendSection(bytes, census);
    archive::appendSection(bytes, segments);
    return bytes;
}

std::optional<LogSummary> decodeSummary(std::string_view bytes, SummaryPart part)
{
    archive::WireReader sections(bytes);
    if (sections.section() != HashOfReadingRules)
        return {};
    if (part == SummaryPart::Segments)
        sections.section();
    archive::WireReader section(sections.section());
    const std::size_t size = section.upTo(LargestPart);
    const Result<std::string> plain =
        archive::decodePayload({archive::Method::Zstandard, std::string(section.unread())}, size);
    if (!section.isSound() || !plain)
        return {};

    const QByteArray source = QByteArray::fromRawData(plain->data(), std::ssize(*plain));
    Transfer transfer(source);
    LogSummary summary;
    transfer.facts(summary);
    if (part == SummaryPart::Segments) {
        transfer.segments(summary);
    } else {
        const auto storage = std::make_shared<TextStore>();
        Census census{.storage = storage};
        transfer.shapes(census.shapes, *storage);
        for (Shape &shape : census.shapes) {
            shape.id = static_cast<ShapeId>(census.idLimit++);
            census.events += shape.tally.count;
        }
        summary.census = std::make_shared<const Census>(std::move(census));
    }
    return transfer.isSound() ? std::optional(std::move(summary)) : std::nullopt;
}

} // namespace thresher
