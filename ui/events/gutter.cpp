#include "events/gutter.h"

#include "theme/badge.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QFileInfo>
#include <QFontMetrics>

#include <numeric>

namespace thresher {

namespace {

constexpr int MaxSourceColumns = 24;

/// As in `+59 min 59 s`.
constexpr int GapColumns = 12;

/// Of what the other columns leave, the chosen ones take this at most.
constexpr double FieldsShare = 0.6;

/// A sample tells enough, and costs the same for every log.
std::vector<EventRecord> sampleOf(const EventIndex &index)
{
    constexpr EventNumber SampleSize = 256;
    std::vector<EventRecord> sample;
    for (EventNumber step = 0; step <= SampleSize && index.size() > 0; ++step)
        sample.push_back(index.record((index.size() - 1) * step / SampleSize));
    return sample;
}

int widthOfColumns(qsizetype columns, const QFontMetrics &metrics)
{
    return metrics.horizontalAdvance(QString(columns, u'0')) + 1 + Gutter::Spacing;
}

} // namespace

Gutter Gutter::of(const Log &log, const QFont &font)
{
    constexpr std::int64_t Second = 1'000'000;
    constexpr std::int64_t Day = 86'400 * Second;
    const QFontMetrics metrics(font);
    Gutter gutter{.marks = metrics.height() + StripeWidth};
    LineNumber highestLine = 0;
    Timestamp someTime;
    for (const EventRecord &record : sampleOf(log.events)) {
        highestLine = std::max(highestLine, record.line);
        if (record.level != Level::None && gutter.level == 0)
            gutter.level = levelBadgeSize(font).width() + Spacing;
        if (record.time.isNull())
            continue;
        gutter.showsDates |=
            !someTime.isNull() && someTime.clockMicros() / Day != record.time.clockMicros() / Day;
        gutter.showsMilliseconds |= record.time.micros() % Second != 0;
        someTime = record.time;
    }
    gutter.number = metrics.horizontalAdvance(QString::number(highestLine)) + Spacing;
    if (!someTime.isNull())
        gutter.time = widthOfColumns(gutter.timeText(someTime).size(), metrics);
    if (log.sources.size() > 1) {
        qsizetype columns = 0;
        for (const Source &source : log.sources)
            columns = std::max(columns, sourceText(source).size());
        gutter.source = widthOfColumns(std::min<qsizetype>(columns, MaxSourceColumns), metrics);
    }
    return gutter;
}

void Gutter::addGaps(const QFont &font)
{
    gap = widthOfColumns(GapColumns, QFontMetrics(font));
}

void Gutter::addFields(std::vector<FieldColumn> wanted, int pageWidth)
{
    fields = std::move(wanted);
    std::vector<FieldColumn *> narrowestFirst;
    narrowestFirst.reserve(fields.size());
    for (FieldColumn &field : fields)
        narrowestFirst.push_back(&field);
    std::ranges::stable_sort(narrowestFirst, {}, &FieldColumn::width);
    int room = std::max(0, qRound((pageWidth - fieldsLeft()) * FieldsShare));
    for (auto left = static_cast<int>(fields.size()); FieldColumn * field : narrowestFirst) {
        field->width = std::min(field->width, room / left--);
        room -= field->width;
    }
}

int Gutter::width() const
{
    return std::transform_reduce(fields.begin(), fields.end(), fieldsLeft(), std::plus(),
                                 std::mem_fn(&FieldColumn::width));
}

QString Gutter::sourceText(const Source &source)
{
    return displayLine(QFileInfo(source.input.name).fileName().toStdString());
}

QString Gutter::timeText(Timestamp stamp) const
{
    QString text =
        thresher::timeText(stamp, showsDates ? TimeDetail::DateAndClock : TimeDetail::Clock);
    if (!showsMilliseconds || stamp.isNull())
        return text;
    const auto milliseconds = (stamp.micros() % 1'000'000 + 1'000'000) / 1000 % 1000;
    return text + QStringLiteral(".%1").arg(milliseconds, 3, 10, QChar(u'0'));
}

} // namespace thresher
