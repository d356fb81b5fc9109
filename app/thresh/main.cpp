#include "console.h"
#include "core/guarded.h"
#include "optionparser.h"
#include "platform/platform.h"
#include "translations.h"

#include <QCoreApplication>

using namespace thresher;

namespace {

Result<ExitStatus> run(const QStringList &arguments)
{
    OptionParser program(
        Tr::tr("Shows the kinds of event in a log. Each command has a --help of its own."));
    addClusterCommand(program);
    addTemplatesCommand(program);
    addEventsCommand(program);
    addDiffCommand(program);
    addFieldsCommand(program);
    addStatsCommand(program);
    addExplainCommand(program);
    addIncidentsCommand(program);
    addReportCommand(program);
    addPackCommand(program);
    addUnpackCommand(program);
    addClickHouseCommands(program);
    addCompletionCommand(program);
    program.setExamples({
        {Tr::tr("What went wrong, when and where"), "thresh incidents app.log"},
        {Tr::tr("The kinds of event in a log"), "thresh cluster app.log"},
        {Tr::tr("The rare ones, the worst first"), "thresh cluster app.log --rare 5"},
        {Tr::tr("What changed since yesterday"), "thresh diff yesterday.log app.log --changed"},
    });
    return program.run(arguments);
}

ExitStatus report(const Error &error)
{
    // Apart from Ctrl-C, only a reader that has seen enough cancels, and that is no fault.
    if (error.kind == Error::Kind::Cancelled)
        return ExitStatus::Done;
    say(error);
    return error.kind == Error::Kind::Usage ? ExitStatus::WrongCall : ExitStatus::Failed;
}

} // namespace

int main(int argc, char *argv[])
{
    platform::reserveStandardStreams();
    // Scripts read what thresh says, so it does not follow the locale. Under cron's, Qt would warn
    // and tables would not know which characters are wide.
    qputenv("LC_ALL", "C.UTF-8");
    QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    installTranslations(QLocale::English, &application);
    platform::deferInterrupts();
    const Result<ExitStatus> outcome =
        guarded([&] { return run(platform::arguments(argc, argv)); });
    platform::resumeInterrupt();
    const ExitStatus status = outcome ? *outcome : report(outcome.error());
    return static_cast<int>(hasNotedFailure() ? ExitStatus::Failed : status);
}
