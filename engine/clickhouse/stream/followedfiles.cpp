#include "clickhouse/stream/followedfiles.h"

#include "core/tr.h"
#include "input/folder.h"
#include "input/folderwatch.h"
#include "platform/filename.h"

#include <QDir>

#include <ranges>

namespace thresher::clickhouse {

namespace {

/// Less text than this may well be written twice, as a banner or a table's header is.
constexpr Offset TellingBytes = 1024;

std::optional<platform::FileIdentity> identityAt(const QString &path)
{
    const auto status = platform::statusOf(path);
    return status ? std::optional(status->identity) : std::nullopt;
}

/// For `app.log`: `app.log.1`, `app.log.2.gz` and so on, the newest first.
QStringList rotatedFrom(const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    QStringList older;
    for (const QString &name : QDir(folder).entryList(QDir::Files)) {
        const QString other = folder + name;
        if (rotatedSetOf(other) == rotatedSetOf(path) && rotationKey(other) < rotationKey(path))
            older << other;
    }
    sortByRotation(older, std::identity());
    std::ranges::reverse(older);
    return older;
}

bool isNewlyCut(const FollowedFile &file)
{
    return file.reader && !file.isCut && file.reader->cutter().seemsRewritten();
}

bool mayBeRotatedFrom(const Input &input, const FollowedFile &file)
{
    return input.origin != file.origin && rotatedSetOf(input.origin) == rotatedSetOf(file.origin);
}

} // namespace

SourceMark FollowedFile::mark() const
{
    SourceMark now = reader ? reader->mark() : place.sent;
    if (identity)
        now.node = identity->node;
    return now;
}

FollowedFiles::FollowedFiles(const OpenedInputs &opened, const SourcePlaces &places,
                             Reading &reading)
    : m_reading(reading)
    , m_folders(opened.folders)
{
    for (const SourcePlace &place : places)
        m_files.push_back({.place = place});
    std::vector<Found> inputs;
    for (const Input &input : opened.inputs) {
        inputs.push_back({input, identityAt(input.origin)});
        if (!input.path.isEmpty())
            m_paths << input.path;
        else
            noteJudged(input.origin);
    }
    resume(inputs);
    for (const Found &found : inputs) {
        if (places.empty() || !takeIfKnown(found))
            add(found);
    }
    // What opening has passed over was told already.
    for (const Notice &notice : opened.leftOut.passedOver + opened.leftOut.unreadable)
        noteJudged(notice.source);
    for (const QString &path : std::as_const(m_paths))
        addUnseenCopy(path);
}

void FollowedFiles::noteJudged(const QString &path)
{
    if (const auto status = platform::statusOf(path))
        m_verdicts[status->identity] = {status->size, status->modified, true};
}

/// Gives each place its file, and leaves the others in `inputs`.
void FollowedFiles::resume(std::vector<Found> &inputs)
{
    const auto isLost = [](const FollowedFile &file) { return file.name.isEmpty(); };
    const auto isMissed = [&](const FollowedFile &file) {
        return isLost(file) && (!file.place.isClosed || file.place.inDoubt > 0);
    };
    const auto claim = [&](const Found &found, bool needsSameFile) {
        const auto file = std::ranges::find_if(m_files, [&](const FollowedFile &each) {
            const SourceMark &mark = each.place.sent;
            const bool isSameFile = found.identity && found.identity->node == mark.node;
            return isLost(each) && (isSameFile || (!needsSameFile && mark.headSize > 0))
                   && fits(mark, found.input);
        });
        if (file != m_files.end())
            attach(*file, found);
        return file != m_files.end();
    };
    std::erase_if(inputs, [&](const Found &found) { return claim(found, true); });

    std::vector<Found> between;
    for (const QString &path : std::as_const(m_paths)) {
        std::vector<Found> newer;
        for (const QString &older : rotatedFrom(path)) {
            if (!std::ranges::any_of(m_files, isMissed))
                break;
            const auto identity = identityAt(older);
            if (openAs(identity) || std::ranges::count(inputs, identity, &Found::identity) > 0)
                continue;
            for (Found &found : open(older, false)) {
                found.input.name = spellFileNames(path);
                if (!claim(found, false)) {
                    newer.push_back(std::move(found));
                    continue;
                }
                between.insert(between.begin(), newer.rbegin(), newer.rend());
                newer.clear();
            }
        }
    }
    std::erase_if(inputs, [&](const Found &found) { return claim(found, false); });
    inputs.insert(inputs.begin(), between.begin(), between.end());

    if (const auto missed = std::ranges::count_if(m_files, isMissed); missed > 0) {
        m_reading.tellOnce(
            {Tr::tr("Files that were being followed and are gone or cut: %1. Whatever "
                    "was added to them since the checkpoint is not loaded.")
                 .arg(missed)});
    }
    std::erase_if(
        m_files, [&](const FollowedFile &file) { return isLost(file) && file.place.inDoubt == 0; });
}

std::vector<FollowedFiles::Found> FollowedFiles::open(const QString &path, bool tellsFailure)
{
    const auto identity = identityAt(path);
    const Result<OpenedInputs> opened = openInputs({path}, Access::Sequential);
    if (tellsFailure)
        m_reading.tellOnce(opened ? opened->notices : Notices{opened.error()});
    std::vector<Found> all;
    // If it was rotated just then, it is unknown which file was opened.
    if (opened && identity == identityAt(path)) {
        for (const Input &input : opened->inputs)
            all.push_back({input, identity});
    }
    return all;
}

void FollowedFiles::lookAround()
{
    // Until a cut has been dealt with, the copy that was made before it would pass for new.
    if (std::ranges::any_of(m_files, isNewlyCut))
        return;
    noteMoves();
    QStringList paths = m_paths;
    for (const QString &folder : std::as_const(m_folders))
        paths += listFolder(folder, {}).value_or(FolderListing()).files;
    paths.removeDuplicates();
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const auto status = platform::statusOf(paths[index]);
        if (!status || status->kind != platform::FileStatus::Kind::Regular)
            continue;
        if (FollowedFile *file = openAs(status->identity))
            file->path = paths[index];
        else
            judge(paths[index], *status, index >= m_paths.size());
    }
    for (const QString &path : std::as_const(m_paths))
        addUnseenCopy(path);
    std::erase_if(m_verdicts, [](const auto &entry) { return !entry.second.isSeen; });
    for (Verdict &verdict : m_verdicts | std::views::values)
        verdict.isSeen = false;
}

