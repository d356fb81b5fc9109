#pragma once

#include "format/formatsettings.h"

#include <QDateTime>
#include <QStringList>

namespace thresher {

/// What the user has said in "Read As" of a file or a folder. The default is to infer everything.
struct Reading {
    QByteArray encoding;
    FormatSettings format;

    bool operator==(const Reading &) const = default;
};

/// A reading, and the path that it was chosen for. It also holds for that file's rotations.
struct Correction {
    QString path; ///< Absolute.
    /// A year holds only for the same file in the same state: a log that is still being written
    /// will begin in another year one day.
    QDateTime modified;
    Reading reading;

    bool operator==(const Correction &) const = default;
};

/// The latest first.
using Corrections = QList<Correction>;

constexpr qsizetype MaxCorrections = 200;

/// The default unless all of `paths` have one and the same.
Reading rememberedReading(const Corrections &corrections, const QStringList &paths);

/// Replaces what was remembered of `paths` and their rotations. The default reading forgets it.
void rememberReading(Corrections &corrections, const QStringList &paths, const Reading &reading);

/// The clock that `format` gives the source `name`, without the time zone of the whole log.
SourceClock clockOf(const QString &name, FormatSettings format);

/// From a clock for each source of a log, with its name: few clocks that say the same. Their
/// patterns are short, so that they still fit after a rotation, or from another working folder.
std::vector<SourceClock> generalized(const std::vector<SourceClock> &clocks);

} // namespace thresher
