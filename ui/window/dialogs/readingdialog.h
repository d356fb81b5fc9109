#pragma once

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace thresher {

class ProblemLabel;
class Session;

/// Says how the log was read and what was assumed, and lets the user override each part of that.
/// It stays open while the log is read again, so that a pattern can be tried and corrected.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(Session &session, QWidget *parent);

private:
    QFormLayout *createForm();
    void showSettings();
    void showReport();
    void apply();

    Session &m_session;
    QPlainTextEdit *m_report;
    QComboBox *m_format;
    QLineEdit *m_pattern;
    QComboBox *m_encoding;
    QSpinBox *m_year;
    QComboBox *m_dateOrder;
    QLineEdit *m_timeZone;
    ProblemLabel *m_problem;
};

} // namespace thresher
