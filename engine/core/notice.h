#pragma once

#include <QStringList>

#include <cstdint>

namespace thresher {

/// Something that the user can choose, which is an option of `thresh` and a control in the window.
enum class Setting {
    None,
    Encoding,
    WholeLines,
    LinePattern,
    Year,
    DateOrder,
    TimeZone,
    MaxShapes,
    PlainPassword,
    Recovery,
};

/// The setting that puts a matter right, and how.
struct Cure {
    Setting setting = Setting::None;
    QString advice; ///< A translated sentence with `%1` for the setting's name.

    bool operator==(const Cure &) const = default;
};

/// What the user should hear of. Each program turns it into text with describe().
struct Notice {
    Q_IMPLICIT Notice(QString message = {}, Cure cure = {});

    /// One whose message has `source` in a sentence, as in “app.log is empty.”
    static Notice naming(QString source, QString message);

    QString message; ///< Translated plain text. It may quote log text, and names no option.
    Cure cure;
    QString source; ///< The name of the input that it is about, if any.
    /// Counted from 1; 0 for none. A parser knows neither the source nor where its bytes are, so it
    /// gives the number of line ends before the fault, for the scan to complete.
    std::uint64_t line = 0;
    int moreSources = 0; ///< How many others it holds for.
    bool isFromLineOn = false; ///< Whether `line` is only the first that it holds for.
    bool namesSource = false; ///< Whether `message` does, so that describe() need not.

    bool operator==(const Notice &) const = default;
};

using Notices = QList<Notice>;

/// Notices that are about no source and have no cure.
Notices toNotices(const QStringList &messages);

/// What a program calls a setting. Empty if it does not have it.
using SettingName = QString (*)(Setting);

/// The place, the message and, if `nameOf` knows its setting, the cure:
/// “app.log, line 3: An event is too long. Read it with --input-format lines.”
QString describe(const Notice &notice, SettingName nameOf = nullptr);

/// One line for each.
QString describe(const Notices &notices, SettingName nameOf = nullptr);

/// Several as one, with the first cure among them.
Notice combined(const Notices &notices);

} // namespace thresher
