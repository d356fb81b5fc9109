#pragma once

#include <string>
#include <string_view>

namespace thresher {

/// The costly half of Mask::Values: sets `shape` to `form` (see Masker) with each whole value,
/// such as a URL, an address, a path, an id or a date, as a Wildcard. All other bytes stay.
/// It runs once for each distinct form.
void maskWholeValues(std::string_view form, std::string &shape);

/// The path and query in a form or shape that starts like an access log's message, as
/// `GET /cart/7 200` does; else nothing. Unlike other paths, it keeps its words in the shape.
std::string_view requestTarget(std::string_view text);

/// Whether all that follows a request's status is its name, as in ` Not Found`.
bool isStatusPhrase(std::string_view rest);

/// Sets `collapsed` to `shape` with each run of values as one Wildcard. Clusters compare this text
/// under Mask::Values, while templates keep the punctuation between the values.
void collapseValueRuns(std::string_view shape, std::string &collapsed);

} // namespace thresher
