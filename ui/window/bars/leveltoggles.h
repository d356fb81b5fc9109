#pragma once

#include "core/level.h"

#include <QWidget>

#include <bitset>

class QToolButton;

namespace thresher {

class Session;

/// A button for each level that the document has, which shows or hides its events.
class LevelToggles : public QWidget {
    Q_OBJECT

public:
    explicit LevelToggles(Session &session, QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;

private:
    void toggle(std::size_t level);
    void noteLevels();
    void showStates();

    Session &m_session;
    std::array<QToolButton *, LevelCount> m_buttons{};
    std::bitset<LevelCount> m_seen; ///< A search must not make buttons come and go.
};

} // namespace thresher
