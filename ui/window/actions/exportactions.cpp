#include "window/actions/exportactions.h"

#include "inspector/inspector.h"
#include "query/commandline.h"
#include "remote/schemadialog.h"
#include "session/session.h"
#include "table/grouptable.h"
#include "templates/pattern.h"
#include "window/dialogs/filedialogs.h"
#include "window/pages/documentview.h"

#include <QClipboard>
#include <QGuiApplication>

namespace thresher {

ExportActions::ExportActions(Session &session, DocumentView &documentView, QWidget *window)
    : ActionSet(session, window)
{
    addFileActions();
    addCopyActions(documentView);
    connect(&documentView.inspector(), &Inspector::exportRequested, m_slots, &QAction::trigger);
    connect(&session.exporter(), &Exporter::copied, this,
            [](const QString &text) { QGuiApplication::clipboard()->setText(text); });
    connect(&session.selection(), &RowSelection::changed, this, &ExportActions::update);
    connect(&session.exporter(), &Exporter::busyChanged, this, &ExportActions::update);
    update();
}

void ExportActions::addFileActions()
{
    Exporter &exporter = session().exporter();
    m_report = add({"exportReport", tr("Re&port…")}, [this] { exportReport(); });
    m_rows = add({"exportRows", tr("&Rows as Shown…"), {tr("Ctrl+E")}, Icon::Export}, [&] {
        chooseTable(tr("Export Rows"), u'-' + session().answer()->view()->name(),
                    std::bind_front(&Exporter::exportRows, &exporter));
    });
    m_events = add({"exportEvents", tr("&Events with Their Labels…"), {tr("Ctrl+Shift+E")}}, [&] {
        chooseTable(tr("Export Events"), "-events",
                    std::bind_front(&Exporter::exportEvents, &exporter));
    });
    m_slots = add({"exportSlots", tr("&Values of the Selected Template…")},
                  [this] { exportSlots(session().selection().currentPlace()->group); });
    m_archive =
        add({"saveArchive", tr("Save as &Archive…"), {}, Icon::Archive}, [this] { saveArchive(); });
    m_schema = add({"exportSchema", tr("ClickHouse &Schema…"), {}, Icon::Database}, [this] {
        auto *dialog = new SchemaDialog(session().document()->source->log(), window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
}

void ExportActions::addCopyActions(DocumentView &documentView)
{
    const RowSelection &selection = session().selection();
    const auto copying = [&](RowFormat format) {
        return [&, format] {
            session().exporter().copyRows(selection.answer(), selection.rows(), format);
        };
    };
    m_copyText = add({"copyRows", tr("Copy &Rows"), {QKeySequence::Copy}, Icon::Copy},
                     copying(RowFormat::Table));
    m_copyMarkdown = add({"copyRowsAsMarkdown", tr("Copy Rows as Mar&kdown"), {tr("Ctrl+Shift+C")}},
                         copying(RowFormat::Markdown));
    m_copyRegex = add({"copyRowAsRegex", tr("Copy Pattern as Rege&x"), {tr("Ctrl+R")}}, [&] {
        const SortedRows &rows = *selection.answer()->rows;
        const Group group = rows.table().groups->group(rows.rankAt(*selection.current()));
        QGuiApplication::clipboard()->setText(QString::fromStdString(patternRegex(group.pattern)));
    });
    for (QAction *action : {m_copyText, m_copyMarkdown}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        documentView.table().addAction(action);
    }
    m_copyCommand = add({"copyCommand", tr("Copy View as t&hresh Command"), {tr("Ctrl+T")}},
                        [this] { copyCommand(); });
}

void ExportActions::chooseTable(const QString &title, const QString &ending, const Export &write)
{
    const OutputChoice choice{
        title, ending, {tr("CSV (*.csv)"), tr("JSON Lines (*.jsonl)"), tr("Markdown (*.md)")}};
    chooseOutput(window(), choice, *session().document(),
                 std::bind_front(write, session().answer()));
}

void ExportActions::exportSlots(GroupIndex group)
{
    chooseTable(tr("Export a Template's Values"), "-values",
                [this, group](const AnswerPointer &answer, const QString &path) {
                    session().exporter().exportSlots(answer, group, path);
                });
}

void ExportActions::exportReport()
{
    // A followed log may be read anew while the dialog is open, so all is taken now.
    const AnswerPointer &answer = session().answer();
    const LogPointer log = answer->document->source->log();
    const Bookmarks &bookmarks = session().bookmarks();
    chooseOutput(window(),
                 {tr("Export a Report"), "-report", {tr("HTML (*.html)"), tr("Markdown (*.md)")}},
                 *answer->document,
                 std::bind_front(&Exporter::exportReport, &session().exporter(), answer,
                                 bookmarks.notesIn(log), bookmarks.outside(log)));
}

void ExportActions::saveArchive()
{
    chooseOutput(
        window(), {tr("Save as Archive"), {}, {tr("Thresher archives (*.thr)")}},
        *session().document(),
        std::bind_front(&Exporter::saveArchive, &session().exporter(), session().answer()));
}

void ExportActions::copyCommand()
{
    const CommandLine command = session().answer()->command();
    QGuiApplication::clipboard()->setText(command.text());
    emit copied(
        command.differences().isEmpty()
            ? tr("Copied: %1").arg(command.text())
            : tr("Copied, but its rows may differ, since %1: %2")
                  .arg(QLocale().createSeparatedList(command.differences()), command.text()));
}

void ExportActions::update()
{
    const AnswerPointer &answer = session().answer();
    const Document *document = answer ? answer->document.get() : nullptr;
    const bool canWrite = answer && !answer->isProvisional && !session().exporter().isBusy();
    const bool hasLog = document && document->can(EventSource::Ability::ListEvents);
    const bool hasRow = session().selection().current() && !answer->isProvisional;

    m_report->setEnabled(canWrite);
    m_rows->setEnabled(canWrite && !answer->table().columns.empty());
    m_events->setEnabled(canWrite && hasLog && answer->groups());
    m_slots->setEnabled(canWrite && hasLog && hasRow && answer->query.settings.listsTemplates());
    m_archive->setEnabled(canWrite && document->opened.inputs.size() == 1
                          && !document->hasOpenPipe);
    m_schema->setEnabled(hasLog && document->eventCount() > 0);
    for (QAction *action : rowCopyActions())
        action->setEnabled(hasRow);
    m_copyRegex->setEnabled(hasRow && answer->groups());
    m_copyCommand->setEnabled(document && !document->origin.paths.isEmpty()
                              && !answer->table().columns.empty());
}

} // namespace thresher
