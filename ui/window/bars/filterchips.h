#pragma once

#include "theme/icons.h"

#include <QToolBar>

#include <functional>

namespace thresher {

class Session;

/// A chip for each filter that has no control of its own, for the baseline, and for each field
/// that is charted. A click removes it. The bar is hidden while there are none.
class FilterChips : public QToolBar {
    Q_OBJECT

public:
    explicit FilterChips(Session &session, QWidget *parent = nullptr);

private:
    struct Chip {
        QString text;
        std::function<void()> click;
        Icon icon = Icon::Close;
    };

    std::vector<Chip> chips() const;
    void addFieldChips(std::vector<Chip> &all) const;
    void showChips();

    Session &m_session;
    std::vector<Chip> m_chips;
};

} // namespace thresher
