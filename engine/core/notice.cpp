#include "core/notice.h"

#include "core/tr.h"

namespace thresher {

namespace {

QString placedMessage(const Notice &notice)
{
    if (notice.source.isEmpty() || notice.namesSource)
        return notice.message;
    if (notice.line > 0) {
        const QString pattern =
            notice.isFromLineOn ? Tr::tr("%1, from line %2: %3") : Tr::tr("%1, line %2: %3");
        return pattern.arg(notice.source, QString::number(notice.line), notice.message);
    }
    const QString pattern = notice.moreSources == 0
                                ? Tr::tr("%1: %2")
                                : Tr::tr("%1 and %n more file(s): %2", nullptr, notice.moreSources);
    return pattern.arg(notice.source, notice.message);
}

} // namespace

Notice::Notice(QString message, Cure cure)
    : message(std::move(message))
    , cure(std::move(cure))
{
}

Notice Notice::naming(QString source, QString message)
{
    Notice notice(std::move(message));
    notice.source = std::move(source);
    notice.namesSource = true;
    return notice;
}

Notices toNotices(const QStringList &messages)
{
    return {messages.begin(), messages.end()};
}

QString describe(const Notice &notice, SettingName nameOf)
{
    const QString text = placedMessage(notice);
    const QString setting = nameOf ? nameOf(notice.cure.setting) : QString();
    return setting.isEmpty() ? text : text + u' ' + notice.cure.advice.arg(setting);
}

QString describe(const Notices &notices, SettingName nameOf)
{
    QStringList lines;
    for (const Notice &notice : notices)
        lines << describe(notice, nameOf);
    return lines.join(u'\n');
}

Notice combined(const Notices &notices)
{
    if (notices.size() == 1)
        return notices.first();
    QStringList messages;
    Cure cure;
    for (const Notice &notice : notices) {
        messages << placedMessage(notice);
        if (cure.setting == Setting::None)
            cure = notice.cure;
    }
    return {messages.join(u' '), cure};
}

} // namespace thresher
