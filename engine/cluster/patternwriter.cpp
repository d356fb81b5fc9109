#include "cluster/patternwriter.h"

#include "cluster/pattern.h"
#include "shape/characters.h"
#include "shape/constants.h"
#include "shape/valuemask.h"
#include "templates/pattern.h"

#include <absl/container/flat_hash_set.h>

namespace thresher {

PatternWriter::PatternWriter(const Census &census, const ComparedTexts *texts, Progress progress)
    : m_census(census)
    , m_texts(texts)
    , m_progress(std::move(progress))
    , m_tokenizer(census.settings.delimiters)
{
}

Result<> PatternWriter::write(Grouping &clusters, GroupIndex cluster)
{
    const std::span<const ShapeIndex> members = clusters.members(cluster);
    const std::string_view own = m_census.shapes[members.front()].text;
    if (members.size() == 1 && textOf(members.front()).data() == own.data()
        && own.find(Wildcard) == own.npos)
        return countShape();

    // A route keeps all its parts, since `/<*>` and `/<*>/<*>` are two rows.
    m_collapsesRuns = m_census.settings.mask == Mask::Values && requestTarget(own).empty();
    ASSIGN_OR_RETURN(const std::string pattern, maskedPatternOf(members));
    // What the user's own patterns mask stays hidden.
    const std::string shown = holdsWildcard(pattern) && m_census.settings.patterns.isEmpty()
                                  ? withSharedValues(pattern, members)
                                  : pattern;
    const std::string masked(collapsed(pattern));
    clusters.setPattern(cluster, collapsed(shown), masked);
    return {};
}

Result<std::string> PatternWriter::maskedPatternOf(std::span<const ShapeIndex> members)
{
    RETURN_IF_ERROR(countShape());
    const std::string_view first = textOf(members.front());
    std::optional<PatternBuilder> builder;
    absl::flat_hash_set<const char *> added;
    for (const ShapeIndex member : members.subspan(1)) {
        RETURN_IF_ERROR(countShape());
        const std::string_view text = textOf(member);
        if (text == first || !added.insert(text.data()).second)
            continue;
        if (!builder)
            builder.emplace(m_tokenizer, collapsed(first));
        builder->add(collapsed(text));
    }
    return builder ? builder->pattern() : std::string(first);
}

/// Fills each Wildcard for which all members have the same text. A member that differs from the
/// pattern in its punctuation leaves them all open.
std::string PatternWriter::withSharedValues(std::string_view pattern,
                                            std::span<const ShapeIndex> members)
{
    std::string firstBuffer;
    const std::string_view first = withConstants(m_census.shapes[members.front()], firstBuffer);
    if (members.size() == 1)
        return std::string(first);

    constexpr std::string_view Open = "\xFF";
    const std::vector<std::string_view> literals = patternLiterals(pattern);
    std::vector<std::string_view> shared;
    std::vector<std::string_view> values;
    if (!splitValues(literals, first, shared))
        return std::string(pattern);
    for (const ShapeIndex member : members.subspan(1)) {
        if (std::ranges::count(shared, Open) == std::ssize(shared)
            || !splitValues(literals, withConstants(m_census.shapes[member], m_buffer), values)) {
            return std::string(pattern);
        }
        for (std::size_t slot = 0; slot < shared.size(); ++slot)
            shared[slot] = shared[slot] == values[slot] ? shared[slot] : Open;
    }
    std::string filled(literals.front());
    for (std::size_t slot = 0; slot < shared.size(); ++slot)
        filled.append(shared[slot]).append(literals[slot + 1]);
    return filled;
}

std::string_view PatternWriter::textOf(ShapeIndex shape) const
{
    return m_texts ? m_texts->patternOf(shape) : m_census.shapes[shape].text;
}

std::string_view PatternWriter::collapsed(std::string_view text)
{
    if (!m_collapsesRuns)
        return text;
    collapseValueRuns(text, m_buffer);
    return m_buffer;
}

Result<> PatternWriter::countShape()
{
    constexpr std::size_t shapesPerReport = 1024;
    if (++m_done % shapesPerReport != 0)
        return {};
    return m_progress.report({m_done, m_census.shapes.size()});
}

} // namespace thresher
