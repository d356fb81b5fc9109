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

bool agree(const SourceClock &left, const SourceClock &right)
{
    return left.timeZone == right.timeZone && left.offset == right.offset;
}

/// From the widest to the narrowest.
QStringList patternsFor(const QString &name)
{
    QStringList patterns = {QStringLiteral("*")};
    for (const QString &path : {rotatedSetOf(name) + u'*', name}) {
        for (qsizetype part = path.count(u'/'); part >= 0; --part)
            patterns << path.section(u'/', part);
    }
    return patterns;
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

SourceClock clockOf(const QString &name, FormatSettings format)
{
    format.timeZone.clear();
    const FormatSettings own = format.forSource(name);
    return {name, own.timeZone, own.clockOffset};
}

std::vector<SourceClock> generalized(const std::vector<SourceClock> &clocks)
{
    std::vector<SourceClock> found;
    for (const SourceClock &clock : clocks) {
        const auto covers = [&](const SourceClock &wide) { return wide.matches(clock.files); };
        if (agree(clock, {}) || std::ranges::any_of(found, covers))
            continue;
        SourceClock wide = clock;
        const auto conflicts = [&](const SourceClock &other) {
            return !agree(other, clock) && wide.matches(other.files);
        };
        for (const QString &pattern : patternsFor(clock.files)) {
            wide.files = pattern;
            if (covers(wide) && std::ranges::none_of(clocks, conflicts))
                break;
        }
        found.push_back(wide);
    }
    return found;
}

} // namespace thresher
