#pragma once

#include "format/formatsettings.h"
#include "format/framing/recordreader.h"
#include "format/text/column.h"

#include <optional>

/// The layouts. Each is inferred from a sample's non-blank lines, which are clean, padded and in
/// one buffer.
namespace thresher::parsing {

/// How many lines inference looks at closely. More cost time, and rarely change the choice.
constexpr std::size_t ExaminedLines = 256;

/// A layout that the user demands is taken on whatever evidence there is.
enum class Evidence { Needed, Demanded };

/// What a layout is inferred from.
struct Sample {
    const Column &lines;
    TimeReader &times;
    Evidence evidence = Evidence::Needed;
};

/// How well one layout suits a sample.
struct Fit {
    double share = 0; ///< Of the examined lines that it explains, from 0 to 1.
    QString evidence; ///< What was seen, for a maintainer. It is not translated.
    std::optional<Layout> layout; ///< Empty if the evidence is too weak.
};

/// Docker's, Compose's and Kubernetes' prefixes before the lines of other layouts.
Fit fitStreams(const Sample &sample);
Fit fitSlowQueries(const Sample &sample);
Fit fitConfigurationManager(const Sample &sample);
Fit fitXml(const Sample &sample);

/// Records of one key to a line, with blank lines between them.
Fit fitParagraphs(const Sample &sample);
Fit fitJson(const Sample &sample);
Fit fitLogfmt(const Sample &sample);
Fit fitTable(const Sample &sample);

/// Lines with headers, or without. It fits any text.
Fit fitText(const Sample &sample);

/// Each line is an event, and its own message.
Layout linesLayout();

/// Lines that match the user's regular expression start events.
[[nodiscard]] Result<Layout> patternLayout(const QString &pattern);

} // namespace thresher::parsing
