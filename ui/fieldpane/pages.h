#pragma once

#include "fieldpane/fieldlist.h"

class QLabel;
class QLineEdit;

namespace thresher {

class NumbersView;

/// All fields, each with its commonest values.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(const FieldActions &actions);

    FieldList &list() const { return *m_list; }
    void setCatalogue(FieldCatalogue catalogue);

private:
    void showRows();

    FieldCatalogue m_catalogue;
    QLineEdit *m_nameFilter;
    FieldList *m_list;
};

/// One field: its uses, its numbers and its values.
class FieldPage : public QWidget {
    Q_OBJECT

public:
    explicit FieldPage(const FieldActions &actions);

    FieldList &list() const { return *m_list; }
    const Breakdown &breakdown() const { return m_breakdown; }
    void setBreakdown(Breakdown breakdown, bool canFilter);

signals:
    void filterRequested(const QString &search);

private:
    void showOrder();

    Breakdown m_breakdown;
    QLabel *m_description;
    NumbersView *m_numbers;
    FieldList *m_list;
    QLabel *m_note;
};

} // namespace thresher
