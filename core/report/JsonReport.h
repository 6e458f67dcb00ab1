#pragma once

#include "analysis/Capacity.h"
#include "analysis/Comparison.h"
#include "analysis/PodGroups.h"
#include "analysis/Simulation.h"
#include "analysis/edits/WhatIf.h"
#include "analysis/fixes/Fixes.h"
#include "model/Json.h"

namespace schedscope {

/// The fields written here are a contract: docs/command-line.md lists them. Add, but never rename or remove.

/// The fields that every report starts with, inside an object that the caller has begun.
void writeHeader(JsonWriter& json, const Cluster& cluster, std::span<const Text> warnings);
void writeEdits(JsonWriter& json, std::span<const EditRecord> edits);
/// One item of `pods`. With `askedNode`, it says why that node does not get the pod.
void writeExplanation(JsonWriter& json, const Trace& trace, const Symbol& askedNode = {});

/// More fields of the report's object.
void writeGroups(JsonWriter& json, const PodGroups& groups);
void writeBypassed(JsonWriter& json, std::span<const Pod* const> pods);
void writeSimulation(JsonWriter& json, const Simulation& simulation);
void writeInventory(JsonWriter& json, const Cluster& cluster);
void writeAdvice(JsonWriter& json, const Trace& trace, const Advice& advice);
void writeCapacity(JsonWriter& json, const Pod& pod, const Capacity& capacity);
void writeComparison(JsonWriter& json, const Comparison& comparison);

} // namespace schedscope
