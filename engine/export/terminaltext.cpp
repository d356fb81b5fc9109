#include "export/terminaltext.h"

#include "core/invisible.h"
#include "core/text.h"
#include "platform/platform.h"

namespace thresher {

namespace {

bool isPrintableAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

QString spelled(QChar character)
{
    if (const qsizetype index = QStringView(u"\n\r\t").indexOf(character); index >= 0)
        return QStringLiteral("\\") + QChar(u"nrt"[index]);
    const unsigned code = character.unicode();
    return QString::asprintf(code < 0x80 ? "\\x%02x" : "\\u%04x", code);
}

std::size_t widthOf(char32_t character)
{
    return static_cast<std::size_t>(platform::characterWidth(character));
}

QString jsonEscape(QChar character)
{
    return QString::asprintf("\\u%04x", unsigned{character.unicode()});
}

std::string spelledBy(QString (*spell)(QChar), std::string_view text)
{
    if (isPrintableAscii(text))
        return std::string(text);
    QString visible;
    for (const QChar character : toQString(text)) {
        if (isInvisible(character))
            visible += spell(character);
        else
            visible += character;
    }
    return visible.toStdString();
}

} // namespace

std::string visibleText(std::string_view text)
{
    return spelledBy(spelled, text);
}

std::string visibleJson(std::string_view json)
{
    return spelledBy(jsonEscape, json);
}

std::size_t displayWidth(std::string_view text)
{
    if (isPrintableAscii(text))
        return text.size();
    std::size_t width = 0;
    for (const char32_t character : toQString(text).toStdU32String())
        width += widthOf(character);
    return width;
}

std::string shortened(std::string_view text, std::size_t width)
{
    if (displayWidth(text) <= width)
        return std::string(text);
    std::u32string kept;
    std::size_t used = 1;
    for (const char32_t character : toQString(text).toStdU32String()) {
        used += widthOf(character);
        if (used > width)
            break;
        kept += character;
    }
    return QString::fromStdU32String(kept + U'…').toStdString();
}

} // namespace thresher
