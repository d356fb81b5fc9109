#include "format/formatsettings.h"

#include <QRegularExpression>

namespace thresher {

bool SourceClock::matches(const QString &name) const
{
    const auto pattern = QRegularExpression::fromWildcard(files, Qt::CaseSensitive);
    for (qsizetype part = 0; part <= name.count(u'/'); ++part) {
        const QString tail = name.section(u'/', part);
        if (tail == files || pattern.match(tail).hasMatch())
            return true;
    }
    return false;
}

FormatSettings FormatSettings::forSource(const QString &name) const
{
    FormatSettings own = *this;
    for (const SourceClock &clock : sourceClocks) {
        if (!clock.matches(name))
            continue;
        if (!clock.timeZone.isEmpty())
            own.timeZone = clock.timeZone;
        if (clock.offset.count() != 0)
            own.clockOffset = clock.offset;
    }
    return own;
}

} // namespace thresher
