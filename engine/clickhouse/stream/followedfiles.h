#pragma once

#include "clickhouse/stream/sourcereader.h"
#include "platform/platform.h"

#include <deque>

namespace thresher::clickhouse {

/// One run of text that is or was followed. It stays the same under any name, also in a copy.
struct FollowedFile {
    SourcePlace place; ///< Its `sent` holds only while there is no reader.
    std::unique_ptr<SourceReader> reader; ///< Null once it is closed.
    std::optional<platform::FileIdentity> identity; ///< Of the file that was opened for it.
    QString name; ///< Its first, which its events keep as their source.
    QString origin; ///< Its first path.
    QString path; ///< Where it can be expected to grow. Empty once it is no longer there.
    std::string head; ///< Its first bytes, while there is no reader.
    bool isCut = false; ///< What was opened has other text by now.

    /// The point after the latest event.
    SourceMark mark() const;
};

/// Decides which files a followed log consists of, so that no text is missed or read twice.
///
/// Rotation renames, copies, cuts and packs files, also while nobody is looking. So a file that
/// turns up is compared with the text that was read: it continues some, repeats some, or is new.
class FollowedFiles {
public:
    FollowedFiles(const OpenedInputs &opened, const SourcePlaces &places, Reading &reading);

    /// Files are only added, at the end.
    std::deque<FollowedFile> &all() { return m_files; }
    const std::deque<FollowedFile> &all() const { return m_files; }

    /// Finds what has been rotated, or is new in a folder.
    void lookAround();

    /// For a file whose reader has found it rewritten. It goes on in a copy, or else ends.
    void noteCut(FollowedFile &file);

    /// For a file whose reader has ended.
    static void close(FollowedFile &file);

private:
    struct Found {
        Input input;
        std::optional<platform::FileIdentity> identity;
    };

    void resume(std::vector<Found> &inputs);
    std::vector<Found> open(const QString &path, bool tellsFailure);
    void noteJudged(const QString &path);
    void noteMoves();
    void judge(const QString &path, const platform::FileStatus &status, bool isInFolder);
    void addRotatedSince(const QString &path);
    void addUnseenCopy(const QString &path);
    bool takeIfKnown(const Found &found);
    bool isContinuedBy(const FollowedFile &file, const Found &found) const;
    bool fits(const SourceMark &mark, const Input &input) const;
    SourcePointer textOf(const Input &input) const;
    FollowedFile *openAs(const std::optional<platform::FileIdentity> &identity);
    void attach(FollowedFile &file, const Found &found);
    void add(const Found &found);

    /// A file that is not open. It is judged again when it changes.
    struct Verdict {
        Offset size = 0;
        QDateTime modified;
        bool isFinal = false; ///< Otherwise it is packed, and may still be being written.
        bool isSeen = true;
    };

    /// What tells one state of a file from another. All zero for no file.
    using Stamp = std::tuple<platform::FileIdentity, Offset, QDateTime>;

    Reading &m_reading;
    std::deque<FollowedFile> m_files;
    QStringList m_paths; ///< The plain files that were named.
    QStringList m_folders;
    std::map<platform::FileIdentity, Verdict> m_verdicts;
    /// For each named file of which nothing has been read: the newest that was rotated from it.
    std::map<QString, Stamp> m_copiesOfUnread;
};

} // namespace thresher::clickhouse