void FollowedFiles::noteMoves()
{
    // Files are added on the way, which no iterator would survive.
    for (const std::size_t index : std::views::iota(std::size_t{0}, m_files.size())) {
        FollowedFile &file = m_files[index];
        if (file.path.isEmpty() || identityAt(file.path) == file.identity)
            continue;
        const QString path = std::exchange(file.path, {});
        if (path == file.origin) {
            m_reading.tell((identityAt(path)
                                ? Tr::tr("%1 was rotated, and the new file is followed.")
                                : Tr::tr("%1 is gone. It will be followed if it comes back."))
                               .arg(file.name));
        }
        addRotatedSince(path);
    }
}

void FollowedFiles::judge(const QString &path, const platform::FileStatus &status, bool isInFolder)
{
    Verdict &verdict = m_verdicts[status.identity];
    const bool hasRested = verdict.size == status.size && verdict.modified == status.modified;
    verdict = {status.size, status.modified, hasRested && verdict.isFinal};
    if (verdict.isFinal || (isInFolder && status.size == 0))
        return;
    const std::vector<Found> all = open(path, hasRested);
    if (!hasRested && (all.empty() || all.front().input.path.isEmpty()))
        return;
    // A file that was named may yet be made readable.
    verdict.isFinal = isInFolder || !all.empty();
    for (const Found &found : all) {
        if (takeIfKnown(found))
            continue;
        // The cut may also have come during this look.
        if (std::ranges::any_of(m_files, isNewlyCut)) {
            verdict.isFinal = false;
            return;
        }
        add(found);
        if (isInFolder)
            m_reading.tell(Tr::tr("%1 is new in the folder, and is loaded.").arg(found.input.name));
    }
}

void FollowedFiles::noteCut(FollowedFile &file)
{
    const QString path = std::exchange(file.path, {});
    m_verdicts.erase(file.identity.value_or(platform::FileIdentity()));
    file.isCut = true;
    file.reader->cutter().finish();
    if (!path.isEmpty())
        addRotatedSince(path);
    m_reading.tell((file.isCut ? Tr::tr("%1 was truncated, and is followed from its new start.")
                               : Tr::tr("%1 was copied and truncated. The rest of the copy is "
                                        "loaded, and the file is followed from its new start."))
                       .arg(file.name));
}

/// A log may be rotated twice between two looks, as while the server is away. What lies between
/// a known file and the one being written has then never been seen.
void FollowedFiles::addRotatedSince(const QString &path)
{
    std::vector<Found> newer;
    for (const QString &older : rotatedFrom(path)) {
        bool isKnown = openAs(identityAt(older)) != nullptr;
        for (Found &found : isKnown ? std::vector<Found>() : open(older, false)) {
            found.input.name = spellFileNames(path);
            if (takeIfKnown(found))
                isKnown = true;
            else
                newer.push_back(std::move(found));
        }
        if (!isKnown)
            continue;
        for (const Found &found : newer | std::views::reverse) {
            if (!takeIfKnown(found))
                add(found);
        }
        return;
    }
}

