#include "archive/unpack.h"
#include "console.h"
#include "input/sourcestream.h"
#include "outputoptions.h"
#include "readeroptions.h"

namespace thresher {

namespace {

QString describe(const LostRange &range)
{
    if (!range.end)
        return Tr::tr("All from byte %1 of the original on is lost.").arg(range.begin);
    return Tr::tr("The bytes from %1 up to %2 of the original are lost.")
        .arg(range.begin)
        .arg(*range.end);
}

class UnpackCommand final : public Command {
public:
    void declare(OptionParser &parser) override
    {
        parser.addArguments("ARCHIVE", m_files,
                            Tr::tr("What \"thresh pack\" wrote. None, or -, is standard input."));
        m_output.declarePath(parser);
        parser.addFlag("--recover", m_settings.recover,
                       Tr::tr("Write the sound blocks of a damaged archive, and say what is lost. "
                              "The exit status is 1 if anything is."));
        declareThreads(parser, m_settings.threads);
        parser.setExamples({
            {Tr::tr("Get the original back"), "thresh unpack app.thr -o restored.log"},
            {Tr::tr("Search it with another tool"), "thresh unpack app.thr -o - | grep -c ERROR"},
        });
    }

    Result<ExitStatus> run() override
    {
        if (m_files.size() > 1)
            return usageError(Tr::tr("unpack takes one archive."));
        const QString path = m_files.value(0, QStringLiteral("-"));
        UnpackSummary summary;
        RETURN_IF_ERROR(m_output.write({path}, [&](ByteSink &original) -> Result<> {
            ASSIGN_OR_RETURN(summary, unpackFile(path, original));
            if (summary.writtenSize == 0 && !summary.lost.empty())
                return failure(Tr::tr("Cannot unpack %1: No block is sound.").arg(path));
            return {};
        }));
        if (summary.modified)
            dateOutput(m_output.path, QDateTime::fromSecsSinceEpoch(*summary.modified));
        for (const LostRange &range : summary.lost)
            say(describe(range));
        if (summary.hasTrailingBytes)
            say(Tr::tr("The file goes on after the archive's end, and that part was left out."));
        const bool isWhole = summary.lost.empty() && !summary.hasTrailingBytes;
        return isWhole ? ExitStatus::Done : ExitStatus::Failed;
    }

private:
    Result<UnpackSummary> unpackFile(const QString &path, ByteSink &original)
    {
        sayIfReadingKeyboard({path});
        ASSIGN_OR_RETURN(const SourcePointer bytes, openStoredBytes(path));
        m_settings.expectedSize = bytes->expectedSize();
        SourceStream archive(bytes, interruptible());
        ProgressBar bar(Tr::tr("Unpacking"), ProgressBar::Unit::Bytes);
        const Progress progress =
            isStandardOutput(m_output.path) ? interruptible() : bar.progress();
        return unpack(archive, original, m_settings, progress).map_error([&](Error error) {
            error.message = Tr::tr("Cannot unpack %1: %2").arg(path, error.message);
            return error;
        });
    }

    QStringList m_files;
    UnpackSettings m_settings;
    OutputOptions m_output;
};

} // namespace

void addUnpackCommand(OptionParser &program)
{
    program.addCommand("unpack", Tr::tr("Get the original bytes back from an archive."),
                       std::make_unique<UnpackCommand>());
}

} // namespace thresher
