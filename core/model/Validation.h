#pragma once

#include "model/Fields.h"

/// The API server's checks of scheduling fields, which pods and scheduler configurations share.
/// Each throws BadValue, for an unknown field too.
namespace schedscope {

/// The API server stores `Gt` and `Lt` with any value; a scheduler configuration needs a number.
enum class NumberCheck : std::uint8_t { Required, Skipped };

void checkLabels(const Document& labels);
void checkLabelSelector(const Document& selector);
void checkNodeSelector(const Document& selector, NumberCheck numbers);
void checkNodeAffinity(const Document& affinity, NumberCheck numbers);
/// For podAffinity and podAntiAffinity.
void checkPodAffinity(const Document& affinity);
void checkSpreadConstraints(const Document& list);
void checkTolerations(const Document& list);
void checkTaints(const Document& list);

} // namespace schedscope
