#include "shell.h"

#include "support/fixtures.h"
#include "support/testprogram.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace thresher::test;

/// Keeps the help, the manual, the man page and the completion true to the program.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void namesEveryOption_data();
    void namesEveryOption();
    void completesEachCommandsOptions();
    void completesValues();
    void completesInOtherShells_data();
    void completesInOtherShells();
    void hasExamplesThatRun();
    void hasPagesWhoseCommandsRun_data();
    void hasPagesWhoseCommandsRun();

private:
    void addHelp(const QString &command);
    QStringList completions(const QString &line) const;
    void runAll(const QStringList &scripts) const;

    Shell m_shell;
    QByteArray m_sample;
    QMap<QString, QString> m_helpOfCommand;
    QStringList m_options;
};

namespace {

QString projectText(const QString &path)
{
    return QString::fromStdString(readFile(projectPath(path)));
}

/// The first group of each match, in which ^ and $ are the ends of a line.
QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    const QRegularExpression regex(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : regex.globalMatch(text))
        found.append(match.captured(1));
    return found;
}

QStringList sortedSet(QStringList words)
{
    words.removeDuplicates();
    words.sort();
    return words;
}

QStringList optionsInHelp(const QString &help)
{
    return sortedSet(captures("^  (?:-\\w,)?(--[a-z-]+)", help));
}

QStringList optionsInText(const QString &text)
{
    return sortedSet(captures("(?<![\\w-])(--[a-z][a-z-]*)", text));
}

/// Every eighth line of the sample has all its fields, and takes far less time to pack or explain.
QByteArray thinnedSample()
{
    const QByteArrayList lines = projectText("resources/sample/sample.log").toUtf8().split('\n');
    QByteArray thinned;
    for (qsizetype index = 0; index < lines.size(); index += 8)
        thinned += lines[index] + '\n';
    return thinned;
}

/// The lines of a page's `sh` blocks that call `thresh`.
QStringList commandsInPage(QString page)
{
    const QString blocks = captures("^```sh\n((?s).*?)^```", page.remove("\\\n")).join(u'\n');
    return captures("^((?:[^#\n]*[|;&=(] *|\\w+=\\S* )?thresh .*)", blocks);
}

} // namespace

void ManualTest::initTestCase()
{
    m_sample = thinnedSample();
    addHelp("thresh");
    for (const QString shell : {"bash", "zsh", "fish"})
        QCOMPARE(m_shell.run("thresh completion " + shell + " >thresh." + shell).status, 0);
    for (const QString &help : std::as_const(m_helpOfCommand))
        m_options = sortedSet(m_options + optionsInHelp(help));
    QVERIFY(m_helpOfCommand.contains("thresh diff"));
    QVERIFY(m_options.contains("--fail-on-new"));
}

void ManualTest::addHelp(const QString &command)
{
    const QString help = m_helpOfCommand[command] = m_shell.run(command + " --help").output;
    const QString commands = help.section("Commands:\n", 1).section("\n\n", 0, 0);
    for (const QString &name : captures("^  ([a-z]+) ", commands))
        addHelp(command + ' ' + name);
}

void ManualTest::namesEveryOption_data()
{
    QTest::addColumn<QString>("text");
    QTest::newRow("manual") << projectText("docs/command-line.md");
    QTest::newRow("man page")
        << projectText("packaging/man/thresh.1").replace("\\-", "-").remove("\\fB");
}

void ManualTest::namesEveryOption()
{
    QFETCH(QString, text);
    QCOMPARE(optionsInText(text).join(u' '), m_options.join(u' '));
}

QStringList ManualTest::completions(const QString &line) const
{
    const QString script = "source thresh.bash; IFS=, read -ra COMP_WORDS <<< '%1,';"
                           "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _thresh; echo ${COMPREPLY[*]}";
    const ScriptRun outcome = m_shell.run(script.arg(QString(line).replace(' ', ',')));
    return sortedSet(outcome.output.trimmed().split(u' ', Qt::SkipEmptyParts));
}

void ManualTest::completesEachCommandsOptions()
{
    for (const auto &[command, help] : m_helpOfCommand.asKeyValueRange())
        QCOMPARE(completions(command + " --").join(u' '), optionsInHelp(help).join(u' '));
}

void ManualTest::completesValues()
{
    QCOMPARE(completions("thresh te"), QStringList{"templates"});
    for (const auto &[command, help] : m_helpOfCommand.asKeyValueRange()) {
        for (const QString &choice : captures("^  (--[a-z-]+ [a-z-]+\\|\\S+)", help)) {
            QCOMPARE(completions(command + ' ' + choice.section(' ', 0, 0) + ' '),
                     sortedSet(choice.section(' ', 1).split('|')));
        }
    }
}

