#include "input/input.h"

#include "archive/unpack.h"
#include "core/logging.h"
#include "core/tr.h"
#include "input/filesource.h"
#include "input/folder.h"
#include "input/slice.h"
#include "input/spool.h"
#include "input/unpacking.h"
#include "platform/filename.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <set>

namespace thresher {

namespace {

using platform::File;
using platform::FileStatus;

constexpr int MaxLayers = 5;
constexpr qsizetype MaxNotices = 20;

class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string bytes)
        : m_bytes(std::move(bytes))
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        return from < m_bytes.size() ? m_bytes.copy(into.data(), into.size(), from) : 0;
    }

    Offset expectedSize() const override { return m_bytes.size(); }

private:
    std::string m_bytes;
};

/// Files in /proc claim to be empty, and are made up anew for each read.
bool isStream(const File &file)
{
    if (file.status().kind == FileStatus::Kind::Stream)
        return true;
    std::array<char, 1> byte{};
    return file.status().size == 0 && file.readAt(0, byte) != 0 && file.status().size == 0;
}

std::optional<FileStatus> statusOfInput(const QString &path)
{
    return path == u"-" ? platform::statusOf(platform::StandardStream::Input)
                        : platform::statusOf(path);
}

Result<Layer> openFile(const QString &path, bool staysOpen)
{
    ASSIGN_OR_RETURN(File file, File::openToRead(path));
    const FileStatus status = file.status();
    Layer layer{{.name = spellFileNames(path), .modified = status.modified, .origin = path}};
    Input &input = layer.input;
    if (status.kind == FileStatus::Kind::Folder)
        return failure(Tr::tr("%1 is a folder, not a file.").arg(input.name));
    if (isStream(file)) {
        input.modified = QDateTime::currentDateTimeUtc();
        input.bytes = pipeSource(std::move(file));
        layer.access = Access::Sequential;
        layer.isPiped = true;
    } else if (path == u"-") {
        const Offset start = file.position();
        input.bytes = slice(fileSource(std::move(file), {}), start);
    } else {
        input.path = path;
        input.bytes = staysOpen ? fileSource(std::move(file), path)
                                : reopeningFileSource(path, status.identity);
    }
    return layer;
}

/// A live pipe is judged by its first line, as more may be long in coming.
Result<std::string> sampleOf(const ByteSource &bytes, const Progress &progress)
{
    std::string start(ContentSampleSize, '\0');
    while (true) {
        RETURN_IF_ERROR(progress.report({}));
        const bool mayDeliverMore = bytes.isOpenPipe();
        ASSIGN_OR_RETURN(const std::size_t count, bytes.readAt(0, start));
        if (!mayDeliverMore || count == start.size() || start.find('\n') < count)
            return start.substr(0, count);
    }
}

