#include "console.h"
#include "querycommand.h"

namespace thresher {

namespace {

const auto AnyLevel = QLatin1String("any");

std::optional<Level> levelNamed(const QString &word)
{
    return word == AnyLevel ? Level::None : parseLevel(word.toStdString());
}

class DiffCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = ChangesView;
        view().listsUnchanged = true;
        parser.addArguments("LOG", reader.files,
                            Tr::tr("The baseline, and then the log to compare with it. Each is a "
                                   "file, a folder, or - for standard input. With --focus or "
                                   "--baseline, all are read as one log."));
        parser.beginSection(Tr::tr("Comparing"));
        parser.addOptionalValue(
            "--fail-on-new", "LEVEL", AnyLevel,
            [](const QString &word) { return levelNamed(word).has_value(); },
            std::bind_front(&DiffCommand::setFailingLevel, this),
            Tr::tr("Exit with status 3 if a cluster is new, and has this level or a worse one."));
        parser.addFlag("--changed", view().listsUnchanged,
                       Tr::tr("Leave out the rows that are the same."), false);
        declareFocus(parser, Tr::tr("Compare the events that this search finds with the rest of "
                                    "the log, or with the baseline."));
        parser.addOption(
            "--baseline", "LOG",
            [this](const QString &path) {
                baselinePaths << path;
                return Result<>();
            },
            Tr::tr("A file or folder of the baseline. May be repeated."));
        parser.beginSection(Tr::tr("Grouping"));
        declareClustering(parser);
        declareShaping(parser);
        declareMutes(parser);
        reader.declare(parser);
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("What changed since yesterday"), "thresh diff yesterday.log app.log --changed"},
            {Tr::tr("What sets five minutes apart from the rest"),
             "thresh diff app.log --focus 'time>=2026-03-12T10:41 time<2026-03-12T10:46'"},
            {Tr::tr("Fail a build that logs a new kind of error"),
             "thresh diff yesterday.log app.log --fail-on-new error"},
        });
    }

private:
    Result<> prepare() override
    {
        if (reader.files.size() == 2 && baselinePaths.isEmpty() && query.filters.focus.isEmpty())
            baselinePaths << reader.files.takeFirst();
        if (baselinePaths.isEmpty() && query.filters.focus.isEmpty()) {
            return usageError(
                Tr::tr("diff takes a baseline and a log, or a log and --focus, but was given: %1")
                    .arg(reader.files.join(u' ')));
        }
        if ((baselinePaths + reader.paths()).count(u"-") > 1)
            return usageError(Tr::tr("Standard input can be read only once."));
        return {};
    }

    ExitStatus judge(const QueryResult &result) const override
    {
        if (!m_failingLevel || !result.groups()->changes()->hasNew(*m_failingLevel))
            return ExitStatus::Done;
        say(Tr::tr("%1 has new kinds of event.").arg(reader.paths().join(u' ')));
        return ExitStatus::FoundNew;
    }

    Result<> setFailingLevel(const QString &word)
    {
        m_failingLevel = levelNamed(word);
        if (m_failingLevel)
            return {};
        return usageError(Tr::tr("\"%1\" is not one of %2.")
                              .arg(word, "any, trace, debug, info, warn, error, fatal"));
    }

    std::optional<Level> m_failingLevel;
};

} // namespace

void addDiffCommand(OptionParser &program)
{
    program.addCommand("diff", Tr::tr("Show what is new, gone, more or less frequent."),
                       std::make_unique<DiffCommand>());
}

} // namespace thresher
