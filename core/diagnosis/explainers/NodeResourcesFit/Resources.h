#pragma once

#include "diagnosis/Insights.h"
#include "diagnosis/Remedy.h"

namespace schedscope::explainers {

void addResourceInsights(const Diagnosis& diagnosis, Insights& insights);
void proposeResourceRemedies(const Obstacle& obstacle);

} // namespace schedscope::explainers
