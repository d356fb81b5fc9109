#include "samples.h"

#include "archive/coding/textmodel.h"
#include "archive/coding/wire.h"
#include "archive/frame.h"
#include "support/checks.h"
#include "support/testprogram.h"

#include <ranges>

using namespace thresher;
using namespace thresher::archive;
using test::framesOf;

namespace {

constexpr std::size_t blockSize = 1000;

struct Attempt {
    Result<UnpackSummary> result;
    std::string bytes;

    bool says(const QString &text) const
    {
        return !result && result.error().message.contains(text);
    }
};

Attempt attempt(std::string_view archive, bool recover = false)
{
    MemoryStream stream(archive);
    MemorySink sink;
    Result<UnpackSummary> result = unpack(stream, sink, {.recover = recover});
    return {std::move(result), sink.bytes()};
}

std::string without(std::string original, const std::vector<LostRange> &lost)
{
    for (const LostRange &range : lost | std::views::reverse)
        original.erase(range.begin, range.end.value_or(original.size()) - range.begin);
    return original;
}

std::size_t anyPlaceIn(std::string_view bytes)
{
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()));
}

void flipSomeBit(std::string &bytes)
{
    bytes[anyPlaceIn(bytes)] ^=
        static_cast<char>(1 << *rc::gen::resize(100, rc::gen::inRange(0, 8)));
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void everyFlippedByteAndEveryCutIsAnError()
    {
        const std::string original = test::randomBytes(70);
        const std::string archive = test::packed(original, {.blockSize = 30, .modified = 1234});
        for (std::size_t at = 0; at < archive.size(); ++at) {
            std::string flipped = archive;
            flipped[at] ^= 0x08;
            for (const Attempt &outcome : {attempt(flipped), attempt(archive.substr(0, at))})
                QVERIFY(!outcome.result && original.starts_with(outcome.bytes));
        }
    }

    void damageNeverGivesWrongBytes()
    {
        QVERIFY(test::holds([this] {
            std::string archive = m_archive;
            const int kind = *rc::gen::resize(100, rc::gen::inRange(0, 4));
            if (kind == 0)
                flipSomeBit(archive);
            else if (kind == 1)
                archive.resize(anyPlaceIn(archive));
            else if (kind == 2)
                archive.erase(anyPlaceIn(archive), 3);
            else
                archive.insert(anyPlaceIn(archive), "new");

            const Attempt strict = attempt(archive);
            RC_ASSERT(!strict.result.has_value());
            RC_ASSERT(m_log.starts_with(strict.bytes));
            RC_PRE(archive.size() >= signatureSize);

            const Attempt recovered = attempt(archive, true);
            RC_ASSERT(recovered.bytes == without(m_log, test::must(recovered.result).lost));
            if (kind != 1)
                RC_ASSERT(recovered.bytes.size() + 2 * blockSize >= m_log.size());
        }));
    }

    void errorsSayWhere()
    {
        const QString second = QString::number(signatureSize + m_frames[0].size());
        std::string archive = m_archive;
        archive[signatureSize + m_frames[0].size() + FrameHeader::size] ^= 1;
        QVERIFY(
            attempt(archive).says("block at byte " + second + ", which holds bytes 1000 to 2000"));
        QVERIFY(attempt(archiveOf({0})).says("cut short at byte " + second + ", after 1000 bytes"));
        QVERIFY(
            attempt(m_archive + m_archive).says(QString("ends at byte %1").arg(m_archive.size())));
        QVERIFY(attempt(m_log).says("not a Thresher archive"));
        QVERIFY(attempt(m_log, true).says("not a Thresher archive"));
    }

    void aNewerVersionIsRefused()
    {
        std::string archive = m_archive;
        archive[magic.size()] = formatVersion + 1;
        QVERIFY(attempt(archive).says("newer release"));
    }

    void blocksOutOfPlaceAreFound()
    {
        QVERIFY(attempt(archiveOf({0, 1, 2, 3})).result);
        QVERIFY(attempt(archiveOf({1, 2, 3})).says("missing or out of place"));
        QVERIFY(attempt(archiveOf({0, 2, 1, 3})).says("missing or out of place"));
        QVERIFY(attempt(archiveOf({0, 1, 1, 2, 3})).says("missing or out of place"));
        const auto foreign =
            framesOf(test::packed(test::madeLog(3500, 2), {.blockSize = blockSize}));
        QVERIFY(attempt(archiveOf({0, 1, 2}) + foreign[3]).says("missing or out of place"));
    }

    void recoveryListsWhatIsLost()
    {
        const auto lost = [](const std::string &archive) {
            return test::must(attempt(archive, true).result).lost;
        };
        QVERIFY(lost(m_archive).empty());
        QVERIFY(lost(m_archive + "more").empty());
        QVERIFY(test::must(attempt(m_archive + "more", true).result).hasTrailingBytes);
        QVERIFY(lost(archiveOf({0, 3})) == (std::vector<LostRange>{{1000, 3000}}));
        QVERIFY(lost(archiveOf({1, 2}))
                == (std::vector<LostRange>{{0, 1000}, {3000, std::nullopt}}));
    }

    void recoveryIgnoresAnArchiveInsideTheArchive()
    {
        const std::string inner = test::packed(test::randomBytes(4000), {.blockSize = 1000});
        std::string outer = test::packed(inner + test::randomBytes(100'000, 2));
        QVERIFY(outer.find(inner) != std::string::npos);
        for (const std::size_t at : {signatureSize + 1, outer.size() - 1}) {
            std::string archive = outer;
            archive[at] ^= 1;
            QCOMPARE(attempt(archive, true).bytes.size(), 0);
        }
    }

    void streamGivesTheSoundBlocksAndThenTheError()
    {
        const std::string archive = archiveOf({0, 1, 2});
        const auto stream = unpackingStream(std::make_unique<MemoryStream>(archive));
        std::string read(3 * blockSize, '\0');
        QCOMPARE(test::must(stream->fill(read)), read.size());
        QVERIFY(m_log.starts_with(read));
        QVERIFY(stream->read(read).error().message.contains("cut short"));
    }

    void sizesAreNotTrustedUnderValidChecksums()
    {
        const std::string payload = m_frames[0].substr(FrameHeader::size);
        for (const std::uint32_t size : {999U, 1001U, 0xFFFFFFU}) {
            FrameHeader header = parseFrameHeader(m_frames[0]).value();
            header.originalSize = size;
            header.isLast = true;
            QVERIFY(attempt(archiveOf({}) + serialize(header) + payload).says("damaged"));
        }
    }

    void anyLayoutDecodesToTheStatedSizeOrFails()
    {
        const std::string log = test::madeLog(8000);
        const std::string frame = framesOf(test::packed(log)).front();
        QCOMPARE(parseFrameHeader(frame)->method, Method::BestColumns);
        WireReader reader(std::string_view(frame).substr(FrameHeader::size));
        const std::size_t layoutSize = reader.upTo(log.size());
        const std::string layout = test::must(decodeMixedText(reader.section(), layoutSize, {}));
        const std::size_t valueCount = reader.upTo(log.size());
        const CodedBits bits{std::string(reader.section()), std::string(reader.unread())};

        const auto decode = [&](const std::string &changed) {
            const std::string coded = test::must(encodeMixedText(changed, {}));
            return decodePayload(
                columnsPayload(Effort::Best, changed.size(), coded, valueCount, bits), log.size());
        };
        QVERIFY(test::must(decode(layout)) == log);
        QVERIFY(test::holds([&] {
            std::string changed = layout;
            flipSomeBit(changed);
            RC_ASSERT(decode(changed).value_or(log).size() == log.size());
        }));
    }

private:
    std::string archiveOf(const std::vector<int> &frames) const
    {
        std::string archive = m_archive.substr(0, signatureSize);
        for (const int frame : frames)
            archive += m_frames[frame];
        return archive;
    }

    const std::string m_log = test::madeLog(3500);
    const std::string m_archive = test::packed(m_log, {.blockSize = blockSize});
    const std::vector<std::string> m_frames = framesOf(m_archive);
};

THRESHER_TEST(DamageTest)
#include "damagetest.moc"
