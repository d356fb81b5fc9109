#include "remote/schemadialog.h"

#include "core/text.h"
#include "export/output.h"
#include "theme/localized.h"
#include "theme/replacequestion.h"
#include "theme/sqlview.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace thresher {

using namespace Qt::StringLiterals;

SchemaDialog::SchemaDialog(LogPointer log, QWidget *parent)
    : QDialog(parent)
    , m_log(std::move(log))
    , m_name(new QLineEdit(clickhouse::SchemaSettings().name))
    , m_service(new QComboBox)
    , m_layout(new QComboBox)
    , m_cluster(new QLineEdit)
    , m_sql(new SqlView)
    , m_status(new QLabel)
{
    setWindowTitle(tr("Export ClickHouse Schema"));
    m_sql->setAccessibleName(tr("SQL"));
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createChoices());
    layout->addWidget(m_sql, 1);
    layout->addWidget(m_status);
    layout->addWidget(createButtons());
    resize(fontMetrics().averageCharWidth() * 130, fontMetrics().height() * 38);
    design();
}

QLayout *SchemaDialog::createChoices()
{
    m_service->addItem(tr("One service"));
    for (const QString &field : m_log->fieldNames) {
        if (field != u"message" && field != u"_raw" && field != u"time")
            m_service->addItem(field, field);
    }
    m_service->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_layout->addItems({tr("Typed columns"), tr("One table with a Map")});
    m_cluster->setPlaceholderText(tr("None"));
    for (const QLineEdit *field : {m_name, m_cluster})
        connect(field, &QLineEdit::textChanged, this, &SchemaDialog::design);
    for (const QComboBox *choice : {m_service, m_layout})
        connect(choice, &QComboBox::currentIndexChanged, this, &SchemaDialog::design);

    auto *grid = new QGridLayout;
    int column = 0;
    const auto add = [&](QWidget *editor, const char *name, const QString &text) {
        auto *label = new QLabel(text);
        label->setBuddy(editor);
        editor->setObjectName(name);
        grid->addWidget(label, 0, column);
        grid->addWidget(editor, 1, column);
        grid->setColumnStretch(column++, 1);
    };
    add(m_name, "name", tr("&Name"));
    add(m_service, "service", tr("Service &field"));
    add(m_layout, "layout", tr("&Layout"));
    add(m_cluster, "cluster", tr("Cl&uster"));
    return grid;
}

QWidget *SchemaDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole);
    m_copy->setObjectName("copy");
    m_save = buttons->addButton(tr("&Save As…"), QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_copy->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &SchemaDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &SchemaDialog::chooseFile);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_sql->toPlainText()); });
    return buttons;
}

void SchemaDialog::design()
{
    m_status->setText(tr("Designing the tables…"));
    m_copy->setEnabled(false);
    m_save->setEnabled(false);
    const clickhouse::SchemaSettings settings{
        m_name->text().trimmed(), m_service->currentData().toString(),
        static_cast<clickhouse::Layout>(m_layout->currentIndex()), m_cluster->text().trimmed()};
    m_designing.start(
        [log = m_log, settings](const Progress &progress) {
            return clickhouse::designSchema(*log, settings, progress);
        },
        [this](const Result<clickhouse::Schema> &schema) { present(schema); });
}

void SchemaDialog::present(const Result<clickhouse::Schema> &schema)
{
    if (!schema) {
        m_sql->clear();
        m_status->setText(schema.error().message);
        return;
    }
    m_sql->setPlainText(toQString(schema->script()));
    const double share =
        static_cast<double>(schema->coveredEvents) / static_cast<double>(schema->sampledEvents);
    m_status->setText(
        tr("%n template(s) cover %1 of the sampled events. Other lines are stored whole.", nullptr,
           static_cast<int>(schema->templates))
            .arg(shareText(share))
        + u' ' + schema->warning());
    m_copy->setEnabled(true);
    m_save->setEnabled(true);
    m_save->setDefault(true);
}

void SchemaDialog::chooseFile()
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save Schema"), m_name->text().trimmed() + u".sql"_s, tr("SQL files (*.sql)"),
        nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        confirmReplacing(this, path, [this, path] { save(path); });
}

void SchemaDialog::save(const QString &path)
{
    QStringList inputs;
    for (const Source &source : m_log->sources)
        inputs += source.input.origin;
    m_saving.start(
        [path, inputs, sql = m_sql->toPlainText().toStdString()](const Progress &) {
            return writeOutput(
                path, inputs, [&sql](ByteSink &sink) { return sink.write(sql); }, Replace::AnyFile);
        },
        [this, path](const Result<> &saved) {
            m_status->setText(saved ? tr("Saved as %1.").arg(path) : saved.error().message);
        },
        Job::Overtake::Never);
}

} // namespace thresher
