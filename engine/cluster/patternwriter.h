#pragma once

#include "cluster/comparedtexts.h"
#include "shape/tokenizer.h"

namespace thresher {

/// Gives the clusters of one census their patterns.
class PatternWriter {
public:
    /// Without `texts`, patterns are made from the shapes alone. Both must outlive the writer.
    PatternWriter(const Census &census, const ComparedTexts *texts, Progress progress);

    /// Sets the cluster's pattern and its masked pattern.
    [[nodiscard]] Result<> write(Grouping &clusters, GroupIndex cluster);

private:
    Result<std::string> maskedPatternOf(std::span<const ShapeIndex> members);
    std::string withSharedValues(std::string_view pattern, std::span<const ShapeIndex> members);
    std::string_view textOf(ShapeIndex shape) const;
    std::string_view collapsed(std::string_view text);
    Result<> countShape();

    const Census &m_census;
    const ComparedTexts *m_texts;
    Progress m_progress;
    Tokenizer m_tokenizer;
    std::string m_buffer;
    std::size_t m_done = 0;
    bool m_collapsesRuns = false; ///< For the group being written.
};

} // namespace thresher