void ManualTest::completesInOtherShells_data()
{
    QTest::addColumn<QString>("line");
    QTest::addColumn<QString>("offered");
    QTest::addColumn<QString>("notOffered");
    QTest::newRow("commands") << "thresh " << "incidents" << "schema";
    QTest::newRow("inner commands") << "thresh clickhouse " << "schema" << "incidents";
    QTest::newRow("options") << "thresh cluster --ma" << "--max-clusters" << "--best";
    QTest::newRow("inner options") << "thresh clickhouse load --r" << "--resume" << "--rare";
    QTest::newRow("choices") << "thresh cluster a.log --match " << "ngramset" << "thresh.fish";
    QTest::newRow("files") << "thresh pack -o " << "thresh.fish" << "ngramset";
}

void ManualTest::completesInOtherShells()
{
    QFETCH(QString, line);
    QFETCH(QString, offered);
    QFETCH(QString, notOffered);
    // Zsh completes only on a terminal, so this types the line and a Tab into one.
    m_shell.write("type.zsh",
                  "zmodload zsh/zpty\n"
                  "zpty inner TERM=dumb zsh -f -i\n"
                  "zpty -w inner 'autoload compinit; compinit -u; source thresh.zsh; setopt "
                  "nolistambiguous'\n"
                  "zpty -w inner 'ready() { echo RE$((0))ADY }; zle -N zle-line-init ready'\n"
                  "zpty -r inner text '*RE0ADY*'\n"
                  "zpty -w inner \"$1\"$'\\t\\C-Uecho DO$((0))NE'\n"
                  "zpty -r inner text '*DO0NE*'\n"
                  "print -r -- $text\n");
    for (const QString call : {"fish --no-config -c 'source thresh.fish; complete -C $argv' '%1'",
                               "timeout 60 zsh -f type.zsh '%1'"}) {
        const ScriptRun outcome = m_shell.run(call.arg(line));
        QVERIFY2(outcome.output.contains(offered), qPrintable(outcome.output + outcome.errors));
        QVERIFY2(!outcome.output.contains(notOffered), qPrintable(outcome.output));
    }
}

/// The scripts run in order, among copies of the sample. One that needs a server is only checked
/// for the names of its options.
void ManualTest::runAll(const QStringList &scripts) const
{
    const Shell shell;
    const auto isWritten = [&](const QString &name) {
        return !scripts.filter("-o " + name).isEmpty();
    };
    const QStringList logs =
        captures("(?<![\\w/.*-])([\\w-][\\w.-]*\\.log)\\b", scripts.join(u'\n'));
    for (const QString &name : logs + QStringList{"app.log", "logs/app.log", "logs/app.log.1"}) {
        if (!isWritten(name))
            shell.write(name, m_sample);
    }
    QCOMPARE(shell.run(QString("cp -r '%1' .").arg(projectPath("docs/samples"))).status, 0);
    if (!isWritten("app.thr") && !scripts.filter("app.thr").isEmpty())
        QCOMPARE(shell.run("thresh pack app.log -o app.thr").status, 0);

    for (const QString &script : scripts) {
        if (script.contains(QRegularExpression("--clickhouse|--url|clickhouse.client|curl "))) {
            const QString call = script.section("thresh ", 1).section(" | ", 0, 0);
            for (const QString &option : optionsInText(call))
                QVERIFY2(m_options.contains(option), qPrintable(script));
            continue;
        }
        const ScriptRun outcome = shell.run(script);
        QVERIFY2(outcome.status == 0 || outcome.status == 3,
                 qPrintable(script + '\n' + outcome.errors));
    }
}

void ManualTest::hasExamplesThatRun()
{
    const QStringList examples = captures("^  # .*\n  (.*)", m_helpOfCommand.values().join(u'\n'));
    QVERIFY(examples.size() > 10);
    runAll(examples);
}

void ManualTest::hasPagesWhoseCommandsRun_data()
{
    QTest::addColumn<QStringList>("commands");
    for (const QString folder : {".", "docs"}) {
        for (const QString &name : QDir(projectPath(folder)).entryList({"*.md"})) {
            const QStringList commands = commandsInPage(projectText(folder + '/' + name));
            if (!commands.isEmpty() || name == "command-line.md")
                QTest::newRow(qPrintable(name)) << commands;
        }
    }
}

void ManualTest::hasPagesWhoseCommandsRun()
{
    QFETCH(QStringList, commands);
    QVERIFY(!commands.isEmpty());
    runAll(commands);
}

THRESHER_TEST(ManualTest)
#include "manualtest.moc"
