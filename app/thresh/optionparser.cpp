#include "optionparser.h"

#include "export/output.h"
#include "platform/filename.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace thresher {

namespace {

struct OptionalValue {
    QString fallback;
    std::function<bool(const QString &)> isValue;
};

/// CLI11 wraps no text, so the help's paragraphs are wrapped beforehand.
std::string wrapped(const QString &text, qsizetype width)
{
    QStringList lines{QString()};
    for (const QString &word : text.split(u' ')) {
        if (!lines.last().isEmpty() && lines.last().size() + 1 + word.size() > width)
            lines.append(word);
        else
            lines.last() += lines.last().isEmpty() ? word : u' ' + word;
    }
    return lines.join(u'\n').toStdString();
}

constexpr qsizetype HelpWidth = 80;
constexpr qsizetype NameWidth = 26;

std::string optionHelp(const QString &text)
{
    return wrapped(text, HelpWidth - NameWidth);
}

/// The innermost command that the call names.
const CLI::App &chosen(const CLI::App &app)
{
    const auto commands = app.get_subcommands();
    return commands.empty() ? app : chosen(*commands.front());
}

QString fullName(const CLI::App &app)
{
    const QString name = QString::fromStdString(app.get_name());
    return app.get_parent() ? fullName(*app.get_parent()) + u' ' + name : name;
}

Syntax syntaxOf(const CLI::App &app)
{
    const auto line = [](const std::string &text) {
        return QString::fromStdString(text).simplified();
    };
    Syntax syntax{fullName(app).split(u' '), line(app.get_description())};
    for (const CLI::Option *option : app.get_options()) {
        if (option->get_lnames().empty()) {
            syntax.argumentName = line(option->get_name());
            continue;
        }
        const std::vector<std::string> &letters = option->get_snames();
        syntax.options.push_back({line("--" + option->get_lnames().front()),
                                  letters.empty() ? QString() : line('-' + letters.front()),
                                  line(option->get_option_text()),
                                  line(option->get_description())});
    }
    for (const CLI::App *command : app.get_subcommands({}))
        syntax.commands.push_back(syntaxOf(*command));
    return syntax;
}

Result<ExitStatus> print(const std::string &text)
{
    const auto write = [&](ByteSink &sink) { return sink.write(text); };
    return writeOutput(QStringLiteral("-"), {}, write).map([] { return ExitStatus::Done; });
}

tl::unexpected<Error> wrongCall(const CLI::App &app, const QString &cause)
{
    return usageError(Tr::tr("%1 See \"%2 --help\".").arg(cause, fullName(chosen(app))));
}

QString missingCommand(const CLI::App &group)
{
    QStringList names;
    for (const CLI::App *command : group.get_subcommands({}))
        names.append(QString::fromStdString(command->get_name()));
    return Tr::tr("Begin with one of the commands %1.").arg(names.join(QStringLiteral(", ")));
}

} // namespace

struct OptionParser::Program {
    /// The arguments as CLI11 takes them: reversed, and with every optional value spelled out.
    std::vector<std::string> prepare(QStringList arguments) const
    {
        std::vector<std::string> prepared;
        for (bool takesOptions = true; !arguments.isEmpty();) {
            QString argument = arguments.takeFirst();
            takesOptions &= argument != u"--";
            if (const auto found = optionalValues.find(argument);
                takesOptions && found != optionalValues.end()) {
                const bool isGiven = !arguments.isEmpty() && found->second.isValue(arguments[0]);
                argument += u'=' + (isGiven ? arguments.takeFirst() : found->second.fallback);
            }
            // After `--where=`, CLI11 would take the next argument for the value.
            if (takesOptions && argument.startsWith(u"--")
                && argument.indexOf(u'=') == argument.size() - 1) {
                prepared.push_back(argument.chopped(1).toStdString());
                argument.clear();
            }
            prepared.push_back(encodeFileName(argument));
        }
        std::ranges::reverse(prepared);
        return prepared;
    }

    CLI::App root;
    std::map<const CLI::App *, std::unique_ptr<Command>> commands;
    std::map<QString, OptionalValue> optionalValues;
};

OptionParser::OptionParser(const QString &summary)
    : m_program(std::make_shared<Program>())
    , m_app(&m_program->root)
{
    m_app->name("thresh")->description(wrapped(summary, HelpWidth))->require_subcommand(0, 1);
    m_app->set_help_flag("-h,--help", Tr::tr("Print this help.").toStdString());
    m_app->set_version_flag("--version", "thresh " THRESHER_VERSION,
                            Tr::tr("Print the version.").toStdString());
    m_app->get_formatter()->column_width(NameWidth);
    m_app->get_formatter()->label("SUBCOMMAND", "COMMAND");
    m_app->group(Tr::tr("Commands").toStdString());
}

