#include "clickhouse/commands.h"
#include "clickhouse/load/load.h"
#include "clickhouse/serveroptions.h"
#include "console.h"
#include "readeroptions.h"

namespace thresher {

namespace {

class LoadCommand final : public Command {
public:
    void declare(OptionParser &parser) override
    {
        m_reader.declareFiles(parser);
        m_server.declare(parser, "--url", Tr::tr("The server's HTTP or HTTPS address. Required."));
        parser.addText("--table", "NAME", m_settings.table,
                       Tr::tr("The table, or database.table. Default: logs_ingest."));
        parser.addText("--column", "NAME", m_settings.column,
                       Tr::tr("The column for each event's whole text. Default: Body."));
        parser.addText("--time-column", "NAME", m_settings.timeColumn,
                       Tr::tr("A column for each event's time."));
        parser.addText("--by", "FIELD", m_settings.byField,
                       Tr::tr("The field that goes into the column Service."));
        parser.addNumber("--batch", m_settings.batchEvents, 1, 1'000'000,
                         Tr::tr("The most events in one INSERT. Default: 20000."));
        parser.addOption("--resume", "CHECKPOINT", std::bind_front(&LoadCommand::setResume, this),
                         Tr::tr("Go on with the load that printed this checkpoint."));
        m_reader.declare(parser);
        parser.setExamples({
            {Tr::tr("Into the tables of thresh clickhouse schema"),
             "thresh clickhouse load app.log --url https://logs.example.com:8443"},
        });
    }

    Result<ExitStatus> run() override
    {
        if (m_server.server.url.isEmpty())
            return usageError(Tr::tr("Name the server with --url URL."));
        ASSIGN_OR_RETURN(m_settings.server, m_server.resolve());
        ASSIGN_OR_RETURN(const LogPointer log, m_reader.readEventsOnly());

        const auto [checkpoint, error, borrowedTimes] =
            clickhouse::load(*log, m_settings, ProgressBar(Tr::tr("Loading")).progress());
        if (!error) {
            say(Tr::tr("Events stored in %1: %2.")
                    .arg(m_settings.table, QString::number(checkpoint.stored)));
            if (borrowedTimes > 0) {
                say(Tr::tr("Events that have no time, and got a neighbour's because %1 cannot be "
                           "NULL: %2.")
                        .arg(m_settings.timeColumn, QString::number(borrowedTimes)));
            }
            return ExitStatus::Done;
        }
        // A cancellation is otherwise silent.
        if (error->kind == Error::Kind::Cancelled && !error->message.isEmpty())
            say(error->message);
        return tl::unexpected(*error);
    }

private:
    Result<> setResume(const QString &text)
    {
        ASSIGN_OR_RETURN(m_settings.resume, clickhouse::Checkpoint::fromText(text));
        return {};
    }

    ReaderOptions m_reader;
    ServerOptions m_server;
    clickhouse::LoadSettings m_settings;
};

} // namespace

void addLoadCommand(OptionParser &clickHouse)
{
    clickHouse.addCommand("load", Tr::tr("Insert a log's events into a table."),
                          std::make_unique<LoadCommand>());
}

} // namespace thresher
