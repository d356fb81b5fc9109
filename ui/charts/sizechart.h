#pragma once

#include "analysis/sizeprofile.h"
#include "charts/columnchart.h"

namespace thresher {

/// The sizes of the clusters or templates, largest first, on a logarithmic scale.
class SizeChart : public ColumnChart {
    Q_OBJECT

public:
    explicit SizeChart(QWidget *parent = nullptr);

    /// What the groups are to the user: the table's rows, or clusters that it does not list.
    enum class Groups { Rows, Clusters };

    /// Null shows an empty chart. It drops the selection.
    void setProfile(SizeProfilePointer profile, Groups groups = Groups::Rows);
    Groups groups() const { return m_groups; }

    /// Marks the column of a group of the profile's grouping, with no signal.
    void setSelectedGroup(std::optional<GroupIndex> group);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// For a column of several groups, the largest.
    void groupPicked(thresher::GroupIndex group);

protected:
    QString summary() const override;
    QString describe(int column) const override;
    void activate(int column) override;
    QMargins plotMargins() const override;
    void restyle() override;
    void paintOverlay(QPainter &painter) override;

private:
    Group groupIn(int column) const;
    double heightOf(std::uint64_t count) const;
    void paintScale(QPainter &painter) const;
    void paintRanks(QPainter &painter) const;

    SizeProfilePointer m_profile;
    Groups m_groups = Groups::Rows;
    std::optional<int> m_selectedColumn;
};

} // namespace thresher
