#include "input/filesource.h"

#include "input/sequentialsource.h"
#include "platform/filename.h"

namespace thresher {

namespace {

/// While a rotation has renamed the file but not yet made the next, it has not been replaced.
bool namesAnotherFile(const QString &path, platform::FileIdentity identity)
{
    const auto status = platform::statusOf(path);
    return status && status->identity != identity;
}

class FileSource final : public ByteSource {
public:
    FileSource(platform::File file, QString path)
        : m_file(std::move(file))
        , m_path(std::move(path))
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        return m_file.readAt(from, into);
    }

    Offset expectedSize() const override { return m_file.status().size; }

    bool wasReplaced() const override { return namesAnotherFile(m_path, m_file.status().identity); }
    QString fileName() const override { return m_file.name(); }

private:
    platform::File m_file;
    QString m_path;
};

class ReopeningFileSource final : public ByteSource {
public:
    ReopeningFileSource(QString path, platform::FileIdentity identity)
        : m_path(std::move(path))
        , m_identity(identity)
    {
    }

    Result<std::size_t> readAt(Offset from, std::span<char> into) const override
    {
        ASSIGN_OR_RETURN(const platform::File file, platform::File::openToRead(m_path));
        return file.status().identity == m_identity ? file.readAt(from, into) : 0;
    }

    Offset expectedSize() const override
    {
        const auto status = platform::statusOf(m_path);
        return status && status->identity == m_identity ? status->size : 0;
    }

    bool wasReplaced() const override { return namesAnotherFile(m_path, m_identity); }
    QString fileName() const override { return spellFileNames(m_path); }

private:
    QString m_path;
    platform::FileIdentity m_identity;
};

class PipeFeed final : public Feed {
public:
    explicit PipeFeed(platform::File pipe)
        : m_pipe(std::move(pipe))
    {
    }

    Result<std::size_t> read(std::span<char> into) override
    {
        if (!m_isOpen)
            return 0;
        ASSIGN_OR_RETURN(const auto count, m_pipe.readSome(into, PipePatience));
        m_isOpen = count != 0;
        return count.value_or(0);
    }

    bool isOpenPipe() const override { return m_isOpen; }

private:
    platform::File m_pipe;
    std::atomic<bool> m_isOpen = true;
};

} // namespace

SourcePointer fileSource(platform::File file, const QString &path)
{
    return std::make_shared<FileSource>(std::move(file), path);
}

SourcePointer reopeningFileSource(const QString &path, platform::FileIdentity identity)
{
    return std::make_shared<ReopeningFileSource>(path, identity);
}

SourcePointer pipeSource(platform::File pipe)
{
    return sequentialSource(std::make_unique<PipeFeed>(std::move(pipe)));
}

} // namespace thresher
