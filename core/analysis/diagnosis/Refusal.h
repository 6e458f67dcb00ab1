#pragma once

#include "analysis/diagnosis/Account.h"
#include "analysis/diagnosis/Diagnosis.h"

namespace schedscope {

/// The cause, the nearest miss and what kube-scheduler's message hides.
void tellRefusal(Account& account, const Diagnosis& diagnosis);

} // namespace schedscope
