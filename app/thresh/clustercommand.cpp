#include "query/ppl.h"
#include "querycommand.h"

namespace thresher {

namespace {

OptionParser::Setter nameSetter(std::string &target)
{
    return [&target](const QString &name) -> Result<> {
        if (name.isEmpty())
            return usageError(Tr::tr("The value is empty."));
        target = name.toStdString();
        return {};
    };
}

class ClusterCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        reader.declareFiles(parser);
        parser.beginSection(Tr::tr("Grouping"));
        // First, so that the other options override it.
        parser.addOption("--ppl", "COMMAND", std::bind_front(&ClusterCommand::applyPpl, this),
                         Tr::tr("The settings as a cluster command of PPL or SPL."));
        declareClustering(parser);
        declareShaping(parser);
        declareMutes(parser);
        declareGroupRows(parser);
        reader.declare(parser);
        remote.declare(parser);
        output.declare(parser);
        declareSorting(parser);
        declareColumns(parser);
        parser.setExamples({
            {Tr::tr("The kinds of event in a log"), "thresh cluster app.log"},
            {Tr::tr("Rare warnings and errors"),
             "thresh cluster app.log --where 'level>=warn' --rare 5"},
            {Tr::tr("Every event with its label, for a spreadsheet"),
             "thresh cluster app.log --labelonly --format csv --bom -o labels.csv"},
            {Tr::tr("As in OpenSearch or Splunk"),
             "thresh cluster app.log --ppl 'cluster message t=0.7 match=termset'"},
        });
    }

private:
    void declareColumns(OptionParser &parser)
    {
        parser.addOption("--labelfield", "NAME", nameSetter(view().clusterColumns.label),
                         Tr::tr("Rename the column cluster_label."));
        parser.addOption("--countfield", "NAME", nameSetter(view().clusterColumns.count),
                         Tr::tr("Rename the column cluster_count."));
        parser.addFlag("--no-showcount", view().clusterColumns.showCount,
                       Tr::tr("Leave out the column cluster_count."), false);
    }

    Result<> applyPpl(const QString &command)
    {
        ASSIGN_OR_RETURN(const PplCluster ppl, parsePpl(command));
        reader.settings.field = ppl.field;
        reader.settings.shape = ppl.shape;
        view().cluster.maxSteps = std::exchange(view().cluster, ppl.cluster).maxSteps;
        view().clusterColumns = ppl.columns;
        view().listsEvents = ppl.labelOnly;
        return {};
    }
};

} // namespace

void addClusterCommand(OptionParser &program)
{
    program.addCommand("cluster", Tr::tr("Group similar events: a row for each cluster."),
                       std::make_unique<ClusterCommand>());
}

} // namespace thresher
