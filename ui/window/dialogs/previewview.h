#pragma once

#include "sources/preview.h"

#include <QTextEdit>

namespace thresher {

/// Lists events with the time and the level that were read, and marks the parts of their text.
class PreviewView : public QTextEdit {
    Q_OBJECT

public:
    explicit PreviewView(QWidget *parent = nullptr);

    /// It keeps the place that it is scrolled to.
    void setEvents(std::vector<PreviewedEvent> events);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fill();
    void addHeadings(QTextTable &table) const;
    void addEvent(QTextTable &table, int row, const PreviewedEvent &event) const;
    QTextCharFormat formatOf(PreviewedEvent::Part::Role role) const;
    QTextCharFormat quietFormat() const;

    std::vector<PreviewedEvent> m_events;
};

} // namespace thresher
