#pragma once

#include "session/answer.h"

#include <QObject>

namespace thresher {

/// The selected rows. A group is remembered by one of its events, so that it is found again however
/// the events are grouped, sorted or read. Any other row is remembered by its main cell.
class RowSelection : public QObject {
    Q_OBJECT

public:
    /// Finds the rows again in a new answer. Null forgets them.
    void setAnswer(const AnswerPointer &answer);
    const AnswerPointer &answer() const { return m_answer; }

    /// `rows` are ascending. The first is the current one unless `current` is among them.
    void select(std::vector<int> rows, std::optional<int> current = {});

    /// Selects the row of a shape of the document: now if it is listed in `view`, or else when the
    /// answer for that view comes.
    void selectShape(const Shape &shape, const View *view);

    /// Makes `event` the one that the current row is remembered by, if it is in that row.
    void anchorTo(const Log &log, EventNumber event);

    const std::vector<int> &rows() const { return m_rows; }
    /// One of rows(); empty when they are.
    std::optional<int> current() const { return m_current; }
    /// Those of rows(), the current one first.
    std::vector<Rank> ranks() const;
    /// Empty unless the current row is a group.
    std::optional<GroupRows::Place> currentPlace() const;
    /// The current row's place or, with no row selected, that of the group which has `shape`.
    std::optional<GroupRows::Place> placeToInspect(ShapeId shape) const;

signals:
    /// The rows or the answer has changed. `isNewChoice` is false when the selection has only
    /// followed its events.
    void changed(bool isNewChoice);

private:
    struct Anchor {
        ShapeId shape = ShapeId::None;
        std::optional<EventNumber> event; ///< It holds when shapes are numbered anew.
        bool isInBaselineFile = false;
        std::string text; ///< For a row that is no group.
    };

    Anchor anchorOf(int row) const;
    std::optional<int> rowOf(const Anchor &anchor) const;
    void followAnchors();
    std::vector<int> rowsToStartAt(const Answer *before, std::optional<int> rowBefore) const;

    AnswerPointer m_answer;
    std::vector<int> m_rows;
    std::optional<int> m_current;
    std::vector<Anchor> m_anchors; ///< The current row's comes first.
    bool m_isUntouched = true;
};

} // namespace thresher