/// Binary data under such a name, as in `app.log.2.gz`, is a log whose first bytes are damaged.
bool isNamedAsPacked(const QString &name)
{
    static const QRegularExpression packed(
        QStringLiteral(R"(\.(?:gz|tgz|zst|xz|bz2|lz4|thr|zip|tar)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return packed.match(name).hasMatch();
}

Notices firstOf(const Notices &notices)
{
    const auto surplus = static_cast<int>(notices.size() - MaxNotices);
    if (surplus <= 0)
        return notices;
    Notice rest = Tr::tr("%n more file(s) passed over.", nullptr, surplus);
    rest.moreSources = surplus;
    return notices.first(MaxNotices) << rest;
}

QString nameOfPart(const QString &path)
{
    return spellFileNames(path);
}

QString nameOfPart(const Layer &member)
{
    return member.input.name;
}

/// Each of its `add` functions fails if it cannot read, and else gives the reason why what it read
/// is no log, which is empty for a log. Only the first is a loss.
class Opener {
public:
    Opener(Access access, const Progress &progress)
        : m_access(access)
        , m_progress(progress)
    {
    }

    Result<OpenedInputs> open(const QStringList &paths)
    {
        for (const QString &path : paths) {
            const Result<QString> reason = addPath(path);
            RETURN_IF_ERROR(noteFailure(reason, nameOfPart(path)));
            if (reason && !reason->isEmpty())
                m_failures.append(*reason);
        }
        if (m_inputs.empty() && !m_failures.isEmpty())
            return failure(combined(firstOf(m_failures)));
        return finish();
    }

    Result<OpenedInputs> openOfFolder(const QString &path, std::size_t openCount)
    {
        m_openFiles -= std::min(m_openFiles, openCount);
        RETURN_IF_ERROR(
            addEach({}, QStringList(path), [this](const QString &file) { return addFile(file); }));
        return finish();
    }

    Result<OpenedInputs> open(const Layer &layer)
    {
        ASSIGN_OR_RETURN(const QString reason, addLayer(layer));
        if (!reason.isEmpty())
            return failure(reason);
        return open(QStringList());
    }

private:
    OpenedInputs finish()
    {
        const LeftOut leftOut{m_failures, m_notices};
        return {std::move(m_inputs), briefOf(leftOut), m_failures.isEmpty(), leftOut, m_folders};
    }

    /// Passes on only a cancellation.
    Result<> noteFailure(const Result<QString> &added, const QString &name)
    {
        if (!added && added.error().kind == Error::Kind::Cancelled)
            return cancellation();
        if (added)
            return {};
        Notice &notice = m_failures.emplace_back(added.error());
        if (notice.source.isEmpty()) {
            notice.source = name;
            notice.namesSource = true;
        }
        return {};
    }

    Result<QString> addPath(const QString &path)
    {
        const auto status = path == u"-" ? std::nullopt : platform::statusOf(path);
        return status && status->kind == FileStatus::Kind::Folder ? addFolder(path) : addFile(path);
    }

    Result<QString> addFile(const QString &path)
    {
        const auto status = statusOfInput(path);
        if (status && m_read.contains(status->identity)) {
            qCDebug(lcInput) << path << "was opened already";
            return QString();
        }
        ASSIGN_OR_RETURN(const Layer layer, openFile(path, m_inputs.size() < m_openFiles));
        ASSIGN_OR_RETURN(QString reason, addLayer(layer));
        if (status && reason.isEmpty())
            m_read.insert(status->identity);
        return reason;
    }

    Result<QString> addFolder(const QString &path)
    {
        RETURN_IF_ERROR(File::openToRead(path));
        ASSIGN_OR_RETURN(const FolderListing listing, listFolder(path, m_progress));
        m_folders << path;
        m_notices += listing.notices;
        m_failures += listing.failures;
        return addEach(spellFileNames(path), listing.files,
                       [this](const QString &file) { return addFile(file); });
    }

    Result<QString> addLayer(Layer layer)
    {
        const QString name = layer.input.name;
        ASSIGN_OR_RETURN(const std::string sample, layer.knownContent
                                                       ? std::string()
                                                       : sampleOf(*layer.input.bytes, m_progress));
        const Content content = layer.knownContent.value_or(contentOf(sample));
        qCDebug(lcInput) << name << "at packing depth" << layer.depth << "holds"
                         << (content == Content::Text     ? "text"
                             : content == Content::Binary ? "binary data"
                                                          : "packed data");
        if (content == Content::Binary) {
            if (const Notices damage = damageOf({&layer.input, 1}); !damage.isEmpty())
                return failure(damage.first());
            if (!layer.isPiped && !layer.isUnpacked && isNamedAsPacked(name))
                return failure(
                    Tr::tr("%1 is damaged: it does not start as such files do.").arg(name));
            return Tr::tr("%1 holds binary data, not a log.").arg(name);
        }
        if (content == Content::Text) {
            Input &input = m_inputs.emplace_back(layer.input);
            if (m_access == Access::Random && layer.access == Access::Sequential) {
                qCDebug(lcInput) << name << "is spooled, to be read again";
                input.bytes = spooled(input.bytes);
            }
            return QString();
        }
        if (layer.depth == MaxLayers) {
            return failure(Tr::tr("%1 is past the limit of %2 layers of packing.")
                               .arg(name, QString::number(MaxLayers)));
        }
        if (const auto seconds = originalTime(sample))
            layer.input.modified = QDateTime::fromSecsSinceEpoch(*seconds, QTimeZone::utc());
        if (content == Content::Container)
            return addContainer(layer);
        const std::optional<Layer> archive =
            content == Content::ThresherArchive ? indexed(layer, m_access) : std::nullopt;
        return addLayer(archive ? *archive : decompressed(layer, content));
    }

    Result<QString> addContainer(const Layer &container)
    {
        ASSIGN_OR_RETURN(Members members, extractMembers(container, m_progress));
        m_failures += members.failures;
        sortByRotation(members.readable, [](const Layer &member) { return member.input.name; });
        return addEach(container.input.name, members.readable,
                       [this](const Layer &member) { return addLayer(member); });
    }

    /// What is no log among the parts of `whole` is passed over.
    template <typename Parts, typename Add>
    Result<QString> addEach(const QString &whole, const Parts &parts, Add add)
    {
        bool hasLog = false;
        QString lastReason;
        for (const auto &part : parts) {
            const Result<QString> reason = add(part);
            RETURN_IF_ERROR(noteFailure(reason, nameOfPart(part)));
            if (!reason || reason->isEmpty()) {
                hasLog = true;
                continue;
            }
            lastReason = *reason;
            m_notices.append(
                Notice::naming(nameOfPart(part), Tr::tr("%1 It was passed over.").arg(lastReason)));
        }
        if (hasLog)
            return QString();
        return Tr::tr("There is no log in %1. %2").arg(whole, lastReason).trimmed();
    }

    Access m_access;
    const Progress &m_progress;
    /// The other descriptors are left for spools, outputs and the rest of the program.
    std::size_t m_openFiles = platform::raiseOpenFileLimit() / 4;
    std::set<platform::FileIdentity> m_read;
    std::vector<Input> m_inputs;
    Notices m_notices;
    Notices m_failures;
    QStringList m_folders;
};

} // namespace

void PackingDamage::note(Notice notice)
{
    const std::scoped_lock lock(m_mutex);
    m_notice = std::move(notice);
}

std::optional<Notice> PackingDamage::notice() const
{
    const std::scoped_lock lock(m_mutex);
    return m_notice;
}

Notices damageOf(std::span<const Input> inputs)
{
    Notices notices;
    for (const Input &input : inputs) {
        for (const std::shared_ptr<const PackingDamage> &damage : input.damage) {
            if (const std::optional<Notice> notice = damage->notice();
                notice && !notices.contains(*notice))
                notices.append(*notice);
        }
    }
    return notices;
}

Result<OpenedInputs> openInputs(const QStringList &paths, Access access, const Progress &progress)
{
    if (paths.count(u"-") > 1)
        return usageError(Tr::tr("Standard input can be read only once."));
    return Opener(access, progress).open(paths);
}

Result<OpenedInputs> openLayer(const Layer &layer, const Progress &progress)
{
    return Opener(Access::Random, progress).open(layer);
}

Result<OpenedInputs> openFileOfFolder(const QString &path, std::size_t openCount,
                                      const Progress &progress)
{
    return Opener(Access::Random, progress).openOfFolder(path, openCount);
}

Notices briefOf(const LeftOut &leftOut)
{
    return firstOf(leftOut.unreadable) + firstOf(leftOut.passedOver);
}

QDateTime lastChangeOf(const QString &path)
{
    const auto status = statusOfInput(path);
    return status && status->kind == FileStatus::Kind::Regular ? status->modified : QDateTime();
}

Result<SourcePointer> openStoredBytes(const QString &path)
{
    ASSIGN_OR_RETURN(const Layer layer, openFile(path, true));
    return layer.input.bytes;
}

Input inputFromMemory(const QString &name, std::string bytes)
{
    return {name,
            {},
            QDateTime::currentDateTimeUtc(),
            std::make_shared<MemorySource>(std::move(bytes))};
}

} // namespace thresher
