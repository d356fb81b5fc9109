#include "analysis/mutefile.h"
#include "core/tr.h"
#include "platform/platform.h"
#include "translations.h"
#include "window/mainwindow.h"
#include "workspace/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

using namespace thresher;

namespace {

/// What to open, if anything. For --help, --version or a wrong option it ends the process.
std::optional<Origin> parseArguments(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Shows the kinds of event in a log, which are rare, and what changed.\n"
               "For scripts and terminals there is thresh."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption sample("sample", Tr::tr("Open the built-in sample."));
    parser.addOption(sample);
    parser.addPositionalArgument(
        "FILE",
        Tr::tr("Files or folders to open as one log, or a saved workspace. - is standard input."),
        "[FILE...]");
    parser.process(QCoreApplication::arguments().first(1) + arguments);

    if (parser.positionalArguments().isEmpty() && !parser.isSet(sample))
        return {};
    return Origin{parser.positionalArguments()};
}

/// A question about the program is answered where there is no display too.
bool asksAboutProgram(std::span<char *> arguments)
{
    const std::string_view first = arguments.size() > 1 ? arguments[1] : "";
    return first == "-h" || first == "--help" || first == "-v" || first == "--version";
}

} // namespace

int main(int argc, char **argv)
{
    platform::tuneAllocatorForWindow();
    QCoreApplication::setOrganizationName("thresher");
    QCoreApplication::setApplicationName("thresher");
    QCoreApplication::setApplicationVersion(THRESHER_VERSION);
    QGuiApplication::setApplicationDisplayName("Thresher");
    QGuiApplication::setDesktopFileName("org.thresher.Thresher");

    const auto application = asksAboutProgram({argv, argv + argc})
                                 ? std::make_unique<QCoreApplication>(argc, argv)
                                 : std::make_unique<QApplication>(argc, argv);
    installTranslations(QLocale(), application.get());
    const std::optional<Origin> origin = parseArguments(platform::arguments(argc, argv));

    Workspace workspace(QFileInfo(defaultMutePath()).path());
    MainWindow window(workspace);
    workspace.resumeLastRun(origin ? Workspace::Resume::TabsWithWork : Workspace::Resume::AllTabs);
    if (origin)
        workspace.open(*origin);
    window.show();
    return QApplication::exec();
}
