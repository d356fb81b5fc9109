#include "incidents/sign.h"

#include "core/outcome.h"
#include "statistics/silences.h"

namespace thresher::detection {

namespace {

using statistics::Departure;
using statistics::sumOf;

/// A field with more values names users or requests, who come and go.
constexpr Code MostSources = 500;
/// A source puts its name to what it logs. A field that few events have belongs to one kind of
/// event, which is watched as such.
constexpr double LeastCoverage = 0.5;

/// `pod`, `host`, `service` and the file, but nothing that is measured or says how things went.
bool mayNameSources(const FieldColumn &column, const Activity &activity)
{
    const Code values = column.dictionary().codeLimit() - FirstValue;
    std::uint64_t events = 0;
    for (const std::uint64_t count : column.counts())
        events += count;
    return (column.type() == FieldType::Text || column.type() == FieldType::Address) && values > 1
           && values <= MostSources && column.name() != "level" && !mayTellOutcome(column.name())
           && static_cast<double>(events) >= LeastCoverage * sumOf(activity.all());
}

/// Whether values that were next to absent have taken over most of the traffic, as the new pods of
/// a deployment or the next file of a rotation do.
bool isReplaced(const Departure &silence, const std::vector<Counts> &countsOfValues,
                const Activity &activity)
{
    const Span before{
        0, std::max(silence.span.first - activity.bucketCount() / 10, silence.span.first / 2)};
    double ofNewcomers = 0;
    for (const Counts &counts : countsOfValues) {
        if (sumOf(counts, before) == 0)
            ofNewcomers += sumOf(counts, silence.span);
    }
    return ofNewcomers >= silence.expected / 3;
}

void addSilentValues(const FieldColumn &column, const Activity &activity, std::vector<Sign> &signs)
{
    std::vector<Counts> countsOfCode(column.dictionary().codeLimit(),
                                     Counts(activity.bucketCount()));
    Counts failuresOfCode(countsOfCode.size());
    column.forEach(activity.failures(), [&](EventNumber, Code code) { ++failuresOfCode[code]; });
    column.forEach(activity.events(), [&](EventNumber event, Code code) {
        ++countsOfCode[code][activity.bucketOf(event)];
    });
    for (Code code = FirstValue; code < countsOfCode.size(); ++code) {
        // That the subject of many errors is no longer heard of is good news.
        if (2 * failuresOfCode[code] > sumOf(countsOfCode[code]))
            continue;
        for (const Departure &silence :
             findSilences(activity.againstLiveTime(countsOfCode[code]))) {
            if (isReplaced(silence, countsOfCode, activity))
                continue;
            signs.push_back({.kind = Incident::Kind::Silence,
                             .departure = silence,
                             .part = Cause::Part{column.name(), Cause::Part::Test::Equal,
                                                 std::string(column.dictionary().text(code))}});
        }
    }
}

} // namespace

Result<std::vector<Sign>> signsOfSources(const Activity &activity, const Progress &progress)
{
    std::vector<Sign> signs;
    for (const Departure &silence :
         findSilences(activity.seriesOf(activity.all(), Counts(activity.bucketCount(), 1))))
        signs.push_back({Incident::Kind::Silence, silence});
    for (const FieldColumnPointer &column : activity.columns()) {
        RETURN_IF_ERROR(progress.report({}));
        if (mayNameSources(*column, activity))
            addSilentValues(*column, activity, signs);
    }
    return signs;
}

} // namespace thresher::detection
