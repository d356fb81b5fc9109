#include "querycommand.h"

namespace thresher {

namespace {

class ExplainCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = ExplainView;
        reader.declareFiles(parser);
        declareFocus(parser, Tr::tr("The events to explain, as a search. Required."));
        reader.declare(parser);
        declareMutes(parser);
        remote.declare(parser);
        remote.countOnServers();
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("What the failures have in common"),
             "thresh explain app.log --focus 'level>=error'"},
            {Tr::tr("Where they rose in five minutes"),
             "thresh explain app.log --focus 'level>=error time>=2026-03-12T10:41 "
             "time<2026-03-12T10:46'"},
        });
    }

private:
    Result<> prepare() override
    {
        if (!query.filters.focus.isEmpty())
            return {};
        return usageError(Tr::tr("explain needs the events to explain, as in --focus "
                                 "'level>=error'. To have them found, use incidents."));
    }
};

} // namespace

void addExplainCommand(OptionParser &program)
{
    program.addCommand("explain", Tr::tr("Find what sets some events apart from the others."),
                       std::make_unique<ExplainCommand>());
}

} // namespace thresher
