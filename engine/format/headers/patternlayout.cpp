#include "core/tr.h"
#include "format/layouts.h"
#include "format/text/levels.h"

#include <QRegularExpression>

#include <re2/re2.h>

namespace thresher::parsing {

namespace {

using Pattern = std::unique_ptr<const RE2>;

class PatternReader final : public RecordReader {
public:
    PatternReader(ReaderContext &context, const Pattern &pattern)
        : m_context(context)
        , m_pattern(*pattern)
        , m_groups(m_pattern.NumberOfCapturingGroups() + 1)
    {
    }

    Opening open(Event &event) override
    {
        const std::string_view line = event.message;
        if (!match(line))
            return Opening::Loose;
        if (const std::string_view rest =
                withoutIndent({m_groups[0].data() + m_groups[0].size(), line.data() + line.size()});
            !rest.empty())
            event.message = rest;
        for (const auto &[index, name] : m_pattern.CapturingGroupNames()) {
            if (name == "time")
                event.time = m_context.times.readValue(group(index));
            else if (name == "level")
                event.level = levelOfValue(group(index));
            else if (name == "message")
                event.message = group(index);
        }
        return Opening::Record;
    }

    Result<bool> complete(Event &event) override
    {
        open(event);
        extendMessage(event, m_context.arena);
        return true;
    }

    void appendFields(std::string_view raw, std::vector<Field> &fields) override
    {
        if (!match(firstLine(raw)))
            return;
        for (const auto &[index, name] : m_pattern.CapturingGroupNames()) {
            if (name != "time" && name != "level" && name != "message" && !group(index).empty())
                fields.push_back({name, group(index)});
        }
    }

private:
    bool match(std::string_view line)
    {
        return m_pattern.Match({line.data(), line.size()}, 0, line.size(), RE2::UNANCHORED,
                               m_groups.data(), static_cast<int>(m_groups.size()));
    }

    std::string_view group(int index) const
    {
        return {m_groups[index].data(), m_groups[index].size()};
    }

    ReaderContext &m_context;
    const RE2 &m_pattern;
    std::vector<re2::StringPiece> m_groups;
};

} // namespace

Result<Layout> patternLayout(const QString &pattern)
{
    // Most tools write (?<name>…), which RE2 before 2023 knows only as (?P<name>…).
    const QString spelled =
        QString(pattern).replace(QRegularExpression(R"((?<!\\)\(\?<(?=\w))"), "(?P<");
    auto compiled = std::make_unique<const RE2>(spelled.toStdString(), RE2::Quiet);
    if (!compiled->ok()) {
        return usageError(Tr::tr("The line pattern is not a valid regular expression: %1.")
                              .arg(QString::fromStdString(compiled->error())));
    }
    Layout layout = makeLayout<PatternReader>(Tr::tr("Your pattern"), LooseLines::Continue,
                                              Pattern(std::move(compiled)));
    layout.guests = Guests::None;
    return layout;
}

} // namespace thresher::parsing
