#pragma once

#include "fields/slotstatistics.h"
#include "inspector/page.h"

class QLabel;
class QListWidgetItem;

namespace thresher {

class NumbersView;
class RowList;

/// Lists the slots of a pattern, and the values of the chosen one.
class SlotsPage : public InspectorPage {
    Q_OBJECT

public:
    SlotsPage();

    /// From 0, or -1 if the slots of the inspected pattern are not listed.
    int currentSlot() const;

signals:
    void currentSlotChanged();
    void filterRequested(const thresher::SlotFilter &filter);

protected:
    void refresh() override;

private:
    const std::string &inspectedPattern() const;
    void showProgress(const Progress::State &state);
    void showStatistics(PatternStatistics statistics);
    void showOnly(const QString &note);
    void showCurrentSlot();
    QStringList caveats(const FieldSummary &slot) const;
    void scrollToValue(const QListWidgetItem *item);
    void pickValue(int row);

    RowList *m_slotList;
    NumbersView *m_numbers;
    RowList *m_valueList;
    QLabel *m_note;

    std::optional<std::string> m_requestedPattern;
    std::optional<std::string> m_shownPattern;
    PatternStatistics m_statistics;
    std::vector<const ValueCount *> m_valueOfRow; ///< Null where there is nothing to filter by.
};

} // namespace thresher
