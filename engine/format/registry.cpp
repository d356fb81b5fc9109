#include "format/registry.h"

#include <QLoggingCategory>

namespace thresher::parsing {

namespace {

Q_LOGGING_CATEGORY(formatLog, "thresher.format", QtWarningMsg)

/// How hard it is to fit a layout by accident. A layout's score is this number plus the share of
/// lines that it explains. So Docker's records, which are also JSON and also text, count as
/// Docker's.
enum Strictness { AnyText = 0, Delimited = 2, Named = 4, OneSystem = 6 };

struct Registered {
    const char *name;
    Strictness strictness;
    Fit (*fit)(const Sample &);
    InputFormat option = InputFormat::Auto; ///< What demands it.
    bool suitsStreams = false;
};

/// Of two with one score, the earlier wins.
constexpr auto Registry = std::to_array<Registered>({
    {"streams", OneSystem, fitStreams},
    {"slow queries", OneSystem, fitSlowQueries},
    {"CMTrace", OneSystem, fitConfigurationManager},
    {"XML", Named, fitXml},
    {"paragraphs", Named, fitParagraphs},
    {"JSON", Named, fitJson, InputFormat::JsonLines, true},
    {"logfmt", Named, fitLogfmt, InputFormat::Logfmt, true},
    {"table", Delimited, fitTable, InputFormat::Csv},
    {"text", AnyText, fitText, InputFormat::Text, true},
});

} // namespace

Layout chooseLayout(const Column &lines, TimeReader &times, InputFormat format, Scope scope)
{
    if (format == InputFormat::Lines)
        return linesLayout();
    const bool isDemanded = format != InputFormat::Auto;
    const Sample sample{lines, times, isDemanded ? Evidence::Demanded : Evidence::Needed};
    Layout best;
    double bestScore = -1;
    for (const Registered &entry : Registry) {
        const bool isOffered =
            isDemanded ? entry.option == format : scope == Scope::Source || entry.suitsStreams;
        const double base = entry.strictness;
        const bool couldWin = base + 1 > bestScore;
        if (!isOffered || (!couldWin && !formatLog().isDebugEnabled()))
            continue;
        Fit fit = entry.fit(sample);
        const double score = fit.layout ? base + fit.share : 0;
        qCDebug(formatLog, "%-12s %4.2f  %s", entry.name, score, qUtf8Printable(fit.evidence));
        if (fit.layout && score > bestScore) {
            best = std::move(*fit.layout);
            bestScore = score;
        }
    }
    qCDebug(formatLog, "chosen for %zu lines: %s", lines.size(), qUtf8Printable(best.description));
    return best;
}

} // namespace thresher::parsing
