#include "querycommand.h"

namespace thresher {

namespace {

class FieldsCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = FieldsView;
        reader.declareFiles(parser);
        parser.addOption(
            "--values", "FIELD", fieldSetter(view().valuesOf),
            Tr::tr("A row for each value of this field instead, the commonest first."));
        reader.declare(parser);
        declareMutes(parser);
        remote.declare(parser);
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("What can be counted and searched in a log"), "thresh fields app.log"},
            {Tr::tr("Which threads have the errors"),
             "thresh fields app.log --values thread --where 'level>=error'"},
        });
    }
};

} // namespace

void addFieldsCommand(OptionParser &program)
{
    program.addCommand("fields", Tr::tr("List the fields, or the values of one."),
                       std::make_unique<FieldsCommand>());
}

} // namespace thresher
