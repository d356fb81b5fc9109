#include "table/celltext.h"

#include "core/tr.h"
#include "theme/badge.h"
#include "theme/logtext.h"

#include <QLocale>

namespace thresher {

namespace {

QString statusText(const Findings &findings, Rank rank)
{
    const Listing &listing = findings.rows->listing();
    const bool isNew = listing.isNew(rank, findings.query.document->firstNewShape);
    if (!listing.change(rank) && !isNew)
        return {};

    switch (isNew ? ChangeStatus::New : listing.change(rank)->status) {
    case ChangeStatus::New:
        return Tr::tr("New");
    case ChangeStatus::Gone:
        return Tr::tr("Gone");
    case ChangeStatus::More:
        return Tr::tr("More");
    case ChangeStatus::Fewer:
        return Tr::tr("Fewer");
    case ChangeStatus::Same:
        break;
    }
    return Tr::tr("Same");
}

QString ratioText(const Change *change)
{
    if (!change || change->ratio.value_or(0) == 0)
        return {};
    const double factor = std::max(*change->ratio, 1 / *change->ratio);
    return (*change->ratio >= 1 ? "× " : "÷ ")
           + QLocale().toString(factor, 'f', factor < 10 ? 1 : 0);
}

} // namespace

TimeDetail timeDetailOf(const Listing &listing)
{
    const Tally &all = listing.total();
    return timeText(all.firstSeen, TimeDetail::Date) == timeText(all.lastSeen, TimeDetail::Date)
               ? TimeDetail::Clock
               : TimeDetail::DateAndClock;
}

QString columnTitle(RowColumn column, const Findings &findings)
{
    const bool isRange = findings.view() == View::Changes && !findings.query.baseline;
    switch (column) {
    case RowColumn::Label:
        return Tr::tr("No.");
    case RowColumn::Status:
        return Tr::tr("Status");
    case RowColumn::BaselineCount:
        return isRange ? Tr::tr("Outside") : Tr::tr("Baseline");
    case RowColumn::Count:
        return isRange ? Tr::tr("In range") : Tr::tr("Count");
    case RowColumn::Ratio:
        return Tr::tr("Rate");
    case RowColumn::Share:
        return Tr::tr("Share");
    case RowColumn::Level:
        return Tr::tr("Level");
    case RowColumn::Trend:
        return Tr::tr("Trend");
    case RowColumn::FirstSeen:
        return Tr::tr("First");
    case RowColumn::LastSeen:
        return Tr::tr("Last");
    case RowColumn::By:
        return displayLine(findings.sifted.shown.census->byField.toStdString());
    case RowColumn::Pattern:
        return findings.listsTemplates() ? Tr::tr("Template") : Tr::tr("Pattern");
    case RowColumn::Reason:
        return Tr::tr("Why rare");
    case RowColumn::Sample:
        break;
    }
    return Tr::tr("Sample");
}

QString columnHelp(RowColumn column)
{
    switch (column) {
    case RowColumn::Label:
        return Tr::tr("Rows are numbered in the order of their first events.");
    case RowColumn::Ratio:
        return Tr::tr("How many times more or less frequent the events have become.");
    case RowColumn::Level:
        return Tr::tr("The worst level among the row's events.");
    case RowColumn::Trend:
        return Tr::tr("The row's events along the timeline. It sorts by the time of the peak.");
    case RowColumn::Sample:
        return Tr::tr("The row's first event.");
    default:
        return {};
    }
}

QString cellText(const Findings &findings, int row, RowColumn column)
{
    const Listing &listing = findings.rows->listing();
    const Rank rank = findings.rows->rankAt(row);
    const Group &group = listing.group(rank);
    switch (column) {
    case RowColumn::Label:
        return QString::number(group.label);
    case RowColumn::Status:
        return statusText(findings, rank);
    case RowColumn::BaselineCount:
        return listing.change(rank) ? countText(listing.change(rank)->baselineCount) : QString();
    case RowColumn::Count:
        return countText(listing.count(rank));
    case RowColumn::Ratio:
        return ratioText(listing.change(rank));
    case RowColumn::Share:
        return shareText(listing.share(rank));
    case RowColumn::Level:
        return group.tally.level == Level::None ? QString() : levelLabel(group.tally.level);
    case RowColumn::Trend:
        return {};
    case RowColumn::FirstSeen:
        return timeText(listing.tally(rank).firstSeen, timeDetailOf(listing));
    case RowColumn::LastSeen:
        return timeText(listing.tally(rank).lastSeen, timeDetailOf(listing));
    case RowColumn::By:
        return displayLine(group.by);
    case RowColumn::Pattern:
        return displayLine(group.pattern);
    case RowColumn::Reason:
        return listing.rare(rank)
                   ? displayLine(whyRare(*listing.grouping(), *listing.rare(rank)).toStdString())
                   : QString();
    case RowColumn::Sample:
        break;
    }
    return displayLine(listing.tally(rank).sample);
}

QString cellDetails(const Findings &findings, int row, RowColumn column)
{
    const Listing &listing = findings.rows->listing();
    const Rank rank = findings.rows->rankAt(row);
    switch (column) {
    case RowColumn::FirstSeen:
        return timeText(listing.tally(rank).firstSeen, TimeDetail::Full);
    case RowColumn::LastSeen:
        return timeText(listing.tally(rank).lastSeen, TimeDetail::Full);
    case RowColumn::By:
    case RowColumn::Reason:
        return cellText(findings, row, column);
    case RowColumn::Pattern:
        return displayText(listing.group(rank).pattern);
    case RowColumn::Sample:
        return displayText(listing.tally(rank).sample);
    default:
        return {};
    }
}

} // namespace thresher
