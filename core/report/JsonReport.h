#pragma once

#include "analysis/Simulation.h"
#include "model/Json.h"

/// The fields written here are a contract: docs/command-line.md lists them. Add, but never rename or remove.
namespace schedscope {

/// The fields that every report starts with, inside an object that the caller has begun.
void writeHeader(JsonWriter& json, const Cluster& cluster, std::span<const Text> warnings);

/// One item of `pods`.
void writeExplanation(JsonWriter& json, const Trace& trace);

/// More fields of the report's object.
void writeBypassed(JsonWriter& json, std::span<const Pod* const> pods);
void writeSimulation(JsonWriter& json, const Simulation& simulation);
void writeInventory(JsonWriter& json, const Cluster& cluster);

} // namespace schedscope
