#pragma once

#include <cstddef>
#include <optional>

// The steps from a selection or an incident to its cause. Each changes the filters once, and so can
// be undone.

namespace thresher {

class Session;

/// Explains the events that the range and the search pick or, with neither, the selected rows.
void explainSelection(Session &session);
/// Whether groups are selected whose events are at hand.
bool canExplainRows(Session &session);
/// Explains the selected groups, within the range if there is one.
void explainRows(Session &session);

/// Whether rows of Explain are selected that can become a search.
bool canSearchForCauses(Session &session);
/// Adds them to the search, and lists the clusters of what is left.
void searchForCauses(Session &session);

/// The place in IncidentFinder::listed() of the incident that the filters pick.
std::optional<std::size_t> selectedIncident(Session &session);
/// Picks an incident's range and symptom, and explains them. For lines that stopped there is
/// nothing to explain, so it shows what changed. Picking the selected one lets go of it.
void toggleIncident(Session &session, std::size_t index);
/// Goes round from the worst to the least with a `step` of 1, and back with -1.
void stepToIncident(Session &session, int step);

} // namespace thresher
