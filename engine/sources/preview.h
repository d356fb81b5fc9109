#pragma once

#include "log/log.h"

namespace thresher {

/// An event's text, and which stretches of it were read as what.
struct PreviewedEvent {
    struct Part {
        enum class Role { Time, Level, Field, Message };

        Role role = Role::Message;
        qsizetype start = 0;
        qsizetype length = 0;
        QString name; ///< Of a field.
    };

    LineNumber line = 0;
    Timestamp time;
    Level level = Level::None;
    QString text; ///< Its first few lines.
    bool isClipped = false;
    std::size_t lineCount = 1;
    /// In order, and not overlapping. A value that the text spells in another way has none.
    std::vector<Part> parts;
};

/// How the start of one input is read.
struct ReadingPreview {
    static constexpr std::size_t MaxEvents = 40;

    QString format; ///< Format::description()
    QStringList fields; ///< Those that the format gives these events.
    Notices assumptions;
    std::vector<PreviewedEvent> events;
};

/// Reads only the start of `input`, which has Access::Random and is not decoded yet, so it is quick
/// for a log of any size. It fails where a scan with these settings would. `dates` are those of the
/// whole log, which may decide the order of day and month.
[[nodiscard]] Result<ReadingPreview> previewReading(const Input &input, const QByteArray &encoding,
                                                    const FormatSettings &format,
                                                    const DatePool &dates = {},
                                                    const Progress &progress = {});

} // namespace thresher
