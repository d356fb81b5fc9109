#include "inspector/slotspage.h"

#include "analysis/varyingfields.h"
#include "inspector/labels.h"
#include "inspector/numbersview.h"
#include "inspector/rowlist.h"
#include "shape/wildcard.h"
#include "theme/localized.h"
#include "theme/logtext.h"

#include <QVBoxLayout>

namespace thresher {
namespace {

RowList::Row slotRow(const FieldSummary &slot)
{
    const QString distinct =
        slot.isEstimate ? SlotsPage::tr("≈ %1 distinct") : SlotsPage::tr("%1 distinct");
    return {.text = slot.name,
            .figure = distinct.arg(countText(slot.distinct)),
            .badge = typeLabel(slot.type)};
}

RowList::Row valueRow(const ValueCount &value, std::uint64_t events)
{
    const double share = static_cast<double>(value.count) / static_cast<double>(events);
    return {.text = value.value.empty() ? SlotsPage::tr("(empty)").toStdString()
                                        : value.value + (value.isClipped ? "…" : ""),
            .figure = countText(value.count),
            .share = share,
            .toolTip = displayText(value.value) + u'\n' + shareText(share),
            .isValue = true};
}

Result<PatternStatistics> measure(const Inspection &inspection, const Progress &progress)
{
    if (!inspection.log || !inspection.events)
        return measureSamples(*inspection.grouping, inspection.group, progress);
    return measureSlots(*inspection.log, *inspection.events, *inspection.grouping, inspection.group,
                        progress);
}

} // namespace

SlotsPage::SlotsPage()
    : m_slotList(new RowList(tr("Slots"), 6))
    , m_numbers(new NumbersView)
    , m_valueList(new RowList(tr("Values"), 12))
    , m_note(makeQuietLabel())
    , m_fieldList(new RowList(tr("Fields that vary"), 12))
{
    m_slotList->setObjectName(QStringLiteral("slotList"));
    m_valueList->setObjectName(QStringLiteral("valueList"));
    m_fieldList->setObjectName(QStringLiteral("varyingFields"));
    m_note->setObjectName(QStringLiteral("slotNote"));
    column().addWidget(m_slotList);
    column().addWidget(m_numbers);
    column().addWidget(m_valueList);
    column().addWidget(m_note);
    column().addWidget(m_fieldList);
    column().addStretch();
    showOnly({});

    connect(m_slotList, &RowList::currentRowChanged, this, &SlotsPage::showCurrentSlot);
    connect(m_valueList, &RowList::picked, this, &SlotsPage::pickValue);
    connect(m_valueList, &RowList::currentItemChanged, this, &SlotsPage::scrollToValue);
    connect(m_fieldList, &RowList::picked, this,
            [this](int row) { emit fieldActivated(std::string(m_fieldList->rowAt(row).text)); });
    connect(&job(), &Job::progressed, this, &SlotsPage::showProgress);
}

int SlotsPage::currentSlot() const
{
    const bool isCurrent = inspection().grouping && m_shownPattern == inspectedPattern();
    return isCurrent ? m_slotList->currentRow() : -1;
}

std::string_view SlotsPage::inspectedPattern() const
{
    return inspection().grouping->group(inspection().group).pattern;
}

void SlotsPage::refresh()
{
    // While a log grows, the measurement of the same pattern must be allowed to finish.
    const bool isSamePattern = m_requestedPattern == inspectedPattern();
    m_requestedPattern = inspectedPattern();
    if (inspectedPattern().find(Wildcard) == std::string::npos)
        return findVariation();
    job().start(
        std::bind_front(measure, inspection()),
        [this](Result<PatternStatistics> statistics) {
            if (statistics)
                showStatistics(std::move(*statistics));
            else
                showOnly(statistics.error().message);
        },
        isSamePattern ? Job::Overtake::Never : Job::Overtake::AtOnce);
}

void SlotsPage::findVariation()
{
    if (!inspection().log || !inspection().events) {
        job().cancel();
        return showVariation({.isFromSample = true});
    }
    job().start(
        [of = inspection()](const Progress &progress) {
            return findVaryingFields(*of.log, *of.events, *of.grouping, of.group, progress);
        },
        [this](const Result<VaryingFields> &fields) {
            if (fields)
                showVariation(*fields);
            else
                showOnly(fields.error().message);
        },
        m_shownPattern == m_requestedPattern ? Job::Overtake::Never : Job::Overtake::AtOnce);
}

void SlotsPage::showVariation(const VaryingFields &fields)
{
    if (!fields.names.empty())
        showOnly(tr(
            "The text is always the same, but these fields vary. Click one to count its values."));
    else if (fields.isFromSample)
        showOnly(tr("Every event has the same text."));
    else
        showOnly(tr("Nothing varies: every event has the same text."));
    m_shownPattern = m_requestedPattern;
    std::vector<RowList::Row> rows;
    rows.reserve(fields.names.size());
    for (const std::string &name : fields.names)
        rows.push_back({.text = name, .isValue = true});
    m_fieldList->setRows(std::move(rows));
}

/// Quick work reports no progress, so its result replaces the last one without a flicker.
void SlotsPage::showProgress(const Progress::State &state)
{
    if (m_shownPattern == m_requestedPattern)
        return;
    const double share = state.total == 0 ? 0 : static_cast<double>(state.done) / state.total;
    showOnly(tr("Reading the values… %1").arg(shareText(share)));
}

void SlotsPage::showOnly(const QString &note)
{
    m_shownPattern.reset();
    m_slotList->setRows({});
    m_valueList->setRows({});
    m_fieldList->setRows({});
    m_numbers->hide();
    showText(*m_note, note);
}

void SlotsPage::showStatistics(PatternStatistics statistics)
{
    const int kept = m_shownPattern == m_requestedPattern ? m_slotList->currentRow() : 0;
    m_shownPattern = m_requestedPattern;
    m_statistics = std::move(statistics);
    m_fieldList->setRows({});
    std::vector<RowList::Row> rows;
    std::ranges::transform(m_statistics.perSlot, std::back_inserter(rows), slotRow);
    m_slotList->setRows(std::move(rows));
    m_slotList->setCurrentRow(std::max(kept, 0));
}

void SlotsPage::showCurrentSlot()
{
    emit currentSlotChanged();
    if (currentSlot() < 0)
        return;
    const FieldSummary &slot = m_statistics.perSlot[currentSlot()];
    const bool hasSpread = slot.numbers.count > 0 && slot.distinct > 1;
    if (hasSpread)
        m_numbers->setNumbers(slot);
    m_numbers->setVisible(hasSpread);

    std::vector<RowList::Row> rows;
    m_valueOfRow.clear();
    const auto addSection = [&](const QString &heading, const std::vector<ValueCount> &values) {
        if (values.empty())
            return;
        rows.push_back({.text = heading.toStdString(), .isHeading = true});
        m_valueOfRow.push_back(nullptr);
        for (const ValueCount &value : values) {
            rows.push_back(valueRow(value, m_statistics.events));
            m_valueOfRow.push_back(inspection().log && !value.isClipped ? &value : nullptr);
        }
    };
    const bool isRanked =
        !slot.rarest.empty() && slot.rarest.front().count < slot.top.front().count;
    const QString topHeading = isRanked ? tr("Most frequent in %1") : tr("Values of %1");
    addSection(topHeading.arg(QString::fromStdString(slot.name)), slot.top);
    addSection(isRanked ? tr("Rarest") : tr("Others, just as frequent"), slot.rarest);
    const int kept = m_valueList->currentRow();
    m_valueList->setRows(std::move(rows));
    if (m_valueList->hasFocus())
        m_valueList->setCurrentRow(std::clamp(kept, 1, std::max(1, m_valueList->count() - 1)));
    showText(*m_note, caveats(slot).join(u' '));
}

QStringList SlotsPage::caveats(const FieldSummary &slot) const
{
    QStringList notes{inspection().log ? tr("Click a value to filter by it.")
                                       : tr("No events are at hand, so these values come from one "
                                            "sample of each shape.")};
    if (slot.isEstimate) {
        notes << tr("There are too many values to count them all: the frequent ones may have more "
                    "events, and the rarest are drawn from a sample.");
    }
    if (m_statistics.unmatched > 0)
        notes << tr("Left out, as they do not fit the pattern: %1.")
                     .arg(countText(m_statistics.unmatched));
    if (m_statistics.perSlot.size() == MaxMeasuredSlots)
        notes << tr("Only the first %1 slots are listed.").arg(MaxMeasuredSlots);
    return notes;
}

void SlotsPage::scrollToValue(const QListWidgetItem *item)
{
    if (!item)
        return;
    const QRect row = m_valueList->visualItemRect(item);
    ensureVisible(0, m_valueList->mapTo(widget(), row.center()).y(), 0, row.height() / 2);
}

void SlotsPage::pickValue(int row)
{
    if (currentSlot() < 0 || !m_valueOfRow[row])
        return;
    const auto slot = static_cast<std::size_t>(currentSlot());
    emit filterRequested(
        {*m_shownPattern, slot, m_statistics.perSlot[slot].name, m_valueOfRow[row]->value});
}

} // namespace thresher
