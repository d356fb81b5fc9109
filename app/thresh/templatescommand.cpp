#include "querycommand.h"

namespace thresher {

namespace {

class TemplatesCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = TemplatesView;
        reader.declareFiles(parser);
        parser.beginSection(Tr::tr("Grouping"));
        declareShaping(parser);
        declareMutes(parser);
        declareGroupRows(parser);
        parser.addNumber(
            "--id", view().templateId, 1, UINT32_MAX,
            Tr::tr("The events of this template instead, with a column for each slot."));
        reader.declare(parser);
        remote.declare(parser);
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("The logging statements behind a log"), "thresh templates app.log"},
            {Tr::tr("Every event with its values"),
             "thresh templates app.log --labelonly --format jsonl"},
            {Tr::tr("One template's values, for a spreadsheet"),
             "thresh templates app.log --id 1 --format csv --bom -o values.csv"},
        });
    }

private:
    Result<> prepare() override
    {
        if (view().templateId && (view().listsEvents || view().view == RareView))
            return usageError(Tr::tr("--id cannot be combined with --labelonly or --rare."));
        return {};
    }
};

} // namespace

void addTemplatesCommand(OptionParser &program)
{
    program.addCommand("templates", Tr::tr("Find the logging statements: a row for each."),
                       std::make_unique<TemplatesCommand>());
}

} // namespace thresher
