#pragma once

#include "clickhouse/schema/schema.h"
#include "jobs/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace thresher {

class SqlView;

/// Designs ClickHouse tables for a log with Keep::Events, in the background, and shows their SQL
/// to be copied or saved.
class SchemaDialog : public QDialog {
    Q_OBJECT

public:
    explicit SchemaDialog(LogPointer log, QWidget *parent = nullptr);

    /// Writes the SQL that is shown, whole or not at all, and says how that went.
    void save(const QString &path);

private:
    QLayout *createChoices();
    QWidget *createButtons();
    void design();
    void present(const Result<clickhouse::Schema> &schema);
    void chooseFile();

    LogPointer m_log;
    QLineEdit *m_name;
    QComboBox *m_service;
    QComboBox *m_layout;
    QLineEdit *m_cluster;
    SqlView *m_sql;
    QLabel *m_status;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;
    Job m_designing;
    Job m_saving;
};

} // namespace thresher
