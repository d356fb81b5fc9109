#include "querycommand.h"
#include "values/quantity.h"

#include <cmath>

namespace thresher {

namespace {

Result<std::int64_t> parseStretch(const QString &text)
{
    constexpr double MicrosInACentury = 100 * 365.25 * 24 * 3600 * 1e6;
    const std::optional<Quantity> quantity = parseQuantity(text.trimmed().toStdString());
    const double micros = quantity ? std::round(quantity->number / 1000) : 0;
    if (micros < 1 || micros > MicrosInACentury || quantity->dimension != Dimension::Duration)
        return usageError(Tr::tr("“%1” is no duration such as 30s, 5m, 1h or 1d.").arg(text));
    return static_cast<std::int64_t>(micros);
}

class StatsCommand final : public QueryCommand {
public:
    void declare(OptionParser &parser) override
    {
        view().view = StatsView;
        StatsRequest &request = view().stats;
        const auto addBy = [&request](const QString &name) {
            return fieldSetter(request.by.emplace_back())(name);
        };
        const auto setEvery = [&request](const QString &text) {
            return parseStretch(text).map(
                [&](std::int64_t micros) { request.everyMicros = micros; });
        };
        reader.declareFiles(parser);
        parser.addOption("--by", "FIELD", addBy,
                         Tr::tr("A row for each value of this field. May be repeated."));
        parser.addOption("--of", "FIELD", fieldSetter(request.of),
                         Tr::tr("Add the percentiles, mean and sum of this numeric field."));
        parser.addOption("--every", "DURATION", setEvery,
                         Tr::tr("A row for each stretch of time, such as 5m."));
        reader.declare(parser);
        declareMutes(parser);
        remote.declare(parser);
        output.declare(parser);
        declareSorting(parser);
        parser.setExamples({
            {Tr::tr("Events of each level, minute by minute"),
             "thresh stats app.log --by level --every 1m"},
            {Tr::tr("The slowest threads first"),
             "thresh stats app.log --by thread --of took --sort p99"},
        });
    }
};

} // namespace

void addStatsCommand(OptionParser &program)
{
    program.addCommand("stats", Tr::tr("Count events and sum up a field, by value and over time."),
                       std::make_unique<StatsCommand>());
}

} // namespace thresher
