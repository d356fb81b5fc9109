#include "session/rowselection.h"

namespace thresher {

namespace {

/// Following more rows than this would hold up the GUI thread.
constexpr std::size_t MaxAnchors = 10'000;

std::string mainTextOf(const Table &table, Rank rank)
{
    std::string text;
    const auto main = std::ranges::find(table.columns, Column::Room::Main, &TableColumn::room);
    appendText(text,
               cellOf((main == table.columns.end() ? table.columns.front() : *main).cell(rank)));
    return text;
}

} // namespace

void RowSelection::setAnswer(const AnswerPointer &answer)
{
    const AnswerPointer before = std::exchange(m_answer, answer);
    const std::optional<int> rowBefore = m_current;
    // A table's shapes are numbered anew by each query, and it has no events to go by.
    if (!answer
        || (before && before->sources.current != answer->sources.current
            && !answer->document->can(EventSource::Ability::ListEvents))) {
        m_anchors.clear();
        m_isUntouched = true;
    }
    if (!answer || !before || answer->rows != before->rows)
        followAnchors();

    if (std::vector<int> rows = rowsToStartAt(before.get(), rowBefore); !rows.empty())
        select(std::move(rows));
    else
        emit changed(answer && before && answer->view() != before->view());
}

void RowSelection::select(std::vector<int> rows, std::optional<int> current)
{
    m_isUntouched = false;
    m_rows = std::move(rows);
    m_current.reset();
    m_anchors.clear();
    if (!m_rows.empty()) {
        m_current = current && std::ranges::binary_search(m_rows, *current) ? *current : m_rows[0];
        m_anchors.push_back(anchorOf(*m_current));
    }
    for (const int row : std::span(m_rows).first(std::min(m_rows.size(), MaxAnchors))) {
        if (row != m_current)
            m_anchors.push_back(anchorOf(row));
    }
    emit changed(true);
}

void RowSelection::selectShape(const Shape &shape, const View *view)
{
    const bool hasEvents = m_answer->document->can(EventSource::Ability::ListEvents);
    m_anchors = {{shape.id, hasEvents ? std::optional(shape.tally.firstEvent) : std::nullopt}};
    m_isUntouched = false;
    if (m_answer->view() != view)
        return;
    if (const std::optional<int> row = rowOf(m_anchors.front()))
        select({*row});
}

void RowSelection::anchorTo(const Log &log, EventNumber event)
{
    const std::optional<GroupRows::Place> place = currentPlace();
    if (!place || m_answer->groups()->part(place->side).selection.log.get() != &log)
        return;
    const Anchor anchor{log.events.shape(event), event, m_anchors.front().isInBaselineFile};
    if (rowOf(anchor) == m_current && rowOf(m_anchors.front()) == m_current)
        m_anchors.front() = anchor;
}

std::vector<Rank> RowSelection::ranks() const
{
    std::vector<Rank> ranks;
    for (const int row : m_rows) {
        ranks.push_back(m_answer->rows->rankAt(row));
        if (row == m_current)
            std::swap(ranks.front(), ranks.back());
    }
    return ranks;
}

std::optional<GroupRows::Place> RowSelection::currentPlace() const
{
    if (!m_current || !m_answer->groups())
        return {};
    return m_answer->groups()->place(m_answer->rows->rankAt(*m_current));
}

std::optional<GroupRows::Place> RowSelection::placeToInspect(ShapeId shape) const
{
    // While a log loads, a row that the user has not chosen is not worth reading its events for.
    if (m_current || !m_answer || !m_answer->groups() || m_answer->document->isLoading())
        return currentPlace();
    const auto group = m_answer->groups()->part(Side::Current).grouping->groupOf(shape);
    return group ? std::optional(GroupRows::Place{Side::Current, *group}) : std::nullopt;
}

RowSelection::Anchor RowSelection::anchorOf(int row) const
{
    if (!m_answer->groups())
        return {.text = mainTextOf(m_answer->table(), m_answer->rows->rankAt(row))};
    const GroupRows &groups = *m_answer->groups();
    const auto [side, group] = groups.place(m_answer->rows->rankAt(row));
    const GroupRows::Part &part = groups.part(side);
    const Shape &shape = part.grouping->census()->shapes[part.grouping->members(group).front()];
    return {shape.id, part.selection.log ? std::optional(shape.tally.firstEvent) : std::nullopt,
            side == Side::Baseline && m_answer->baseline};
}

std::optional<int> RowSelection::rowOf(const Anchor &anchor) const
{
    if (!m_answer)
        return {};
    if (!m_answer->groups()) {
        for (int row = 0; row < std::min<int>(m_answer->rowCount(), MaxAnchors); ++row) {
            if (mainTextOf(m_answer->table(), m_answer->rows->rankAt(row)) == anchor.text)
                return row;
        }
        return {};
    }
    for (const Side side : {Side::Current, Side::Baseline}) {
        const GroupRows::Part &part = m_answer->groups()->part(side);
        const bool isBaselineFile = side == Side::Baseline && m_answer->baseline;
        if (!part.grouping || isBaselineFile != anchor.isInBaselineFile)
            continue;
        const bool isRead = anchor.event && *anchor.event < part.selection.log->events.size();
        // An archive has its rows before their events.
        if (anchor.event && !isRead && part.source->state() != EventSource::State::Loading)
            continue;
        const ShapeId shape =
            isRead ? part.selection.log->events.shape(*anchor.event) : anchor.shape;
        if (const std::optional<GroupIndex> group = part.grouping->groupOf(shape))
            return m_answer->rows->rowOf(GroupRows::Place{side, *group});
    }
    return {};
}

void RowSelection::followAnchors()
{
    m_rows.clear();
    for (const Anchor &anchor : m_anchors) {
        if (const std::optional<int> row = rowOf(anchor))
            m_rows.push_back(*row);
    }
    m_current = m_rows.empty() ? std::nullopt : std::optional(m_rows.front());
    std::ranges::sort(m_rows);
    m_rows.erase(std::ranges::unique(m_rows).begin(), m_rows.end());
}

/// The rows to select in place of following the events, if any.
std::vector<int> RowSelection::rowsToStartAt(const Answer *before,
                                             std::optional<int> rowBefore) const
{
    if (!m_answer || m_answer->rowCount() == 0)
        return {};
    const Query &now = m_answer->query;
    if (m_isUntouched)
        return m_answer->document->isLoading() ? std::vector<int>() : m_answer->rows->topRows();
    if (!before)
        return {};

    // After a mute the next row moves up, so that one key can mute row after row.
    if (!m_current && rowBefore && now.filters.muted != before->query.filters.muted)
        return {std::min(*rowBefore, m_answer->rowCount() - 1)};

    const bool isNewQuestion =
        m_answer->view() != before->view() || before->rowCount() == 0
        || (m_answer->view() == ChangesView && now.filters.range != before->query.filters.range);
    if (isNewQuestion && m_answer->view()->ranksByImportance())
        return m_answer->rows->topRows();
    return {};
}

} // namespace thresher
