#include "window/dialogs/readingdialog.h"

#include "session/session.h"
#include "theme/localized.h"
#include "theme/logtext.h"
#include "theme/noticetext.h"
#include "window/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace thresher {

namespace {

/// The spin box's least value stands for no year.
constexpr int NoYear = 1969;
constexpr int LastYear = 2999;

} // namespace

ReadingDialog::ReadingDialog(Session &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_report(new QPlainTextEdit)
    , m_format(new QComboBox)
    , m_pattern(new QLineEdit)
    , m_encoding(new QComboBox)
    , m_year(new QSpinBox)
    , m_dateOrder(new QComboBox)
    , m_timeZone(new QLineEdit)
    , m_problem(new ProblemLabel)
{
    setWindowTitle(tr("Read As"));
    m_report->setReadOnly(true);
    m_report->setTabChangesFocus(true);
    m_report->setAccessibleName(tr("How the log was read"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Apply | QDialogButtonBox::Close);
    QPushButton *applyButton = buttons->button(QDialogButtonBox::Apply);
    applyButton->setObjectName("apply");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_report);
    layout->addLayout(createForm());
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    applyButton->setDefault(true);
    resize(680, 440);

    connect(applyButton, &QPushButton::clicked, this, &ReadingDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session.loader(), &Loader::loaded, this, &ReadingDialog::showReport);
    connect(&session.loader(), &Loader::failed, m_problem, &ProblemLabel::setProblem);
    showSettings();
    showReport();
    m_format->setFocus();
}

QFormLayout *ReadingDialog::createForm()
{
    // The entries are in the order of their enumerations.
    m_format->addItems({tr("Automatic"), tr("Whole lines"), tr("Text with a header"),
                        tr("JSON Lines"), tr("logfmt"), tr("CSV or TSV")});
    m_format->setObjectName("format");
    m_dateOrder->addItems({tr("Automatic"), tr("Day first"), tr("Month first")});

    m_pattern->setObjectName("linePattern");
    m_pattern->setFont(fixedFont());
    m_pattern->setPlaceholderText(R"(^(?P<time>\S+) (?P<level>\w+) (?P<message>.*))");
    m_pattern->setToolTip(tr("A regular expression for the first line of each event. Its named "
                             "groups become fields."));
    m_encoding->setEditable(true);
    m_encoding->addItems({"", "UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1", "windows-1252",
                          "windows-1251", "GB18030", "Shift_JIS"});
    m_encoding->lineEdit()->setPlaceholderText(tr("UTF-8, or what a byte order mark says"));
    m_year->setRange(NoYear, LastYear);
    m_year->setSpecialValueText(tr("Automatic"));
    m_timeZone->setPlaceholderText(tr("For times without one, such as Europe/Berlin or +02:00"));

    auto *form = new QFormLayout;
    form->addRow(tr("&Format:"), m_format);
    form->addRow(tr("Line &pattern:"), m_pattern);
    form->addRow(tr("&Encoding:"), m_encoding);
    form->addRow(tr("&Year of the first event:"), m_year);
    form->addRow(tr("&Dates:"), m_dateOrder);
    form->addRow(tr("Time &zone:"), m_timeZone);
    return form;
}

void ReadingDialog::showSettings()
{
    const ScanSettings settings = m_session.scanSettings();
    m_format->setCurrentIndex(static_cast<int>(settings.format.format));
    m_pattern->setText(settings.format.pattern);
    m_encoding->setCurrentText(settings.encoding);
    m_year->setValue(settings.format.year.value_or(NoYear));
    m_dateOrder->setCurrentIndex(static_cast<int>(settings.format.dateOrder));
    m_timeZone->setText(settings.format.timeZone);
}

void ReadingDialog::showReport()
{
    const DocumentPointer &document = m_session.document();
    if (!document)
        return;

    QStringList lines;
    for (const Notice &notice : document->source->notices())
        lines << noticeText(notice);
    for (const Source &source : document->source->files()) {
        if (source.format) {
            lines << tr("%1: %2, %3")
                         .arg(source.input.name, source.format->description(),
                              sizeText(source.size));
        }
    }
    lines << tr("Fields: %1").arg(document->source->fieldNames().join(u", "));
    m_report->setPlainText(withVisibleControls(lines.join(u'\n')));
}

void ReadingDialog::apply()
{
    m_problem->setProblem({});
    const int year = m_year->value();
    const FormatSettings format{.format = static_cast<InputFormat>(m_format->currentIndex()),
                                .pattern = m_pattern->text(),
                                .year = year == NoYear ? std::nullopt : std::optional(year),
                                .dateOrder = static_cast<DateOrder>(m_dateOrder->currentIndex()),
                                .timeZone = m_timeZone->text().trimmed().toUtf8()};
    m_session.changeScanSettings([&](ScanSettings &settings) {
        // Another layout has other fields.
        if (format.format != settings.format.format || format.pattern != settings.format.pattern) {
            settings.field = ScanSettings().field;
            settings.byField.clear();
        }
        settings.format = format;
        settings.encoding = m_encoding->currentText().trimmed().toUtf8();
    });
}

} // namespace thresher