/// Lines can be written to an empty file, copied away and cut between two looks. Then only a new
/// copy shows that they were there.
void FollowedFiles::addUnseenCopy(const QString &path)
{
    const FollowedFile *file = openAs(identityAt(path));
    const bool isUnread = file && file->reader->markOfAllRead().offset == 0;
    if (!isUnread && !m_copiesOfUnread.contains(path))
        return;
    const QString copy = rotatedFrom(path).value(0);
    const auto status = platform::statusOf(copy).value_or(platform::FileStatus());
    const Stamp now{status.identity, status.size, status.modified};
    Stamp &before = m_copiesOfUnread.try_emplace(path, now).first->second;
    if (now != before && status.size > 0 && !openAs(status.identity)) {
        for (Found &found : open(copy, false)) {
            found.input.name = spellFileNames(path);
            // The earlier copy may only have been packed, which keeps its time.
            const bool isOld =
                found.input.path.isEmpty() && status.modified == std::get<QDateTime>(before);
            if (!isOld && !takeIfKnown(found)) {
                add(found);
                before = now;
            }
        }
    }
    if (!isUnread)
        m_copiesOfUnread.erase(path);
}

bool FollowedFiles::takeIfKnown(const Found &found)
{
    std::vector<Input> intact;
    for (const FollowedFile &file : m_files) {
        if (file.reader && !file.isCut && !file.reader->cutter().input().path.isEmpty())
            intact.push_back(file.reader->cutter().input());
    }
    if (originalOf(found.input, intact))
        return true;

    for (FollowedFile &file : m_files | std::views::reverse) {
        if (file.path.isEmpty() && isContinuedBy(file, found)) {
            attach(file, found);
            return true;
        }
    }
    // A copy ends short of what was read if the file grew before it was cut.
    const SourcePointer text = textOf(found.input);
    const std::string head = bytesAt(*text, 0, SourceMark::HeadBytes);
    return std::ranges::any_of(m_files, [&](const FollowedFile &file) {
        const std::string &known = file.reader ? file.reader->cutter().head() : file.head;
        const Offset read = file.reader ? file.reader->markOfAllRead().offset : file.mark().offset;
        return !head.empty() && known.starts_with(head) && mayBeRotatedFrom(found.input, file)
               && bytesAt(*text, read, 1).empty();
    });
}

bool FollowedFiles::isContinuedBy(const FollowedFile &file, const Found &found) const
{
    const SourceMark read = file.reader ? file.reader->markOfAllRead() : file.place.sent;
    const bool isSameFile = file.identity == found.identity && !file.isCut;
    const bool isTelling = read.offset >= TellingBytes || mayBeRotatedFrom(found.input, file)
                           || (isSameFile && found.input.path != file.origin);
    return read.headSize > 0 && isTelling && fits(read, found.input);
}

bool FollowedFiles::fits(const SourceMark &mark, const Input &input) const
{
    return mark.fits(*textOf(input));
}

SourcePointer FollowedFiles::textOf(const Input &input) const
{
    return decoded(input, m_reading.settings().scan.encoding, Access::Sequential)
        .value_or(input)
        .bytes;
}

FollowedFile *FollowedFiles::openAs(const std::optional<platform::FileIdentity> &identity)
{
    const auto found = std::ranges::find_if(m_files, [&](const FollowedFile &file) {
        return file.reader && !file.isCut && file.identity == identity;
    });
    return found == m_files.end() ? nullptr : &*found;
}

/// Lets `file` go on in `found`, which has its text.
void FollowedFiles::attach(FollowedFile &file, const Found &found)
{
    // A resumed batch is read again, but not one that was given in this run.
    SourcePlace from = file.place;
    if (file.name.isEmpty()) {
        file.name = found.input.name;
        file.origin = found.input.origin;
    } else {
        from.stored = from.sent = file.mark();
    }
    Input input = found.input;
    input.name = file.name;
    file.identity = found.identity;
    file.isCut = false;

    const SourcePointer text = textOf(input);
    const bool isAwaited = m_paths.contains(input.path);
    if (!isAwaited && bytesAt(*text, from.stored.offset, 1).empty() && file.place.isClosed) {
        file.head = bytesAt(*text, 0, SourceMark::HeadBytes);
        return;
    }
    file.path = isAwaited ? input.path : QString();
    file.place.isClosed = false;
    file.reader = std::make_unique<SourceReader>(input, m_reading);
    file.reader->resumeAt(from);
}

void FollowedFiles::add(const Found &found)
{
    m_files.push_back({.reader = std::make_unique<SourceReader>(found.input, m_reading),
                       .identity = found.identity,
                       .name = found.input.name,
                       .origin = found.input.origin,
                       .path = m_paths.contains(found.input.path) ? found.input.path : QString()});
    FollowedFile &file = m_files.back();
    file.place.stored = file.place.sent = file.mark();
}

void FollowedFiles::close(FollowedFile &file)
{
    file.reader->tellNotices();
    file.place.sent = file.mark();
    file.place.isClosed = true;
    file.head = file.reader->cutter().head();
    file.path.clear();
    file.reader.reset();
}

} // namespace thresher::clickhouse
