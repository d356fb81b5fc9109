#include "sources/completions.h"

#include "core/text.h"
#include "filter/completion.h"

namespace thresher {

namespace {

using Offers = std::vector<Completions::Offer>;

/// A longer value is text to search in, not one to pick from a list.
constexpr std::size_t LongestCompletion = 300;

Offers offersAmong(const QStringList &candidates, const CompletionSpot &spot)
{
    Offers offers;
    for (const QString &candidate : candidates) {
        if (spot.admits(candidate) && offers.size() < Completions::MaxOffers)
            offers.push_back({candidate, spot.spell(candidate)});
    }
    return offers;
}

QStringList levelNames()
{
    QStringList names;
    for (std::size_t index = LevelCount - 1; index > 0; --index)
        names << toQString(levelName(static_cast<Level>(index)));
    return names << QStringLiteral("none");
}

Result<Offers> commonestValues(const FieldColumn &column, const CompletionSpot &spot,
                               const Progress &progress)
{
    const Dictionary &dictionary = column.dictionary();
    const std::vector<std::uint64_t> &counts = column.counts();
    std::vector<Code> codes;
    for (Code code = FirstValue; code < counts.size(); ++code) {
        const std::string_view value = dictionary.text(code);
        if (dictionary.isExact(code) && !value.empty() && value.size() <= LongestCompletion
            && spot.admits(toQString(value)))
            codes.push_back(code);
    }
    RETURN_IF_ERROR(progress.report({}));

    const std::size_t listed = std::min(codes.size(), Completions::MaxOffers);
    std::ranges::partial_sort(codes, codes.begin() + listed, [&](Code left, Code right) {
        return std::pair(counts[right], left) < std::pair(counts[left], right);
    });
    Offers offers;
    for (const Code code : std::span(codes).first(listed)) {
        const QString value = toQString(dictionary.text(code));
        // In a dictionary that ran out of room, a count may be too low.
        offers.push_back({value, spot.spell(value), dictionary.isComplete() ? counts[code] : 0});
    }
    return offers;
}

Result<Offers> offersAt(const CompletionSpot &spot, const EventSource &source,
                        const Progress &progress)
{
    if (spot.field() == u"level")
        return offersAmong(levelNames(), spot);
    // What is read of a log that is still loading would be outdated at once.
    const LogFieldsPointer fields =
        source.state() == EventSource::State::Loading ? nullptr : source.fields();
    if (!fields)
        return spot.field().isEmpty() ? offersAmong(source.fieldNames(), spot) : Offers();

    ASSIGN_OR_RETURN(const LogPointer log, fields->log({.isAll = true}, progress));
    if (spot.field().isEmpty())
        return offersAmong(log->fieldNames, spot);
    // These have about as many values as the log has events.
    static const QStringList unlisted = {"message", "_raw", "time"};
    if (unlisted.contains(spot.field())
        || !log->fieldNames.contains(spot.field(), Qt::CaseInsensitive))
        return {};
    ASSIGN_OR_RETURN(const auto column, fields->column(spot.field().toStdString(), progress));
    return commonestValues(*column, spot, progress);
}

} // namespace

Result<Completions> completeSearch(const EventSource &source, const QString &search,
                                   qsizetype cursor, const Progress &progress)
{
    const std::optional<CompletionSpot> spot = CompletionSpot::at(search, cursor);
    if (!spot)
        return {};
    ASSIGN_OR_RETURN(Offers offers, offersAt(*spot, source, progress));
    const bool areNames = spot->field().isEmpty();
    if (!areNames && offers.size() == 1 && offers.front().text == spot->typed())
        offers.clear();
    return Completions{spot->start(), areNames, !spot->typed().isEmpty(), std::move(offers)};
}

} // namespace thresher
