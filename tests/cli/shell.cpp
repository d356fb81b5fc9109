#include "shell.h"

#include "support/fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <stdexcept>

namespace thresher::test {

namespace {

QString spell(const QJsonValue &value)
{
    if (value.isUndefined())
        return QStringLiteral("missing");
    if (value.isString())
        return value.toString();
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1).chopped(1));
}

} // namespace

QString ScriptRun::column(const QString &name) const
{
    QStringList cells;
    for (const QString &line : output.split(u'\n', Qt::SkipEmptyParts))
        cells.append(spell(QJsonDocument::fromJson(line.toUtf8())[name]));
    return cells.join(u'|');
}

void Shell::write(const QString &name, const QByteArray &bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes.toStdString());
}

void Shell::addSample(const QString &name) const
{
    write(name, QByteArray::fromStdString(readFile(projectPath("resources/sample/sample.log"))));
}

ScriptRun Shell::run(const QString &script) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", THRESH_FOLDER ":" + environment.value("PATH"));
    environment.insert("HOME", m_folder.path());
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.remove("XDG_CONFIG_HOME");

    QProcess bash;
    bash.setProcessEnvironment(environment);
    bash.setWorkingDirectory(m_folder.path());
    bash.setStandardInputFile(QProcess::nullDevice());
    bash.start("bash", {"-o", "pipefail", "-c", script});
    if (!bash.waitForFinished(300'000))
        throw std::runtime_error("Did not finish: " + script.toStdString());
    return {bash.exitCode(), QString::fromUtf8(bash.readAllStandardOutput()),
            QString::fromUtf8(bash.readAllStandardError())};
}

} // namespace thresher::test
