#include "clickhouse/mining/mining.h"

#include "shape/masker.h"
#include "shape/shapetable.h"
#include "templates/miner.h"

namespace thresher::clickhouse {

Result<MinedLines> mineLines(std::span<const std::string> texts, const Progress &progress)
{
    ASSIGN_OR_RETURN(Masker masker, Masker::create({}));
    ShapeTable table;
    std::vector<ShapeId> shapes;
    for (const std::string &text : texts) {
        RETURN_IF_ERROR(progress.report({shapes.size(), texts.size()}));
        shapes.push_back(table.add(masker.shape(text), {}, {.count = 1, .sample = text}));
    }
    MinedLines mined;
    ASSIGN_OR_RETURN(mined.grouping,
                     mineTemplates(std::make_shared<const Census>(table.census({})), progress));
    mined.linesOfGroup.resize(mined.grouping->size());
    for (std::size_t line = 0; line < shapes.size(); ++line)
        mined.linesOfGroup[*mined.grouping->groupOf(shapes[line])].push_back(line);
    return mined;
}

} // namespace thresher::clickhouse
