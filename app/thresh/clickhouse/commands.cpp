#include "clickhouse/commands.h"

#include "optionparser.h"

namespace thresher {

void addClickHouseCommands(OptionParser &program)
{
    OptionParser clickHouse =
        program.addCommand("clickhouse", Tr::tr("Store logs in ClickHouse, and mine them there."));
    addSchemaCommand(clickHouse);
    addLoadCommand(clickHouse);
    addUdfCommand(clickHouse);
}

} // namespace thresher
