#pragma once

#include "history/Chronicle.h"
#include "history/Drift.h"
#include "model/Json.h"
#include "report/Sheet.h"

namespace schedscope {

void writeChronicle(JsonWriter& json, const history::Chronicle& chronicle, std::span<const history::Gap> gaps);
/// Each pod's life. What still lasts is counted until `now`.
void printLives(Sheet& out, const history::Chronicle& chronicle, Time now);
/// The longest waits, the time lost to each cause, and the preemptions.
void printWaits(Sheet& out, const history::Chronicle& chronicle, Time now);
/// The gaps, and how far the model held.
void printReliability(Sheet& out, const history::Chronicle& chronicle, std::span<const history::Gap> gaps);

/// For an answer about the moment before a pod's wait ended.
void writeEndOfWait(JsonWriter& json, const history::Transition& ending);
void printEndOfWait(Sheet& out, const history::Transition& ending);

void writeDrift(JsonWriter& json, std::span<const history::Drift> drift);
void printDrift(Sheet& out, std::span<const history::Drift> drift);

} // namespace schedscope
