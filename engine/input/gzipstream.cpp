#include "input/gzipstream.h"

#include "core/tr.h"

#include <isa-l/igzip_lib.h>

namespace thresher {

namespace {

class GzipStream final : public ByteStream {
public:
    explicit GzipStream(std::unique_ptr<ByteStream> packed)
        : m_packed(std::move(packed))
    {
        isal_inflate_init(&m_state);
        m_state.crc_flag = ISAL_GZIP_NO_HDR_VER;
        isal_gzip_header_init(&m_header.emplace());
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        const auto room = static_cast<std::uint32_t>(std::min<std::size_t>(into.size(), INT_MAX));
        m_state.next_out = reinterpret_cast<std::uint8_t *>(into.data());
        m_state.avail_out = room;
        while (m_state.avail_out == room) {
            ASSIGN_OR_RETURN(const bool hasInput, refill());
            if (m_state.block_state == ISAL_BLOCK_FINISH && !m_isDamaged) {
                if (!hasInput)
                    break;
                startNextMember();
            } else if (m_isDamaged || !advance()) {
                // What came before the damage is delivered first.
                m_isDamaged = true;
                if (m_state.avail_out < room)
                    break;
                return failure(Tr::tr("The gzip data is damaged."));
            } else if (!hasInput && m_state.avail_out == room
                       && m_state.block_state != ISAL_BLOCK_FINISH) {
                return failure(Tr::tr("The gzip data is cut off."));
            }
        }
        return room - m_state.avail_out;
    }

private:
    Result<bool> refill()
    {
        if (m_state.avail_in == 0) {
            ASSIGN_OR_RETURN(const std::size_t count, m_packed->read(m_buffer));
            m_state.next_in = reinterpret_cast<std::uint8_t *>(m_buffer.data());
            m_state.avail_in = static_cast<std::uint32_t>(count);
        }
        return m_state.avail_in > 0;
    }

    void startNextMember()
    {
        // Tape and block devices pad a file with zeros.
        for (; m_state.avail_in > 0 && *m_state.next_in == 0; --m_state.avail_in)
            ++m_state.next_in;
        if (m_state.avail_in > 0) {
            isal_inflate_reset(&m_state);
            isal_gzip_header_init(&m_header.emplace());
        }
    }

    /// False if the data is damaged. isal_inflate() could read the header too, but it forgets the
    /// flags of one that arrives in two pieces.
    bool advance()
    {
        if (m_header) {
            const int status = isal_read_gzip_header(&m_state, &*m_header);
            if (status != ISAL_DECOMP_OK)
                return status == ISAL_END_INPUT;
            m_header.reset();
        }
        return isal_inflate(&m_state) == ISAL_DECOMP_OK;
    }

    std::unique_ptr<ByteStream> m_packed;
    std::array<char, std::size_t{32} << 10> m_buffer{};
    inflate_state m_state{};
    bool m_isDamaged = false;
    std::optional<isal_gzip_header> m_header; ///< Until a member's header has been read.
};

} // namespace

std::unique_ptr<ByteStream> gzipStream(std::unique_ptr<ByteStream> packed)
{
    return std::make_unique<GzipStream>(std::move(packed));
}

} // namespace thresher
