#pragma once

#include "model/Coverage.h"
#include "model/FeatureGates.h"
#include "model/Manifest.h"
#include "model/Object.h"
#include "snapshot/Files.h"

namespace schedscope {

inline constexpr std::string_view completeDumpCommand =
    "kubectl get nodes,pods,ns,svc,rc,rs,sts,ds,deploy,pdb,priorityclasses,pv,pvc,sc,csinodes,csidrivers,"
    "csistoragecapacities,volumeattachments,jobs,cronjobs,quota,limits,events -A -o yaml > cluster.yaml";

/// A document that is not an object of the cluster, with its place.
struct SourcedDocument {
    Document document;
    Origin origin;
};

/// One event of a saved watch.
struct WatchEvent {
    Kind kind;
    SymbolPair id;
    /// Null if it went.
    ObjectPtr object;
    Time at;
    /// It may tell of an object that was there before the watch began.
    bool mayBeListed = false;
};

/// What files hold, before admission and before any index is built.
struct Dump {
    /// The objects that an API server stored. One may appear more than once.
    std::vector<ObjectPtr> stored;
    std::vector<Manifest> typed;
    std::optional<SourcedDocument> configuration;
    /// From a version file or a saved snapshot.
    std::optional<Version> version;
    /// From a saved snapshot.
    std::optional<Time> moment;
    GateSettings gates;
    Coverage coverage;
    std::vector<Text> warnings;
    /// What changed after that, where files hold watches.
    std::vector<WatchEvent> watched = {};
};

/// Reads files, folders and archives of any known layout. Throws Error, with the place and the cause.
Dump readDump(const std::vector<std::string>& sources, const Progress& progress = {});

/// Reads a folder as if it held only these of its entries.
Dump readPartOfFolder(const std::string& folder, const std::vector<std::string>& entries, const Progress& progress);

/// A dump may not say when it was taken, but it was no earlier than anything in it.
Time momentOf(const Dump& dump);

/// Reads a dump from a text in memory.
Dump readDumpText(const std::string& name, std::string_view text);

/// A KubeSchedulerConfiguration, bare or inside a ConfigMap. Throws Error.
SourcedDocument readSchedulerConfiguration(const std::string& path);

/// The first document of a file. Throws Error.
SourcedDocument readDocumentFile(const std::string& path);

/// One JSON or YAML document, whole. Throws Error.
SourcedDocument parseDocument(const std::string& name, std::string_view text, std::size_t firstLine = 1);

} // namespace schedscope
