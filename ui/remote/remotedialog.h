#pragma once

#include "clickhouse/explore/remotetable.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace thresher {

/// Asks which ClickHouse table to open. It sends no query, and it remembers all that was accepted
/// except the password, and the leave to send that unencrypted.
class RemoteDialog : public QDialog {
    Q_OBJECT

public:
    explicit RemoteDialog(QWidget *parent = nullptr);

    /// What was entered, with default shape settings.
    clickhouse::RemoteTable table() const;

    /// Fills in all but the password.
    void setTable(const clickhouse::RemoteTable &table);

    void accept() override;

private:
    QLineEdit *addField(const QString &name, const QString &label, const QString &hint);
    QCheckBox *addPasswordChoice();
    QLineEdit *addCaFile();
    bool isSecure() const;
    void validate();

    QFormLayout *m_form;
    QLineEdit *m_url;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QCheckBox *m_allowsPlainPassword;
    QLineEdit *m_caFile;
    QLineEdit *m_table;
    QLineEdit *m_column;
    QLineEdit *m_timeColumn;
    QLineEdit *m_levelColumn;
    QLineEdit *m_where;
    QLabel *m_problem;
    QPushButton *m_open = nullptr;
};

} // namespace thresher
