#include "input/unpacking.h"

#include "archive/unpack.h"
#include "core/tr.h"
#include "input/backgroundfeed.h"
#include "input/compressedstream.h"
#include "input/indexedarchive.h"
#include "input/libarchivereader.h"
#include "input/slice.h"
#include "input/sourcestream.h"
#include "input/spool.h"

namespace thresher {

namespace {

/// Names the file, unless an outer layer, whose error is passing through, already has.
Error naming(const QString &name, Error error)
{
    if (error.kind == Error::Kind::Cancelled || !error.source.isEmpty())
        return error;
    error.message = Tr::tr("Cannot unpack %1: %2").arg(name, error.message);
    error.source = name;
    error.namesSource = true;
    return error;
}

/// Whether `error` is about the bytes of this layer, and is not one that passes through it.
bool isOwnDamage(const Error &error)
{
    return error.kind != Error::Kind::Cancelled && error.source.isEmpty();
}

/// A checksum shows damage only at the end, so even what came before it cannot be vouched for.
Error withRestRead(Error error)
{
    error.message += u' ' + Tr::tr("What could be unpacked was read, and may have errors.");
    return error;
}

constexpr std::size_t MaxMembers = 100'000;

/// The layer's bytes. What is read of the outermost layer adds to the budget.
std::unique_ptr<ByteStream> packedStream(const Layer &layer, const Progress &progress)
{
    const auto observe = [progress, budget = layer.budget,
                          isOutermost = layer.depth == 0](const Progress::State &state) {
        if (isOutermost)
            budget->notePackedSize(std::max(state.done, state.total));
        return progress.report(state).has_value();
    };
    return std::make_unique<SourceStream>(layer.input.bytes, Progress(observe));
}

Result<std::unique_ptr<ByteStream>> decompressor(std::unique_ptr<ByteStream> packed,
                                                 Content content)
{
    if (content == Content::ThresherArchive)
        return unpackingStream(std::move(packed));
    return compressedStream(std::move(packed), content);
}

/// It holds a decompressor only between its first read and its last, since a folder may have
/// thousands of packed files.
class UnpackingFeed final : public Feed {
public:
    UnpackingFeed(Layer packed, Content content, std::shared_ptr<PackingDamage> damage,
                  Progress progress)
        : m_packed(std::move(packed))
        , m_content(content)
        , m_damage(std::move(damage))
        , m_progress(std::move(progress))
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        if (!m_outcome) {
            const Result<std::size_t> count = unpack(into);
            if (count.value_or(0) > 0)
                return count;
            m_stream.reset();
            m_outcome = count.map_error(
                [this](const Error &error) { return naming(m_packed.input.name, error); });
            m_share = 1;
        }
        return *m_outcome;
    }

    bool canRewind() const override { return !m_packed.isPiped; }

    void rewind() override
    {
        m_stream.reset();
        m_outcome.reset();
        m_position = 0;
    }

    double shareRead() const override { return m_share; }

private:
    Result<std::size_t> unpack(std::span<char> into)
    {
        if (!m_stream) {
            const Progress observer([this](const Progress::State &state) { return note(state); });
            ASSIGN_OR_RETURN(m_stream, decompressor(packedStream(m_packed, observer), m_content));
        }
        const Result<std::size_t> read = m_stream->read(into);
        if (!read && m_position > 0 && isOwnDamage(read.error())) {
            m_damage->note(withRestRead(naming(m_packed.input.name, read.error())));
            return 0;
        }
        ASSIGN_OR_RETURN(const std::size_t count, Result<std::size_t>(read));
        m_position += count;
        RETURN_IF_ERROR(m_packed.budget->spend(m_position - std::min(m_paidFor, m_position)));
        m_paidFor = std::max(m_paidFor, m_position);
        return count;
    }

    bool note(const Progress::State &state)
    {
        // The report comes before the read that it announces.
        constexpr double UsualRead = 32 << 10;
        const auto done = static_cast<double>(state.done) + UsualRead;
        m_share = state.total > 0 ? std::min(done / static_cast<double>(state.total), 1.0) : 0;
        return m_progress.report(state).has_value();
    }

    Layer m_packed;
    Content m_content;
    std::shared_ptr<PackingDamage> m_damage;
    Progress m_progress;
    std::atomic<double> m_share = 0;
    std::unique_ptr<ByteStream> m_stream;
    std::optional<Result<std::size_t>> m_outcome;
    Offset m_position = 0;
    Offset m_paidFor = 0;
};

/// Unpacks the members of one container into one spool, going on past damage where it can.
class Extraction {
public:
    Extraction(const Layer &container, const Progress &progress)
        : m_container(container)
        , m_progress(progress)
    {
    }

