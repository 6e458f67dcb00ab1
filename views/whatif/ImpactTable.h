#pragma once

#include "checks/Impact.h"
#include "common/TextPanel.h"
#include "presentation/Survey.h"

namespace schedscope::views {

/// The stranded workloads, before and after, and then the remarks.
void addImpact(TextPanel& panel, const Survey& survey, const Impact& impact);

} // namespace schedscope::views
