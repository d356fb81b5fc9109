#include "theme/noticetext.h"

#include "core/tr.h"

namespace thresher {

namespace {

QString controlFor(Setting setting)
{
    switch (setting) {
    case Setting::None:
    case Setting::MaxShapes:
        return {};
    case Setting::Encoding:
        return Tr::tr("“Read As… → Encoding”");
    case Setting::WholeLines:
        return Tr::tr("“Read As… → Format → Whole lines”");
    case Setting::LinePattern:
        return Tr::tr("“Read As… → Line pattern”");
    case Setting::Year:
        return Tr::tr("“Read As… → Year of the first event”");
    case Setting::DateOrder:
        return Tr::tr("“Read As… → Dates”");
    case Setting::TimeZone:
        return Tr::tr("“Read As… → Time zone”");
    case Setting::PlainPassword:
        return Tr::tr("“Send the password unencrypted”");
    case Setting::Recovery: // The window cannot do it, but the way out is worth knowing.
        return QStringLiteral("thresh unpack --recover");
    }
    Q_UNREACHABLE();
}

} // namespace

QString noticeText(Notice notice)
{
    if (notice.source == u"-")
        notice.source = Tr::tr("Standard input");
    return describe(notice, controlFor);
}

QString noticeText(const Notices &notices)
{
    QStringList lines;
    for (const Notice &notice : notices)
        lines << noticeText(notice);
    return lines.join(u'\n');
}

} // namespace thresher
