#pragma once

#include "diagnosis/GangCause.h"
#include "diagnosis/ReplicaGroups.h"
#include "fixes/Fixes.h"
#include "model/Json.h"
#include "presentation/Comparison.h"
#include "presentation/Forecast.h"
#include "presentation/RootCauses.h"
#include "simulation/Capacity.h"
#include "whatif/WhatIf.h"

namespace schedscope {

/// The fields written here are a contract: docs/command-line.md lists them. Add, but never rename or remove.

/// The fields that every report starts with, inside an object that the caller has begun.
void writeHeader(JsonWriter& json, const Cluster& cluster, std::span<const Text> warnings);
/// The list alone, without a key.
void writeEdits(JsonWriter& json, std::span<const EditRecord> edits);
/// One item of `pods`. With `askedNode`, it says why that node does not get the pod.
void writeExplanation(JsonWriter& json, const Trace& trace, const Symbol& askedNode = {});

/// More fields of the report's object.
void writeGroups(JsonWriter& json, const ReplicaGroups& groups);
void writeBypassed(JsonWriter& json, std::span<const Pod* const> pods);
void writeForecast(JsonWriter& json, const Forecast& forecast);
void writeInventory(JsonWriter& json, const Cluster& cluster);
void writeCause(JsonWriter& json, const Cause& cause);
void writeWorkloads(JsonWriter& json, std::span<const WorkloadStory> stories);
void writeAutoscaling(JsonWriter& json, const autoscaling::Answer& answer);
/// The gangs of these pods, and the groups that wait in job queues.
void writeQueued(JsonWriter& json, const QueueRun& run, std::span<const Pod* const> pods,
                 const std::function<bool(const batch::Ticket&)>& includes);
void writeFixReport(JsonWriter& json, const FixReport& report);
void writeCapacity(JsonWriter& json, const Pod& pod, const Capacity& capacity);
void writeComparison(JsonWriter& json, const Comparison& comparison);

} // namespace schedscope
