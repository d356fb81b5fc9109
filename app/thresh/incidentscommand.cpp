#include "querycommand.h"

namespace thresher {

namespace {

class IncidentsCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = IncidentsView;
        reader.declareFiles(parser);
        reader.declare(parser);
        declareMutes(parser);
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("What went wrong, when and where"), "thresh incidents app.log"},
            {Tr::tr("In order of time"), "thresh incidents app.log --sort start:up"},
        });
    }
};

} // namespace

void addIncidentsCommand(OptionParser &program)
{
    program.addCommand("incidents", Tr::tr("Find when something went wrong, and name its cause."),
                       std::make_unique<IncidentsCommand>());
}

} // namespace thresher
