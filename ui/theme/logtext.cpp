#include "theme/logtext.h"

#include "core/invisible.h"
#include "core/text.h"
#include "shape/characters.h"
#include "shape/wildcard.h"

#include <QFontDatabase>
#include <QFontInfo>

namespace thresher {

namespace {

QChar visibleSign(QChar character)
{
    constexpr char16_t ControlPictures = u'\u2400';
    const char16_t code = character.unicode();
    if (code == u'\n' || code == u'\t')
        return character;
    if (code < u' ')
        return static_cast<char16_t>(ControlPictures + code);
    if (isInvisible(character))
        return QChar::ReplacementCharacter;
    return character;
}

} // namespace

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QFontInfo(QFont()).pointSizeF());
    return font;
}

std::string_view clipped(std::string_view utf8, std::size_t maxBytes)
{
    if (utf8.size() <= maxBytes)
        return utf8;
    while (maxBytes > 0 && continuesCharacter(utf8[maxBytes]))
        --maxBytes;
    return utf8.substr(0, maxBytes);
}

QString withVisibleControls(QString text)
{
    for (QChar &character : text)
        character = visibleSign(character);
    return text;
}

QString displayLine(std::string_view utf8, std::size_t maxBytes)
{
    return displayText(utf8, maxBytes).replace(u'\n', u'↵').replace(u'\t', u' ');
}

QString displayText(std::string_view utf8, std::size_t maxBytes)
{
    QString text = toQString(spellWildcards(clipped(utf8, maxBytes)));
    text.replace(QLatin1String("\r\n"), QLatin1String("\n"));
    if (utf8.size() > maxBytes)
        text += u'…';
    return withVisibleControls(std::move(text));
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    return QStringLiteral("<qt><p style='white-space:pre-wrap'>%1</p></qt>")
        .arg(text.toHtmlEscaped());
}

} // namespace thresher
