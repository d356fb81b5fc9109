#pragma once

#include "theme/colors.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace thresher {

/// Shows the latest message as plain text, without getting in the way. Hidden with none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent = nullptr);

    void showError(const QString &text);
    void showNotice(const QString &text);
    /// It goes away by itself.
    void showSuccess(const QString &text);

    /// Empty while hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showText(const QString &text, Tone tone);

    QLabel *m_label;
    Tone m_tone = Tone::Neutral;
    QTimer m_expiry;
};

} // namespace thresher
