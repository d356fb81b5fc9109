#pragma once

#include "command.h"
#include "export/settingnames.h"
#include "syntax.h"

#include <functional>

namespace CLI {
class App;
}

namespace thresher {

/// The arguments and options of the program or of one command. It is the only user of CLI11, which
/// is slow to compile and reports by exceptions.
///
/// `names` is like `-t,--threshold`. Options are applied in the order of their declaration, not of
/// the call, and one that is repeated is applied each time.
class OptionParser {
public:
    /// Its error is reported with the option's name.
    using Setter = std::function<Result<>(const QString &)>;

    explicit OptionParser(const QString &summary);

    /// Makes `command` declare itself. Without one, the result is a group of further commands.
    OptionParser addCommand(const char *name, const QString &summary,
                            std::unique_ptr<Command> command = {});

    /// The help lists the options that follow under this heading.
    void beginSection(const QString &heading);

    /// Pairs of what is achieved and the command line for it, for the end of the help.
    void setExamples(const std::vector<std::pair<QString, const char *>> &examples);

    /// The arguments that are no options. How many there are is for the command to check.
    void addArguments(const char *name, QStringList &target, const QString &help);

    void addFlag(const char *names, bool &target, const QString &help, bool value = true);
    void addOption(const char *names, const QString &valueName, Setter set, const QString &help);
    void addText(const char *names, const QString &valueName, QString &target, const QString &help);

    /// An option that takes the next argument only if `isValue` says so, and else `fallback`.
    void addOptionalValue(const char *name, const QString &valueName, const QString &fallback,
                          std::function<bool(const QString &)> isValue, Setter set,
                          const QString &help);

    template <typename Target>
    void addNumber(const char *names, Target &target, qint64 least, qint64 most,
                   const QString &help)
    {
        const auto set = [&target, least, most](const QString &text) {
            return parseNumber(text, least, most).map([&](qint64 number) { target = number; });
        };
        addOption(names, QStringLiteral("N"), set, help);
    }

    template <typename Setting>
    void addChoice(const char *names, Setting &target, const QString &help)
    {
        const auto set = [&target](const QString &text) {
            return parseSetting<Setting>(text).map([&](Setting value) { target = value; });
        };
        addOption(names, settingNames<Setting>().join(u'|'), set, help);
    }

    [[nodiscard]] static Result<qint64> parseNumber(const QString &text, qint64 least, qint64 most);

    /// Of the whole program, as far as it has been declared.
    Syntax syntax() const;

    /// Runs the command that `arguments` name, or prints the help or the version.
    [[nodiscard]] Result<ExitStatus> run(const QStringList &arguments);

private:
    struct Program;

    OptionParser(std::shared_ptr<Program> program, CLI::App *app);

    std::shared_ptr<Program> m_program;
    CLI::App *m_app;
};

} // namespace thresher
