#include "remote/remotedialog.h"

#include <QAction>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStyle>

namespace thresher {

using namespace Qt::StringLiterals;

namespace {

QString settingsKey(const QLineEdit &field)
{
    return u"clickhouse/"_s + field.objectName();
}

} // namespace

RemoteDialog::RemoteDialog(QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_url(addField(u"url"_s, tr("&Server:"), u"https://logs.example.com:8443"_s))
    , m_user(addField(u"user"_s, tr("&User:"), u"default"_s))
    , m_password(addField(u"password"_s, tr("&Password:"), tr("Never stored")))
    , m_allowsPlainPassword(addPasswordChoice())
    , m_caFile(addCaFile())
    , m_table(addField(u"table"_s, tr("&Table:"), tr("database.table, such as otel.otel_logs")))
    , m_column(addField(u"column"_s, tr("Te&xt column:"), clickhouse::RemoteTable().column))
    , m_timeColumn(addField(u"timeColumn"_s, tr("T&ime column:"),
                            tr("For the timeline. An otel_logs table needs none")))
    , m_levelColumn(addField(u"levelColumn"_s, tr("&Level column:"),
                             tr("Optional. An otel_logs table needs none")))
    , m_where(addField(u"where"_s, tr("&Where:"), u"Time > now() - INTERVAL 1 DAY"_s))
    , m_problem(new QLabel)
{
    setWindowTitle(tr("Open from ClickHouse"));
    m_password->setEchoMode(QLineEdit::Password);
    if (!clickhouse::passwordFromEnvironment().isEmpty())
        m_password->setPlaceholderText(tr("From CLICKHOUSE_PASSWORD"));
    m_problem->setObjectName("problem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setForegroundRole(QPalette::PlaceholderText);
    m_problem->setMinimumSize(fontMetrics().averageCharWidth() * 72, fontMetrics().height() * 2);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &RemoteDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RemoteDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_problem, 1);
    layout->addWidget(buttons);
    validate();
}

clickhouse::RemoteTable RemoteDialog::table() const
{
    const auto entered = [](const QLineEdit *field) { return field->text().trimmed(); };
    clickhouse::RemoteTable table{
        .server = {entered(m_url), entered(m_user), m_password->text()},
        .table = entered(m_table),
        .timeColumn = entered(m_timeColumn),
        .levelColumn = entered(m_levelColumn),
        .where = entered(m_where),
    };
    if (!entered(m_column).isEmpty())
        table.column = entered(m_column);
    if (table.server.password.isEmpty())
        table.server.password = clickhouse::passwordFromEnvironment();
    table.server.allowsPlainPassword = m_allowsPlainPassword->isChecked();
    if (isSecure())
        table.server.caFile = entered(m_caFile);
    return table;
}

void RemoteDialog::setTable(const clickhouse::RemoteTable &table)
{
    m_url->setText(table.server.url);
    m_user->setText(table.server.user);
    m_caFile->setText(table.server.caFile);
    m_table->setText(table.table);
    m_column->setText(table.column);
    m_timeColumn->setText(table.timeColumn);
    m_levelColumn->setText(table.levelColumn);
    m_where->setText(table.where);
}

void RemoteDialog::accept()
{
    // An address that is refused may hold a password.
    if (!m_open->isEnabled())
        return;
    QSettings settings;
    for (const QLineEdit *field : findChildren<QLineEdit *>()) {
        if (field != m_password)
            settings.setValue(settingsKey(*field), field->text());
    }
    QDialog::accept();
}

QLineEdit *RemoteDialog::addField(const QString &name, const QString &label, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setText(QSettings().value(settingsKey(*field)).toString());
    connect(field, &QLineEdit::textChanged, this, &RemoteDialog::validate);
    m_form->addRow(label, field);
    return field;
}

QCheckBox *RemoteDialog::addPasswordChoice()
{
    auto *choice = new QCheckBox(tr("Send the password un&encrypted"));
    choice->setObjectName("allowsPlainPassword");
    connect(choice, &QCheckBox::toggled, this, &RemoteDialog::validate);
    // It was allowed for the address that was there before.
    connect(m_url, &QLineEdit::textChanged, choice, [choice] { choice->setChecked(false); });
    m_form->addRow(QString(), choice);
    return choice;
}

QLineEdit *RemoteDialog::addCaFile()
{
    QLineEdit *field =
        addField(u"caFile"_s, tr("&CA file:"), tr("Optional, for an authority of your own"));
    QAction *choose = field->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon),
                                       QLineEdit::TrailingPosition);
    choose->setText(tr("Choose the CA File"));
    connect(choose, &QAction::triggered, this, [this, field, choose] {
        const QString path = QFileDialog::getOpenFileName(this, choose->text(), field->text());
        if (!path.isEmpty())
            field->setText(path);
    });
    return field;
}

bool RemoteDialog::isSecure() const
{
    return clickhouse::parseServerUrl(m_url->text()).value_or(QUrl()).scheme() == u"https";
}

void RemoteDialog::validate()
{
    const clickhouse::RemoteTable entered = table();
    const Result<QUrl> url = clickhouse::checkedUrl(entered.server);
    const bool isExposed = clickhouse::exposesPassword(entered.server);
    m_form->setRowVisible(m_allowsPlainPassword, isExposed);
    m_form->setRowVisible(m_caFile, isSecure());
    m_open->setEnabled(url && !entered.table.isEmpty());
    if (isExposed && !entered.server.allowsPlainPassword) {
        m_problem->setText(tr("Others on the network could read the password. Use an https:// "
                              "address, or allow it to be sent unencrypted."));
    } else if (url || entered.server.url.isEmpty()) {
        m_problem->setText(tr("The servers group the rows. All queries are read-only."));
    } else {
        m_problem->setText(url.error().message);
    }
}

} // namespace thresher