OptionParser::OptionParser(std::shared_ptr<Program> program, CLI::App *app)
    : m_program(std::move(program))
    , m_app(app)
{
}

OptionParser OptionParser::addCommand(const char *name, const QString &summary,
                                      std::unique_ptr<Command> command)
{
    OptionParser parser(m_program, m_app->add_subcommand(name, optionHelp(summary)));
    parser.m_app->footer(std::string());
    if (command) {
        command->declare(parser);
        m_program->commands[parser.m_app] = std::move(command);
    }
    return parser;
}

void OptionParser::beginSection(const QString &heading)
{
    m_app->option_defaults()->group(heading.toStdString());
}

void OptionParser::setExamples(const std::vector<std::pair<QString, const char *>> &examples)
{
    QString text = Tr::tr("Examples:");
    for (const auto &[purpose, commandLine] : examples)
        text += "\n  # " + purpose + "\n  " + commandLine;
    m_app->footer(text.toStdString());
}

void OptionParser::addArguments(const char *name, QStringList &target, const QString &help)
{
    const auto store = [&target](const CLI::results_t &values) {
        for (const std::string &value : values)
            target.append(decodeFileName(value));
        return true;
    };
    m_app->add_option(name, CLI::callback_t(store), optionHelp(help))
        ->expected(1, -1)
        ->allow_extra_args()
        ->option_text("...");
}

void OptionParser::addFlag(const char *names, bool &target, const QString &help, bool value)
{
    m_app->add_flag_callback(names, [&target, value] { target = value; }, optionHelp(help));
}

void OptionParser::addOption(const char *names, const QString &valueName, Setter set,
                             const QString &help)
{
    const std::string longName = QString::fromLatin1(names).section(u',', -1).toStdString();
    const auto apply = [set = std::move(set), longName](const CLI::results_t &values) {
        for (const std::string &value : values) {
            if (const Result<> applied = set(decodeFileName(value)); !applied)
                throw CLI::ValidationError(longName, applied.error().message.toStdString());
        }
        return true;
    };
    m_app->add_option(names, CLI::callback_t(apply), optionHelp(help))
        ->take_all()
        ->type_name(valueName.toStdString())
        ->option_text(valueName.toStdString());
}

void OptionParser::addText(const char *names, const QString &valueName, QString &target,
                           const QString &help)
{
    const auto set = [&target](const QString &text) -> Result<> {
        if (text.isEmpty())
            return usageError(Tr::tr("The value is empty."));
        target = text;
        return {};
    };
    addOption(names, valueName, set, help);
}

void OptionParser::addOptionalValue(const char *name, const QString &valueName,
                                    const QString &fallback,
                                    std::function<bool(const QString &)> isValue, Setter set,
                                    const QString &help)
{
    m_program->optionalValues[QString::fromLatin1(name)] = {fallback, std::move(isValue)};
    addOption(name, u'[' + valueName + u']', std::move(set), help);
}

Result<qint64> OptionParser::parseNumber(const QString &text, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    if (most >= UINT32_MAX && number < least) {
        return usageError(Tr::tr("It takes a whole number of at least %1, not \"%2\".")
                              .arg(QString::number(least), text));
    }
    return usageError(Tr::tr("It takes a whole number from %1 to %2, not \"%3\".")
                          .arg(QString::number(least), QString::number(most), text));
}

Syntax OptionParser::syntax() const
{
    return syntaxOf(m_program->root);
}

Result<ExitStatus> OptionParser::run(const QStringList &arguments)
{
    QString problem;
    try {
        m_app->parse(m_program->prepare(arguments));
    } catch (const CLI::CallForHelp &) {
        const CLI::App &app = chosen(*m_app);
        return print(app.help(app.get_parent() ? fullName(*app.get_parent()).toStdString() : ""));
    } catch (const CLI::CallForVersion &version) {
        return print(version.what() + std::string("\n"));
    } catch (const CLI::Error &error) {
        problem = QString::fromUtf8(error.what());
    }

    const auto command = m_program->commands.find(&chosen(*m_app));
    if (command == m_program->commands.end())
        return wrongCall(*m_app, missingCommand(chosen(*m_app)));
    if (!problem.isEmpty())
        return wrongCall(*m_app, problem.endsWith(u'.') ? problem : problem + u'.');
    return command->second->run();
}

} // namespace thresher
