#include "input/zstdstream.h"

#include "core/tr.h"

#include <zstd.h>
#include <zstd_errors.h>

namespace thresher {

namespace {

tl::unexpected<Error> failureOf(std::size_t status)
{
    if (ZSTD_getErrorCode(status) == ZSTD_error_memory_allocation)
        return failure(Tr::tr("Out of memory."));
    if (ZSTD_getErrorCode(status) == ZSTD_error_dictionary_wrong)
        return failure(Tr::tr("It was packed with a dictionary. Unpack it with zstd -D first."));
    return failure(Tr::tr("The zstd data is damaged (%1).")
                       .arg(QString::fromLatin1(ZSTD_getErrorName(status))));
}

class ZstdStream final : public ByteStream {
public:
    explicit ZstdStream(std::unique_ptr<ByteStream> packed)
        : m_packed(std::move(packed))
    {
        // A window takes memory only as far as it is filled.
        ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        ZSTD_outBuffer output{into.data(), into.size(), 0};
        while (output.pos == 0 && !into.empty()) {
            ASSIGN_OR_RETURN(const bool hasInput, refill());
            if (!hasInput && m_isBetweenFrames)
                break;
            const std::size_t status = ZSTD_decompressStream(m_context.get(), &output, &m_input);
            if (ZSTD_isError(status))
                return failureOf(status);
            m_isBetweenFrames = status == 0;
            if (!hasInput && !m_isBetweenFrames && output.pos == 0)
                return failure(Tr::tr("The zstd data is cut off."));
        }
        return output.pos;
    }

private:
    Result<bool> refill()
    {
        if (m_input.pos == m_input.size) {
            ASSIGN_OR_RETURN(const std::size_t count, m_packed->read(m_buffer));
            m_input = {m_buffer.data(), count, 0};
        }
        return m_input.size > 0;
    }

    std::unique_ptr<ByteStream> m_packed;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_context{ZSTD_createDCtx(),
                                                                   ZSTD_freeDCtx};
    std::array<char, std::size_t{32} << 10> m_buffer{};
    ZSTD_inBuffer m_input{};
    bool m_isBetweenFrames = false;
};

} // namespace

std::unique_ptr<ByteStream> zstdStream(std::unique_ptr<ByteStream> packed)
{
    return std::make_unique<ZstdStream>(std::move(packed));
}

} // namespace thresher
