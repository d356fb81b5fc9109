#pragma once

#include "jobs/job.h"
#include "session/corrections.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace thresher {

class PreviewView;
class ProblemLabel;
class Session;
class SourceClockBar;
struct ReadingPreview;

/// Says how the log was read and what was assumed, and lets the user override each part of that.
/// The first events show the effect of each change at once, and Apply reads the whole log again.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(Session &session, QWidget *parent);

private:
    QLayout *createForm();
    QWidget *createButtons();
    void connectSettings();
    Result<Reading> reading() const;
    void showReading(const Reading &reading);
    void updatePreview();
    void showPreview(Result<ReadingPreview> preview);
    void showReport();
    void apply();

    Session &m_session;
    SourceClockBar *m_clocks;
    QLabel *m_summary;
    PreviewView *m_preview;
    QPlainTextEdit *m_report;
    QComboBox *m_format;
    QLineEdit *m_pattern;
    QComboBox *m_encoding;
    QSpinBox *m_year;
    QComboBox *m_dateOrder;
    QLineEdit *m_timeZone;
    ProblemLabel *m_problem;
    Job m_job;
};

} // namespace thresher
