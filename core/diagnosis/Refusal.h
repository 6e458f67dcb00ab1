#pragma once

#include "diagnosis/Account.h"
#include "diagnosis/Diagnosis.h"

namespace schedscope {

/// The cause, the nearest miss and what kube-scheduler's message hides.
void tellRefusal(Account& account, const Diagnosis& diagnosis);

} // namespace schedscope
