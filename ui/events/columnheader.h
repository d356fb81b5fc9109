#pragma once

#include "events/gutter.h"

#include <QWidget>

namespace thresher {

/// The titles above the event list. Each of the chosen columns has a cross that removes it.
class ColumnHeader : public QWidget {
    Q_OBJECT

public:
    explicit ColumnHeader(QWidget *parent);

    void setTitles(const Gutter &gutter, const QString &textTitle);

    /// What a chosen column needs for its title and its cross.
    static int widthFor(const QString &name);

    /// Where the cross of one of Gutter::fields is.
    QRect crossOf(std::size_t column) const;

    QSize sizeHint() const override;

signals:
    void removalRequested(const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    Gutter m_gutter;
    QString m_textTitle;
};

} // namespace thresher
