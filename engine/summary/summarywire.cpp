#include "summary/summarywire.h"

#include "core/text.h"

namespace thresher {

void SummaryWriter::value(const WordFilter &words)
{
    value(std::string_view(words.bits().bits(), words.bits().size() / 8));
}

void SummaryReader::value(QString &text)
{
    text = toQString(m_wire.section());
}

void SummaryReader::value(WordFilter &words)
{
    const std::string_view bytes = m_wire.section();
    require(bytes.empty() || std::has_single_bit(bytes.size()));
    words = WordFilter(QBitArray::fromBits(bytes.data(), 8 * std::ssize(bytes)));
}

/// The archive's own varints end at 28 bits.
std::uint64_t SummaryReader::next()
{
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = m_wire.littleEndian(1);
        number |= (byte & 0x7F) << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

} // namespace thresher
