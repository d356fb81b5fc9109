#pragma once

#include "fieldpane/fieldrows.h"

#include <QList>

class QAction;
class QWidget;

namespace thresher {

/// What the window can do with a whole field.
enum class FieldUse { Group, Stack, Column, Measure };

constexpr std::array AllFieldUses = {FieldUse::Group, FieldUse::Stack, FieldUse::Column,
                                     FieldUse::Measure};

/// The fields that are put to each use now.
using FieldUses = std::map<FieldUse, QStringList>;

/// The commands of the Fields pane. Each is named like its member or its use, with "fields." in
/// front. Their keys work while the focus is in the pane.
class FieldActions {
public:
    explicit FieldActions(QWidget *pane);

    QAction *of(FieldUse use) const { return m_ofUse[static_cast<std::size_t>(use)]; }
    QList<QAction *> ofUses() const { return {m_ofUse.begin(), m_ofUse.end()}; }

    void setUses(FieldUses uses) { m_uses = std::move(uses); }
    /// Whether the events are at hand, without which they can only be counted.
    void setHasEvents(bool hasEvents) { m_hasEvents = hasEvents; }

    bool appliesTo(const QAction *action, const FieldRow &row) const;
    bool isOn(const QAction *action, const FieldRow &row) const;

    /// Those that a row has buttons for.
    QList<QAction *> buttonsOf(const FieldRow &row) const;

    /// Enables and checks them for the row that they will work on.
    void aimAt(const FieldRow &row) const;

    QAction *keep, *drop, *copy, *back, *selectedOnly;
    std::array<QAction *, 3> orders{}; ///< By BreakdownRequest::Order.

private:
    std::array<QAction *, AllFieldUses.size()> m_ofUse{};
    FieldUses m_uses;
    bool m_hasEvents = false;
};

} // namespace thresher
