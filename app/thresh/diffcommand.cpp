#include "console.h"
#include "core/text.h"
#include "groupoptions.h"
#include "outputoptions.h"
#include "readeroptions.h"
#include "report/diffrows.h"

namespace thresher {

namespace {

const auto AnyLevel = QLatin1String("any");

std::optional<Level> levelNamed(const QString &word)
{
    return word == AnyLevel ? Level::None : parseLevel(word.toStdString());
}

class DiffCommand final : public Command {
public:
    void declare(Syntax &syntax) override
    {
        syntax.addArguments("LOG", m_reader.files,
                            Tr::tr("The baseline, and then the log to compare with it. Each is a "
                                   "file, a folder, or - for standard input."));
        syntax.beginSection(Tr::tr("Comparing"));
        syntax.addOptionalValue(
            "--fail-on-new", "LEVEL", AnyLevel,
            [](const QString &word) { return levelNamed(word).has_value(); },
            std::bind_front(&DiffCommand::setFailingLevel, this),
            Tr::tr("Exit with status 3 if a cluster is new, and has this level or a worse one."));
        syntax.addFlag("--changed", m_onlyChanged, Tr::tr("Leave out the rows that are the same."));
        syntax.beginSection(Tr::tr("Grouping"));
        declareClustering(syntax, m_settings);
        declareShaping(syntax, m_reader.settings);
        m_mutes.declare(syntax);
        m_reader.declare(syntax);
        m_output.declare(syntax);
        syntax.setExamples({
            {Tr::tr("What changed since yesterday"), "thresh diff yesterday.log app.log --changed"},
            {Tr::tr("Fail a build that logs a new kind of error"),
             "thresh diff yesterday.log app.log --fail-on-new error"},
        });
    }

    Result<ExitStatus> run() override
    {
        if (m_reader.files.size() != 2) {
            return usageError(Tr::tr("diff takes a baseline and a log, but was given: %1")
                                  .arg(m_reader.files.join(u' ')));
        }
        if (m_reader.files.count(u"-") == 2)
            return usageError(Tr::tr("Standard input can be read only once."));
        const Result<> written =
            m_output.writeRows(m_reader.files, std::bind_front(&DiffCommand::report, this));
        // A reader such as `head` that stops early must not open the gate.
        if (m_foundNew && (written || written.error().kind == Error::Kind::Cancelled))
            return ExitStatus::FoundNew;
        return written.map([] { return ExitStatus::Done; });
    }

private:
    Result<> setFailingLevel(const QString &word)
    {
        m_failingLevel = levelNamed(word);
        if (m_failingLevel)
            return {};
        return usageError(Tr::tr("\"%1\" is not one of %2.")
                              .arg(word, "any, trace, debug, info, warn, error, fatal"));
    }

    Result<> report(const RowOutput &output)
    {
        ASSIGN_OR_RETURN(const auto logs, m_reader.readBoth(Keep::Shapes));
        const CensusPointer baseline = m_mutes.apply(logs[0]->census, m_reader.files[0]).census;
        const CensusPointer current = m_mutes.apply(logs[1]->census, m_reader.files[1]).census;
        ASSIGN_OR_RETURN(const ChangesPointer changes,
                         compare(JointCensus(baseline, current), m_settings,
                                 ProgressBar(Tr::tr("Clustering")).progress()));
        sayIfCapped(*changes->grouping(), m_settings);
        m_foundNew = m_failingLevel && changes->hasNew(*m_failingLevel);
        for (const QString &sentence : describeTotals(*changes))
            say(sentence);
        if (m_foundNew)
            say(Tr::tr("%1 has new kinds of event.").arg(m_reader.files[1]));

        const std::span rows(changes->rows());
        return writeChanges(output, *changes,
                            m_onlyChanged ? rows.first(changes->changedCount()) : rows);
    }

    ReaderOptions m_reader;
    OutputOptions m_output;
    MuteOptions m_mutes;
    ClusterSettings m_settings;
    std::optional<Level> m_failingLevel;
    bool m_onlyChanged = false;
    bool m_foundNew = false;
};

} // namespace

void addDiffCommand(Syntax &program)
{
    program.addCommand("diff", Tr::tr("Show what is new, gone, more or less frequent."),
                       std::make_unique<DiffCommand>());
}

} // namespace thresher
