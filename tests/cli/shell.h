#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace thresher::test {

/// What a script did.
struct ScriptRun {
    int status = 0;
    QString output;
    QString errors;

    /// One column of JSON Lines output, its cells joined by `|`. A cell that is no text is JSON.
    QString column(const QString &name) const;
};

/// Bash in a temporary folder, which is also its home, with the built `thresh` on its path.
class Shell {
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    void write(const QString &name, const QByteArray &bytes) const;

    /// Copies the built-in sample log to `name`.
    void addSample(const QString &name) const;

    /// A pipeline fails if any part does. Standard input is empty.
    ScriptRun run(const QString &script) const;

private:
    QTemporaryDir m_folder;
};

} // namespace thresher::test
