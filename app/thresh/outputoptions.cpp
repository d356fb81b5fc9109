#include "outputoptions.h"

#include "console.h"
#include "platform/platform.h"

namespace thresher {

namespace {

std::optional<int> terminalWidthOf(const QString &path)
{
    return isStandardOutput(path) ? platform::terminalWidth(platform::StandardStream::Output)
                                  : std::nullopt;
}

} // namespace

void OutputOptions::declarePath(OptionParser &parser)
{
    parser.addText("-o,--output", "FILE", path,
                   Tr::tr("Write to this file, whole or not at all. - is standard output."));
    parser.addFlag("--force", force,
                   Tr::tr("Let -o replace any file but an input. Without it, only an empty file "
                          "is replaced, or earlier rows by new ones."));
}

void OutputOptions::declare(OptionParser &parser)
{
    parser.beginSection(Tr::tr("Output"));
    declarePath(parser);
    parser.addChoice("--format", format, Tr::tr("Default: table."));
    parser.addFlag("--bom", byteOrderMark,
                   Tr::tr("Start CSV with a byte order mark, which Excel needs for UTF-8."));
    parser.addNumber("--width", width, 0, 100'000,
                     Tr::tr("Fit a table to this many columns. With 0 nothing is cut. "
                            "Default: the terminal's width, or 0."));
}

Result<> OutputOptions::write(const QStringList &inputs, const OutputJob &job, Replace usual) const
{
    if (errorsGoToInput(inputs))
        keepQuiet();
    return writeOutput(path, inputs, job, force ? Replace::AnyFile : usual);
}

Result<> OutputOptions::writeRows(const QStringList &inputs, const RowJob &job) const
{
    if (byteOrderMark && format != RowFormat::Csv)
        return usageError(Tr::tr("--bom needs --format csv."));
    const int tableWidth = width.value_or(terminalWidthOf(path).value_or(0));
    const auto writeTo = [&](ByteSink &sink) {
        return job({sink, format, byteOrderMark, tableWidth, isTerminal()});
    };
    return write(inputs, writeTo, Replace::EarlierRows);
}

Result<> OutputOptions::withProgress(const std::function<Result<>(const Progress &)> &write) const
{
    ProgressBar bar(Tr::tr("Writing"));
    return write(isStandardOutput(path) ? interruptible() : bar.progress());
}

bool OutputOptions::isTerminal() const
{
    return isStandardOutput(path) ? terminalWidthOf(path).has_value() : platform::isTerminal(path);
}

} // namespace thresher
