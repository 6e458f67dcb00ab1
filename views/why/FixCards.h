#pragma once

#include "common/TextPanel.h"
#include "fixes/Fixes.h"

namespace schedscope::views {

/// The best few as cards, and the rest folded.
void addAdvice(TextPanel& panel, Session& session, const Advice& advice);

/// Try and Copy for the first thing to do, as far as it allows them.
void addFirstFixButtons(TextPanel& panel, Session& session, const Advice& advice);

/// Plays the edits, and shows what they change.
void tryEdits(Session& session, const std::vector<std::string>& edits);

} // namespace schedscope::views
