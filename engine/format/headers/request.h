#pragma once

#include "format/event.h"
#include "format/text/textarena.h"

#include <optional>
#include <vector>

namespace thresher::parsing {

/// The HTTP request that a line of an access log records.
struct Request {
    std::string_view method;
    std::string_view target;
    std::string_view protocol;
    std::string_view status;
    std::string_view size;
    std::string_view rest; ///< What follows the size.
    std::string_view flags; ///< Envoy's, which say why there was no proper answer.
    std::string_view before; ///< What precedes the request.
    std::string_view client; ///< Only in a row of cells, as is the duration.
    std::string_view duration;
};

/// Finds a quoted request such as `"GET / HTTP/1.1"`, with the status after or before it, or a bare
/// one as Squid, uWSGI and Gin write it.
std::optional<Request> findRequest(std::string_view text);

/// `GET /a 404 Not Found`, so that requests cluster by route and outcome.
std::string_view messageOfRequest(const Request &request, TextArena &arena);

/// All that messageOfRequest() can put after a status.
std::string allStatusPhrases();

/// Gives `event` the level that an HTTP status implies, and its own too if it states none.
void applyStatus(std::string_view status, Event &event);

void appendRequestFields(const Request &request, std::vector<Field> &fields);

} // namespace thresher::parsing