    Result<Members> run()
    {
        const Progress observer([this](const Progress::State &state) {
            return m_progress.report(m_latest = state).has_value();
        });
        ASSIGN_OR_RETURN(const auto reader,
                         LibarchiveReader::open(packedStream(m_container, observer)));
        for (std::size_t count = 0; count <= MaxMembers; ++count) {
            const auto member = reader->nextMember();
            if (!member)
                RETURN_IF_ERROR(noteDamage(m_container.input.name, member.error()));
            if (!member || !*member)
                return finish();
            RETURN_IF_ERROR(add(**member, *reader));
        }
        return failure(Tr::tr("It is past the limit of %1 files in an archive.").arg(MaxMembers));
    }

private:
    Result<> add(const LibarchiveReader::Member &member, ByteStream &bytes)
    {
        Input input = m_container.input;
        input.name += u'/' + member.name;
        input.path.clear();
        // Reproducible archives date their members 1970 or 1980, which says nothing of a log.
        if (member.modified.date().year() > 1980)
            input.modified = member.modified;

        const Offset start = m_spool->expectedSize();
        for (Result<std::size_t> count; (count = bytes.read(m_buffer)) != std::size_t{0};) {
            if (!count) {
                const bool hasBytes = m_spool->expectedSize() > start;
                if (hasBytes)
                    keep(input, start);
                return noteDamage(input.name, hasBytes && isOwnDamage(count.error())
                                                  ? withRestRead(count.error())
                                                  : count.error());
            }
            RETURN_IF_ERROR(m_container.budget->spend(*count));
            // A few packed bytes can take long to spool, so the latest state is reported again.
            RETURN_IF_ERROR(m_progress.report(m_latest));
            RETURN_IF_ERROR(m_spool->append({m_buffer.data(), *count}));
        }
        keep(input, start);
        m_hasJustFailed = false;
        return {};
    }

    void keep(Input input, Offset start)
    {
        input.bytes = slice(m_spool, start, m_spool->expectedSize() - start);
        m_members.readable.push_back({.input = std::move(input),
                                      .depth = m_container.depth + 1,
                                      .budget = m_container.budget});
    }

    Result<> noteDamage(const QString &name, const Error &error)
    {
        if (!isOwnDamage(error))
            return tl::unexpected(error);
        // After a member that libarchive cannot get past, it says nothing new of the container.
        if (m_hasJustFailed && name == m_container.input.name) {
            m_members.failures.last().message += u' ' + Tr::tr("Any files after it were not read.");
            return {};
        }
        m_members.failures.append(naming(name, error));
        m_hasJustFailed = true;
        return {};
    }

    Result<Members> finish()
    {
        if (m_members.readable.empty() && !m_members.failures.isEmpty())
            return failure(m_members.failures.first());
        return std::move(m_members);
    }

    const Layer &m_container;
    const Progress &m_progress;
    Progress::State m_latest;
    std::shared_ptr<Spool> m_spool = std::make_shared<Spool>();
    std::vector<char> m_buffer = std::vector<char>(std::size_t{256} << 10);
    Members m_members;
    bool m_hasJustFailed = false;
};

} // namespace

Layer decompressed(const Layer &packed, Content content)
{
    const auto damage = std::make_shared<PackingDamage>();
    const auto create = [packed, content, damage](const Progress &progress) {
        return std::make_unique<UnpackingFeed>(packed, content, damage, progress);
    };
    Layer layer = packed;
    layer.input.path.clear();
    layer.input.damage.push_back(damage);
    layer.input.bytes = sequentialSource(packed.isPiped ? backgroundFeed(create) : create({}));
    layer.access = Access::Sequential;
    layer.isUnpacked = true;
    ++layer.depth;
    return layer;
}

std::optional<Layer> indexed(const Layer &packed, Access access)
{
    if (packed.depth > 0 || packed.access != Access::Random)
        return {};
    const auto damage = std::make_shared<PackingDamage>();
    const auto archive = IndexedArchive::open(
        packed.input.bytes, [damage, name = packed.input.name](const Error &error) {
            damage->note(withRestRead(naming(name, error)));
        });
    if (!archive || archive->blockCount() == 1)
        return {};
    // Read once from its start, it needs no cache.
    Layer layer = decompressed(packed, Content::ThresherArchive);
    layer.input.damage.push_back(damage);
    if (access == Access::Random) {
        layer.input.bytes = archive;
        layer.access = Access::Random;
        layer.budget->notePackedSize(packed.input.bytes->expectedSize());
    }
    if (!archive->trailer().empty()) {
        layer.input.summarised = archive;
        layer.knownContent = Content::Text; // Only a log has a summary.
    }
    return layer;
}

Result<Members> extractMembers(const Layer &container, const Progress &progress)
{
    return Extraction(container, progress).run().map_error([&](const Error &error) {
        return naming(container.input.name, error);
    });
}

} // namespace thresher
