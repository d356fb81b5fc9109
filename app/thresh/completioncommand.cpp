#include "core/tr.h"
#include "export/output.h"
#include "optionparser.h"
#include "shellscripts.h"

#include <map>

namespace thresher {

using namespace Qt::StringLiterals;

namespace {

class CompletionCommand final : public Command {
public:
    /// The program owns this command, and so outlives it.
    explicit CompletionCommand(const OptionParser &program)
        : m_program(program)
    {
    }

    void declare(OptionParser &parser) override
    {
        parser.addArguments("SHELL", m_shells, Tr::tr("bash, zsh or fish."));
        parser.setExamples({
            {Tr::tr("Complete in this bash"), "source <(thresh completion bash)"},
        });
    }

    Result<ExitStatus> run() override
    {
        static const std::map<QString, QString (*)(const Syntax &)> scripts = {
            {u"bash"_s, bashScript}, {u"zsh"_s, zshScript}, {u"fish"_s, fishScript}};
        const auto script = scripts.find(m_shells.join(u' '));
        if (script == scripts.end())
            return usageError(Tr::tr("Name one shell: bash, zsh or fish."));
        const std::string text = script->second(m_program.syntax()).toStdString();
        const auto write = [&](ByteSink &sink) { return sink.write(text); };
        return writeOutput(u"-"_s, {}, write).map([] { return ExitStatus::Done; });
    }

private:
    const OptionParser &m_program;
    QStringList m_shells;
};

} // namespace

void addCompletionCommand(OptionParser &program)
{
    program.addCommand("completion", Tr::tr("Print the script that lets a shell complete thresh."),
                       std::make_unique<CompletionCommand>(program));
}

} // namespace thresher
