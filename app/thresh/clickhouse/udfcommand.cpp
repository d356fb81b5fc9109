#include "clickhouse/commands.h"
#include "clickhouse/mining/udf.h"
#include "console.h"
#include "export/output.h"
#include "input/input.h"
#include "input/sourcestream.h"
#include "optionparser.h"

namespace thresher {

namespace {

class UdfCommand final : public Command {
public:
    void declare(OptionParser &parser) override
    {
        parser.setExamples({
            {Tr::tr("What ClickHouse sends and gets"),
             R"(echo '{"values": ["job 1 is done", "job 2 is done"]}' | thresh clickhouse udf)"},
        });
    }

    Result<ExitStatus> run() override
    {
        const QString standardStream = QStringLiteral("-");
        ASSIGN_OR_RETURN(SourcePointer input, openStoredBytes(standardStream));
        SourceStream rows(std::move(input), interruptible());
        RETURN_IF_ERROR(writeOutput(standardStream, {standardStream}, [&rows](ByteSink &answers) {
            return clickhouse::serveUdf(rows, answers);
        }));
        return ExitStatus::Done;
    }
};

} // namespace

void addUdfCommand(OptionParser &clickHouse)
{
    clickHouse.addCommand("udf", Tr::tr("Mine templates as an executable function of ClickHouse."),
                          std::make_unique<UdfCommand>());
}

} // namespace thresher
