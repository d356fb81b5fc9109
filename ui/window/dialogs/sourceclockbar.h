#pragma once

#include "core/result.h"
#include "format/formatsettings.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace thresher {

/// Chooses one of a log's files, and edits the time zone and the clock offset of that file and its
/// rotations. For a single file it has only the offset.
class SourceClockBar : public QWidget {
    Q_OBJECT

public:
    explicit SourceClockBar(const QStringList &names, QWidget *parent = nullptr);

    /// A position among the names, or -1.
    int currentSource() const;

    void setClocks(const FormatSettings &format);
    /// It fails while an offset is no duration.
    [[nodiscard]] Result<std::vector<SourceClock>> clocks() const;

signals:
    /// The clocks or the current source.
    void changed();

private:
    struct Entry {
        QString name;
        QString timeZone;
        QString offset;
    };

    void showCurrent();
    void takeEdits();

    std::vector<Entry> m_entries;
    QComboBox *m_source;
    QLineEdit *m_timeZone;
    QLineEdit *m_offset;
};

} // namespace thresher
