#include "session/corrections.h"

#include "input/folder.h"
#include "input/input.h"

#include <QDir>
#include <QSet>

namespace thresher {

namespace {

QString absolutePathOf(const QString &path)
{
    return QDir(path).absolutePath();
}

Reading readingOf(const Corrections &corrections, const QString &path)
{
    const QString absolute = absolutePathOf(path);
    const QString set = rotatedSetOf(absolute);
    std::optional<Reading> shared;
    for (const Correction &correction : corrections) {
        if (rotatedSetOf(correction.path) != set)
            continue;
        if (correction.path == absolute && !correction.modified.isNull()
            && correction.modified == lastChangeOf(absolute))
            return correction.reading;
        shared = correction.reading;
        shared->format.year.reset();
    }
    return shared.value_or(Reading());
}

} // namespace

Reading rememberedReading(const Corrections &corrections, const QStringList &paths)
{
    if (paths.isEmpty() || paths.contains(u"-"))
        return {};
    const Reading first = readingOf(corrections, paths.first());
    const auto agrees = [&](const QString &path) { return readingOf(corrections, path) == first; };
    return first != Reading() && std::ranges::all_of(paths, agrees) ? first : Reading();
}

void rememberReading(Corrections &corrections, const QStringList &paths, const Reading &reading)
{
    Corrections added;
    QSet<QString> sets;
    for (const QString &path : paths) {
        // The name of a pipe, such as /dev/fd/63, says nothing of what comes through it next time.
        const QString absolute = absolutePathOf(path);
        const QFileInfo file(absolute);
        if (path == u"-" || !(file.isFile() || file.isDir()))
            continue;
        sets << rotatedSetOf(absolute);
        if (reading != Reading())
            added << Correction{absolute, lastChangeOf(absolute), reading};
    }
    corrections.removeIf(
        [&](const Correction &old) { return sets.contains(rotatedSetOf(old.path)); });
    corrections = (added + corrections).mid(0, MaxCorrections);
}

} // namespace thresher
