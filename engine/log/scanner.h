#pragma once

#include "log/log.h"

#include <functional>

namespace thresher {

/// Reads inputs into a Log, in parallel, and then what is added to them.
/// It belongs to one thread at a time.
class Scanner {
public:
    /// Gets the log so far, on one of the scan's threads: soon after the start, and then at
    /// least every few seconds, until the shapes are very many. It needs Keep::Events, as update()
    /// does.
    using Interim = std::function<void(LogPointer)>;

    /// What a scan does when it has read all that an open pipe has delivered.
    enum class Pipes { WaitForEnd, ReturnEarly };

    struct Update {
        LogPointer log; ///< Null when nothing has changed.
        Notices notices; ///< That a source was truncated, rotated or removed, or is new.
        bool hasRestarted = false; ///< Then the shapes are numbered anew.
    };

    Scanner(std::vector<Input> inputs, ScanSettings settings, Pipes pipes = Pipes::WaitForEnd);
    /// Every log also tells what opening has left out.
    Scanner(OpenedInputs opened, ScanSettings settings, Pipes pipes = Pipes::WaitForEnd);
    ~Scanner();
    Scanner(Scanner &&) noexcept;
    Scanner &operator=(Scanner &&) noexcept;

    /// Reads the inputs to their present ends. It is a usage error if the settings are wrong, or
    /// if there are events and none has the clustered or the group-by field.
    /// An input that cannot be read to its end, or shrinks meanwhile, is left out altogether, and
    /// is an error if that leaves none.
    [[nodiscard]] Result<LogPointer> scan(const Progress &progress = {},
                                          const Interim &interim = {});

    /// Lets the Log::dates of a log that this one is compared with help to decide the order of day
    /// and month. Returns whether that outdates an earlier scan, which scanAgain() then replaces.
    /// That is for a log that has not been updated.
    bool shareDatesWith(DatePool other);
    [[nodiscard]] Result<LogPointer> scanAgain(const Progress &progress = {});

    /// Reads what was added since the last call, at the cost of the new bytes. The log equals that
    /// of a fresh scan, even where the last line is half written, which its notices then say.
    /// A truncated source is read again from its start.
    /// A rotated one is kept, and its successor joins the log. So does a new file in a folder.
    [[nodiscard]] Result<Update> update(const Progress &progress = {});

    /// The inputs that could be read, with the successors of rotated ones, and what is left out.
    OpenedInputs opened() const;

    /// Whether a source is a pipe that may deliver more.
    bool hasOpenPipe() const;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

/// May change the inputs and the settings of a log between its opening and its scan.
using ScanPreparation = std::function<Result<>(std::vector<Input> &, ScanSettings &)>;

/// One scan, for which the settings' shortcut stands in where it can.
[[nodiscard]] Result<LogPointer> scanToEnd(OpenedInputs opened, const ScanSettings &settings,
                                           Scanner::Pipes pipes, const Progress &progress);

/// Opens `paths` with the access that `settings.keep` needs, and scans them to the end.
[[nodiscard]] Result<LogPointer> scanPaths(const QStringList &paths, const ScanSettings &settings,
                                           const Progress &progress = {},
                                           const ScanPreparation &prepare = {});

/// As scanPaths() for a baseline and the log to compare with it, in that order. Where their own
/// dates allow it, both are read with one order of day and month.
[[nodiscard]] Result<std::array<LogPointer, 2>> scanBoth(const std::array<QStringList, 2> &paths,
                                                         const ScanSettings &settings,
                                                         const Progress &progress = {},
                                                         const ScanPreparation &prepare = {});

} // namespace thresher
