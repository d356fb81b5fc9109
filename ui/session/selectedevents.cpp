#include "session/selectedevents.h"

#include "theme/localized.h"

namespace thresher {

namespace {

bool listsEvents(const Answer &answer)
{
    return answer.document->can(EventSource::Ability::ListEvents);
}

RowEvents unselected(const Answer &answer)
{
    const Selection &shown = answer.selection;
    const bool isAll = shown.size() == answer.document->eventCount();
    return {{shown.log, shown.events},
            isAll ? SelectedEvents::tr("All events")
                  : SelectedEvents::tr("Events that pass the filters")};
}

} // namespace

SelectedEvents::SelectedEvents(const RowSelection &selection)
    : m_selection(selection)
{
    connect(&selection, &RowSelection::changed, this, &SelectedEvents::update);
}

bool SelectedEvents::hasPage(int step) const
{
    return m_page + step >= 0 && std::cmp_less(m_page + step, m_events.pageCount);
}

void SelectedEvents::turnPage(int step)
{
    if (!m_selection.current() || !hasPage(step))
        return;
    m_page += step;
    collect();
}

void SelectedEvents::update(bool isNewChoice)
{
    const AnswerPointer &answer = m_selection.answer();
    if (!m_selection.current() && answer && answer->canFoldFamiliar()) {
        m_rows.reset();
        if (std::exchange(m_foldedRows, answer->rows) != answer->rows)
            foldFamiliar();
        return;
    }
    m_foldedRows.reset();
    if (!m_selection.current() || !answer->table().eventsOf) {
        m_job.cancel();
        m_rows.reset();
        m_page = 0;
        show(answer ? unselected(*answer) : RowEvents());
        return;
    }

    const SortedRowsPointer before = std::exchange(m_rows, answer->rows);
    const auto rangeBefore = std::exchange(m_range, answer->query.filters.range);
    const bool isStale =
        !before
        || (listsEvents(*answer) ? &before->table() != &m_rows->table() : rangeBefore != m_range);
    if (isNewChoice || isStale) {
        m_page = 0;
        collect();
    }
}

void SelectedEvents::collect()
{
    const bool isFetched = !listsEvents(*m_selection.answer());
    const auto work = [rows = m_rows, ranks = m_selection.ranks(), page = m_page,
                       isFetched](const Progress &progress) -> Result<RowEvents> {
        ASSIGN_OR_RETURN(RowEvents events, rows->table().eventsOf(ranks, page, progress));
        if (isFetched) {
            events.title = tr("%1, page %2 of %3")
                               .arg(events.title, countText(page + 1), countText(events.pageCount));
        }
        return events;
    };
    // A pass over the index cannot be cancelled, so its result may as well be shown.
    m_job.start(
        work, [this](Result<RowEvents> events) { take(std::move(events)); },
        isFetched ? Job::Overtake::AtOnce : Job::Overtake::Never);
}

void SelectedEvents::foldFamiliar()
{
    m_job.start([answer = m_selection.answer()](
                    const Progress &) -> Result<RowEvents> { return answer->foldFamiliar(); },
                [this](Result<RowEvents> events) { take(std::move(events)); },
                Job::Overtake::Never);
}

void SelectedEvents::take(Result<RowEvents> events)
{
    if (!events)
        emit failed(events.error().message);
    show(std::move(events).value_or(RowEvents()));
}

void SelectedEvents::show(RowEvents events)
{
    m_events = std::move(events);
    emit changed();
}

} // namespace thresher
