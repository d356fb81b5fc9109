#include "window/dialogs/readingdialog.h"

#include "session/session.h"
#include "theme/localized.h"
#include "theme/logtext.h"
#include "theme/noticetext.h"
#include "window/dialogs/previewview.h"
#include "window/dialogs/sourceclockbar.h"
#include "window/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace thresher {

namespace {

/// The spin box's least value stands for no year.
constexpr int NoYear = 1969;
constexpr int LastYear = 2999;

constexpr qsizetype MostReportLines = 5;
constexpr std::size_t LongestSummary = 300;

QStringList inputNamesOf(const DocumentPointer &document)
{
    QStringList names;
    if (document) {
        for (const Input &input : document->opened.inputs)
            names << input.name;
    }
    return names;
}

} // namespace

ReadingDialog::ReadingDialog(Session &session, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_clocks(new SourceClockBar(inputNamesOf(session.document())))
    , m_summary(plainLabel())
    , m_preview(new PreviewView)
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
    m_summary->setObjectName("previewSummary");
    m_summary->setWordWrap(true);

    // What changes in height is below the controls, so that they stay under the pointer.
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createForm());
    layout->addWidget(m_clocks);
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_summary);
    layout->addWidget(m_problem);
    layout->addWidget(m_report);
    layout->addWidget(createButtons());
    resize(QSize(1000, 680).boundedTo(screen()->availableSize()));

    connect(&session.loader(), &Loader::loaded, this, &ReadingDialog::showReport);
    connect(&session.loader(), &Loader::failed, m_problem, &ProblemLabel::setProblem);
    const ScanSettings settings = session.scanSettings();
    showReading({settings.encoding, settings.format});
    connectSettings();
    updatePreview();
    showReport();
    m_format->setFocus();
}

QWidget *ReadingDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Apply
                                             | QDialogButtonBox::Close,
                                         this);
    QPushButton *applyButton = buttons->button(QDialogButtonBox::Apply);
    applyButton->setObjectName("apply");
    applyButton->setToolTip(
        tr("Reads the whole log this way, and remembers that for this file and its rotations."));
    applyButton->setDefault(true);
    QPushButton *restoreButton = buttons->button(QDialogButtonBox::RestoreDefaults);
    restoreButton->setObjectName("restoreDefaults");

    connect(applyButton, &QPushButton::clicked, this, &ReadingDialog::apply);
    connect(restoreButton, &QPushButton::clicked, this, [this] { showReading({}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ReadingDialog::connectSettings()
{
    for (const QComboBox *box : {m_format, m_encoding, m_dateOrder})
        connect(box, &QComboBox::currentTextChanged, this, &ReadingDialog::updatePreview);
    for (const QLineEdit *edit : {m_pattern, m_timeZone})
        connect(edit, &QLineEdit::textChanged, this, &ReadingDialog::updatePreview);
    connect(m_clocks, &SourceClockBar::changed, this, &ReadingDialog::updatePreview);
    connect(m_year, &QSpinBox::valueChanged, this, &ReadingDialog::updatePreview);
}

QLayout *ReadingDialog::createForm()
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
    m_timeZone->setPlaceholderText(tr("Europe/Berlin or +02:00"));
    m_timeZone->setToolTip(tr("For times that are written without a zone."));

    auto *text = new QFormLayout;
    text->addRow(tr("&Format:"), m_format);
    text->addRow(tr("&Encoding:"), m_encoding);
    text->addRow(tr("Line &pattern:"), m_pattern);
    auto *times = new QFormLayout;
    times->addRow(tr("&Year of the first event:"), m_year);
    times->addRow(tr("&Dates:"), m_dateOrder);
    times->addRow(tr("Time &zone:"), m_timeZone);

    auto *columns = new QHBoxLayout;
    columns->addLayout(text, 3);
    columns->addSpacing(12);
    columns->addLayout(times, 2);
    return columns;
}

Result<Reading> ReadingDialog::reading() const
{
    ASSIGN_OR_RETURN(std::vector<SourceClock> clocks, m_clocks->clocks());
    const int year = m_year->value();
    return Reading{m_encoding->currentText().trimmed().toUtf8(),
                   {.format = static_cast<InputFormat>(m_format->currentIndex()),
                    .pattern = m_pattern->text(),
                    .year = year == NoYear ? std::nullopt : std::optional(year),
                    .dateOrder = static_cast<DateOrder>(m_dateOrder->currentIndex()),
                    .timeZone = m_timeZone->text().trimmed().toUtf8(),
                    .sourceClocks = std::move(clocks)}};
}

void ReadingDialog::showReading(const Reading &reading)
{
    m_format->setCurrentIndex(static_cast<int>(reading.format.format));
    m_pattern->setText(reading.format.pattern);
    m_encoding->setCurrentText(reading.encoding);
    m_year->setValue(reading.format.year.value_or(NoYear));
    m_dateOrder->setCurrentIndex(static_cast<int>(reading.format.dateOrder));
    m_timeZone->setText(reading.format.timeZone);
    m_clocks->setClocks(reading.format);
}

void ReadingDialog::updatePreview()
{
    const DocumentPointer &document = m_session.document();
    const auto index = static_cast<std::size_t>(m_clocks->currentSource());
    if (!document || index >= document->opened.inputs.size())
        return;
    const auto work = [document, index, chosen = reading()](const Progress &progress) {
        return chosen.and_then([&](const Reading &reading) {
            return previewReading(document->opened.inputs[index], reading.encoding, reading.format,
                                  document->source->log()->dates, progress);
        });
    };
    m_job.start(work, std::bind_front(&ReadingDialog::showPreview, this));
}

/// While a pattern is half typed, the events of the last good one stay.
void ReadingDialog::showPreview(Result<ReadingPreview> preview)
{
    m_problem->setProblem(preview ? QString() : noticeText(preview.error()));
    m_summary->setVisible(preview.has_value());
    if (!preview)
        return;
    const QString fields = displayLine(preview->fields.join(u", ").toStdString(), LongestSummary);
    const QString summary = fields.isEmpty()
                                ? tr("%1, with no further fields.").arg(preview->format)
                                : tr("%1. Fields: %2.").arg(preview->format, fields);
    m_summary->setText(preview->events.empty()
                           ? tr("It has no events.")
                           : (summary + u' ' + noticeText(preview->assumptions)).trimmed());
    m_preview->setEvents(std::move(preview->events));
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
    m_report->setPlainText(withVisibleControls(lines.join(u'\n')));
    // One more, for the margins and for a line that wraps.
    const qsizetype rows = std::min(lines.size(), MostReportLines) + 1;
    m_report->setFixedHeight(static_cast<int>(rows) * fontMetrics().lineSpacing()
                             + 2 * m_report->frameWidth());
}

void ReadingDialog::apply()
{
    m_problem->setProblem({});
    const Result<Reading> chosen = reading();
    if (!chosen)
        return m_problem->setProblem(noticeText(chosen.error()));
    const FormatSettings &format = chosen->format;
    m_session.changeScanSettings([&](ScanSettings &settings) {
        // Another layout has other fields.
        if (format.format != settings.format.format || format.pattern != settings.format.pattern) {
            settings.field = ScanSettings().field;
            settings.byField.clear();
        }
        settings.format = format;
        settings.encoding = chosen->encoding;
    });
}

} // namespace thresher
