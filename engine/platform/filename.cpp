#include "platform/filename.h"

#include "core/text.h"

namespace thresher {

namespace {

constexpr char16_t ByteBase = 0xDC00;
constexpr std::size_t LongestCharacter = 4;

/// Of the character that `bytes` begin with, or 0 if they begin with none.
std::size_t characterSize(std::string_view bytes)
{
    for (std::size_t size = 1; size <= std::min(bytes.size(), LongestCharacter); ++size) {
        if (QByteArrayView(bytes.substr(0, size)).isValidUtf8())
            return size;
    }
    return 0;
}

/// `name` as UTF-8, with what `write` makes of each byte that was no text.
template <typename Write>
std::string toBytes(QStringView name, Write write)
{
    std::string bytes;
    qsizetype start = 0;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if (!name[at].isLowSurrogate() || (at > 0 && name[at - 1].isHighSurrogate()))
            continue;
        bytes += name.sliced(start, at - start).toUtf8().toStdString();
        bytes += write(static_cast<char>(name[at].unicode() - ByteBase));
        start = at + 1;
    }
    return bytes + name.sliced(start).toUtf8().toStdString();
}

} // namespace

QString decodeFileName(std::string_view bytes)
{
    QString name;
    while (!bytes.empty()) {
        const std::size_t size = characterSize(bytes);
        if (size == 0)
            name += QChar(ByteBase + static_cast<unsigned char>(bytes.front()));
        else // Without the blank, Qt would drop U+FEFF as a byte order mark.
            name += toQString(' ' + std::string(bytes.substr(0, size))).sliced(1);
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return name;
}

std::string encodeFileName(const QString &name)
{
    return toBytes(name, std::identity());
}

QString spellFileNames(const QString &text)
{
    const auto spell = [](char byte) { return "\\x" + QByteArray(1, byte).toHex().toStdString(); };
    return toQString(toBytes(text, spell));
}

} // namespace thresher
