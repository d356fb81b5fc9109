#include "clickhouse/commands.h"
#include "clickhouse/schema/schema.h"
#include "console.h"
#include "outputoptions.h"
#include "readeroptions.h"

namespace thresher {

namespace {

class SchemaCommand final : public Command {
public:
    void declare(OptionParser &parser) override
    {
        m_reader.declareFiles(parser);
        parser.addText("--by", "FIELD", m_settings.byField,
                       Tr::tr("The field that names an event's service. Each gets its own "
                              "templates. Give the same to load."));
        parser.addText("--name", "NAME", m_settings.name,
                       Tr::tr("The view over all lines, and the start of the other names. "
                              "Default: logs."));
        parser.addOption("--layout", "typed|map", std::bind_front(&SchemaCommand::setLayout, this),
                         Tr::tr("A table with typed columns for each service (the default), or one "
                                "table with a Map."));
        parser.addText("--cluster", "NAME", m_settings.cluster,
                       Tr::tr("Add ON CLUSTER and Distributed tables."));
        m_output.declarePath(parser);
        m_reader.declare(parser);
        parser.setExamples({
            {Tr::tr("Tables for a log"), "thresh clickhouse schema app.log -o schema.sql"},
            {Tr::tr("A table for each file"), "thresh clickhouse schema logs --by source"},
        });
    }

    Result<ExitStatus> run() override
    {
        RETURN_IF_ERROR(
            m_output.write(m_reader.paths(), std::bind_front(&SchemaCommand::write, this)));
        return ExitStatus::Done;
    }

private:
    Result<> setLayout(const QString &name)
    {
        if (name != u"typed" && name != u"map")
            return usageError(Tr::tr("\"%1\" is neither typed nor map.").arg(name));
        m_settings.layout = name == u"map" ? clickhouse::Layout::Map : clickhouse::Layout::Typed;
        return {};
    }

    Result<> write(ByteSink &sink) const
    {
        ASSIGN_OR_RETURN(const LogPointer log, m_reader.readEventsOnly());
        ASSIGN_OR_RETURN(const clickhouse::Schema schema,
                         clickhouse::designSchema(*log, m_settings,
                                                  ProgressBar(Tr::tr("Designing")).progress()));
        say(Tr::tr("Services: %1. Templates: %2. They cover %3 of %4 sampled events.")
                .arg(schema.services)
                .arg(schema.templates)
                .arg(schema.coveredEvents)
                .arg(schema.sampledEvents));
        if (const QString warning = schema.warning(); !warning.isEmpty())
            say(warning);
        return sink.write(schema.script());
    }

    ReaderOptions m_reader;
    OutputOptions m_output;
    clickhouse::SchemaSettings m_settings;
};

} // namespace

void addSchemaCommand(OptionParser &clickHouse)
{
    clickHouse.addCommand("schema",
                          Tr::tr("Write the SQL for tables that store lines by template."),
                          std::make_unique<SchemaCommand>());
}

} // namespace thresher
