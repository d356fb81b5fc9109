#pragma once

#include "fields/slotstatistics.h"
#include "inspector/page.h"

class QLabel;
class QListWidgetItem;

namespace thresher {

class NumbersView;
class RowList;
struct VaryingFields;

/// Lists the slots of a pattern, and the values of the chosen one. For a pattern without slots it
/// lists the fields that vary.
class SlotsPage : public InspectorPage {
    Q_OBJECT

public:
    SlotsPage();

    /// From 0, or -1 if the slots of the inspected pattern are not listed.
    int currentSlot() const;

signals:
    void currentSlotChanged();
    void fieldActivated(const std::string &name);
    void filterRequested(const thresher::SlotFilter &filter);

protected:
    void refresh() override;

private:
    std::string_view inspectedPattern() const;
    void findVariation();
    void showVariation(const VaryingFields &fields);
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
    RowList *m_fieldList;

    std::optional<std::string> m_requestedPattern;
    std::optional<std::string> m_shownPattern;
    PatternStatistics m_statistics;
    std::vector<const ValueCount *> m_valueOfRow; ///< Null where there is nothing to filter by.
};

} // namespace thresher
