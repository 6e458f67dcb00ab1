#pragma once

#include "common/TextPanel.h"
#include "presentation/Story.h"

namespace schedscope::views {

/// The nodes that are left after each filter, as bars. A click shows the nearest node that the filter refuses.
void addFunnel(TextPanel& panel, Session& session, const Story& story);

/// What lies behind the verdict, in folded sections.
void addEvidence(TextPanel& panel, const Story& story);

} // namespace schedscope::views
