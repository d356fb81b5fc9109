#pragma once

#include "core/result.h"

namespace thresher {

class OptionParser;

enum class ExitStatus { Done = 0, Failed = 1, WrongCall = 2, FoundNew = 3 };

/// One thing that `thresh` does.
class Command {
public:
    virtual ~Command() = default;

    /// Binds the command's arguments and options to its members.
    virtual void declare(OptionParser &parser) = 0;

    /// An error is printed, and its kind decides the exit status.
    [[nodiscard]] virtual Result<ExitStatus> run() = 0;
};

void addClusterCommand(OptionParser &program);
void addTemplatesCommand(OptionParser &program);
void addEventsCommand(OptionParser &program);
void addDiffCommand(OptionParser &program);
void addFieldsCommand(OptionParser &program);
void addStatsCommand(OptionParser &program);
void addExplainCommand(OptionParser &program);
void addIncidentsCommand(OptionParser &program);
void addReportCommand(OptionParser &program);
void addPackCommand(OptionParser &program);
void addUnpackCommand(OptionParser &program);
void addClickHouseCommands(OptionParser &program);
void addCompletionCommand(OptionParser &program);

} // namespace thresher
