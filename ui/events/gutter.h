#pragma once

#include "log/log.h"

#include <QFont>

namespace thresher {

/// The widths of the columns before the text, from left to right. Each includes the room after it,
/// and one that is of no use has none.
struct Gutter {
    static constexpr int Spacing = 10;
    static constexpr int StripeWidth = 3;

    /// One that the user chose.
    struct FieldColumn {
        QString name;
        int width = 0;
    };

    int marks = 0;
    int source = 0;
    int number = 0;
    int time = 0;
    int gap = 0;
    int level = 0;
    std::vector<FieldColumn> fields;

    bool showsDates = false;
    bool showsMilliseconds = false;

    /// Without gaps and fields.
    static Gutter of(const Log &log, const QFont &font);

    /// Makes room for the time since the row before.
    void addGaps(const QFont &font);

    /// Adds the columns as wide as they ask, or cuts the widest so that the text keeps a part of
    /// `pageWidth`.
    void addFields(std::vector<FieldColumn> wanted, int pageWidth);

    int fieldsLeft() const { return marks + source + number + time + gap + level; }
    int width() const;

    static QString sourceText(const Source &source);
    QString timeText(Timestamp stamp) const;
};

} // namespace thresher
