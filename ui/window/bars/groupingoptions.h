#pragma once

#include <QFrame>

class QButtonGroup;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace thresher {

class ProblemLabel;
class Session;

/// A pop-up with the mask, the delimiters, the linkage and the cap on clusters. A choice acts at
/// once, and a text when it is confirmed or the pop-up closes.
class GroupingOptions : public QFrame {
    Q_OBJECT

public:
    GroupingOptions(Session &session, QWidget *parent);

    void popUpBelow(const QWidget &anchor);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    QButtonGroup *addChoices(const QString &label, const QStringList &names,
                             const QStringList &texts);
    void addTexts();
    QStringList patterns() const;
    bool checkPatterns();
    void applyShape();
    void applyCluster();
    void showSettings();

    Session &m_session;
    QFormLayout *m_form;
    QButtonGroup *m_mask = nullptr;
    QButtonGroup *m_linkage = nullptr;
    QPlainTextEdit *m_patterns;
    ProblemLabel *m_problem;
    QLineEdit *m_delimiters;
    QSpinBox *m_maxClusters;
};

} // namespace thresher
