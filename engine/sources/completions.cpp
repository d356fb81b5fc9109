#include "sources/completions.h"

#include "core/text.h"
#include "filter/completion.h"

namespace thresher {

namespace {

using Offers = std::vector<Completions::Offer>;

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

Result<Offers> offersAt(const CompletionSpot &spot, const EventSource &source, const Progress &)
{
    if (spot.field().isEmpty())
        return offersAmong(source.fieldNames(), spot);
    if (spot.field() == u"level")
        return offersAmong(levelNames(), spot);
    return {};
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
