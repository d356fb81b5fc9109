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

/// Docker's, Compose's and Kubernetes' records around the lines of another layout.
Fit fitContainers(const Sample &sample);
Fit fitSlowQueries(const Sample &sample);
Fit fitJson(const Sample &sample);
Fit fitLogfmt(const Sample &sample);
Fit fitTable(const Sample &sample);

/// Lines with headers, or without. It fits any text.
Fit fitText(const Sample &sample);

/// Each line is an event, and its own message.
Layout linesLayout();

/// Lines that match the user's regular expression start events.
[[nodiscard]] Result<Layout> patternLayout(const QString &pattern);

/// Where a layout can have JSON or logfmt records that are not its own.
enum class Payloads { InMessages, AlsoWholeLines };

/// `outer`, which also reads such records if `lines` have any.
Layout withPayloads(Layout outer, const Column &lines, const TimeReader &times, Payloads payloads);

} // namespace thresher::parsing
