#pragma once

#include "kube/ApiClient.h"
#include "kube/TaskPool.h"
#include "snapshot/Dump.h"

namespace schedscope {

class JsonParser;

/// One kind, as the server lists and watches it.
struct Collection {
    Kind kind;
    /// Empty for all namespaces.
    Symbol ns;
    /// Where a watch goes on from.
    std::string resourceVersion;
    /// The version in which the server serves the kind.
    std::string apiVersion = std::string(infoOf(kind).apiVersion);

    /// Lists the objects page by page, at one moment. An object that cannot be decoded is a warning.
    std::vector<ObjectPtr> list(ApiClient& client, std::vector<Text>& warnings, const std::stop_token& stop);
    /// Lists under each of `apiVersions` until the server knows one, and keeps to that one from then on.
    std::vector<ObjectPtr> listFirstServed(std::span<const std::string> apiVersions, ApiClient& client,
                                           std::vector<Text>& warnings, const std::stop_token& stop);
    /// The collection's path with the parameters that every request carries, ready for more.
    std::string query() const;
    /// A page or a watch event, whose objects have only the fields that are held in memory.
    Document parse(JsonParser& parser, std::string_view json, std::string_view objectsKey) const;
    ObjectPtr decode(const Document& item) const;
};

struct Listing {
    /// A kind that is forbidden or not served is left out of the coverage. If pods are forbidden across the
    /// cluster, those of `ns` are read. `progress` may throw Cancelled.
    static Listing take(ApiClient& client, std::span<const Kind> kinds, const Symbol& ns,
                        const Progress& progress = {});

    Dump dump;
    std::vector<Collection> collections;
    /// The thread that listed each collection, which is to watch it too: the allocator gives the memory of an object
    /// that is gone only to the thread that made it.
    std::vector<std::unique_ptr<TaskPool>> threads;
};

std::vector<Kind> everyKind();
/// The kinds that the scheduler's role may watch, which are those that kube-scheduler itself reads.
std::vector<Kind> kindsForScheduling();

} // namespace schedscope
