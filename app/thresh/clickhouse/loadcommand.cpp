#include "clickhouse/commands.h"
#include "clickhouse/load/load.h"
#include "clickhouse/serveroptions.h"
#include "console.h"
#include "readeroptions.h"

namespace thresher {

namespace {

using clickhouse::LoadOutcome;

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
        parser.addText("--checkpoint-file", "FILE", m_settings.checkpointFile,
                       Tr::tr("Keep the latest checkpoint in this file, and go on from it."));
        parser.addFlag("--follow", m_settings.stream.follows,
                       Tr::tr("Go on with what is added to the files, across rotation, until "
                              "Ctrl-C. Wait for a server that is away."));
        m_reader.declare(parser);
        parser.setExamples({
            {Tr::tr("Into the tables of thresh clickhouse schema"),
             "thresh clickhouse load app.log --url https://logs.example.com:8443"},
            {Tr::tr("As a service, which goes on where it was after a restart"),
             "thresh clickhouse load app.log --url https://logs.example.com:8443 --follow "
             "--checkpoint-file app.checkpoint"},
        });
    }

    Result<ExitStatus> run() override
    {
        if (m_server.server.url.isEmpty())
            return usageError(Tr::tr("Name the server with --url URL."));
        ASSIGN_OR_RETURN(m_settings.server, m_server.resolve());
        RETURN_IF_ERROR(m_reader.checkTimeRange());
        sayIfReadingKeyboard(m_reader.paths());
        ASSIGN_OR_RETURN(OpenedInputs opened,
                         openInputs(m_reader.paths(), Access::Sequential, interruptible()));

        const auto [checkpoint, error, borrowedTimes, isWhole] = load(std::move(opened));
        if (!isWhole)
            noteFailure();
        if (!error) {
            say(Tr::tr("Events stored in %1: %2.")
                    .arg(m_settings.table, QString::number(checkpoint.stored)));
        }
        if (borrowedTimes > 0 && checkpoint.stored > 0) {
            say(Tr::tr("Events that have no time, and got a neighbour's or the present one because "
                       "the column cannot be NULL: %1.")
                    .arg(borrowedTimes));
        }
        if (!error)
            return ExitStatus::Done;
        // A cancellation is otherwise silent.
        if (error->kind == Error::Kind::Cancelled && !error->message.isEmpty())
            say(error->message);
        return tl::unexpected(*error);
    }

private:
    LoadOutcome load(OpenedInputs opened) const
    {
        ProgressBar bar(Tr::tr("Loading"));
        clickhouse::LoadSettings settings = m_settings;
        settings.stream.scan = m_reader.settings;
        settings.stream.tell = [&bar](const Notice &notice) {
            bar.hide();
            say(notice);
        };
        return clickhouse::load(std::move(opened), settings, bar.progress());
    }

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
