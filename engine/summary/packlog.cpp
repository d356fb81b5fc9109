#include "summary/packlog.h"

#include "input/content.h"
#include "input/shrinkwatch.h"
#include "input/slice.h"
#include "input/sourcestream.h"
#include "summary/summarise.h"

namespace thresher {

namespace {

constexpr std::uint64_t PackedBytesPerSummaryByte = 22;

bool isLargeLog(const ByteSource &bytes, const PackSettings &settings)
{
    if (!settings.modified || !bytes.canReadAgain() || bytes.isOpenPipe()
        || bytes.expectedSize() <= settings.blockSize)
        return false;
    std::string sample(ContentSampleSize, '\0');
    sample.resize(bytes.readAt(0, sample).value_or(0));
    return contentOf(sample) == Content::Text;
}

} // namespace

Result<PackSummary> packLog(const SourcePointer &bytes, ByteSink &archive, PackSettings settings,
                            const Progress &progress, const Progress &waiting)
{
    const ShrinkWatch watch(bytes);
    const auto makeSummary = [&](std::uint64_t original,
                                 std::uint64_t packed) -> Result<std::string> {
        const Progress pulse([&](const Progress::State &) {
            return progress.report({original, original}).has_value();
        });
        Result<LogSummary> summary = summarise(slice(bytes, 0, original), settings, pulse);
        if (!summary && summary.error().kind == Error::Kind::Cancelled)
            return cancellation();
        // Whatever cannot be read as a log, or is no longer what was packed, is packed all the
        // same.
        if (!summary || !watch.check())
            return std::string();
        return encodeSummary(std::move(*summary), packed / PackedBytesPerSummaryByte);
    };
    if (isLargeLog(*bytes, settings))
        settings.makeTrailer = makeSummary;
    SourceStream original(bytes, waiting);
    return pack(original, archive, settings, progress);
}

} // namespace thresher
