#pragma once

namespace thresher {

class OptionParser;

void addSchemaCommand(OptionParser &clickHouse);
void addLoadCommand(OptionParser &clickHouse);
void addUdfCommand(OptionParser &clickHouse);

} // namespace thresher
