#pragma once

#include "kube/ApiClient.h"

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
    /// Errors name the kind and the server.
    std::vector<ObjectPtr> list(ApiClient& client, std::vector<Text>& warnings, const std::stop_token& stop);
    /// Lists under each of `apiVersions` until the server knows one, and keeps to that one from then on.
    std::vector<ObjectPtr> listFirstServed(std::span<const std::string> apiVersions, ApiClient& client,
                                           std::vector<Text>& warnings, const std::stop_token& stop);
    /// The collection's path with the parameters that every request carries, ready for more.
    std::string query() const;
    /// A page or a watch event, whose objects have only the fields that are held in memory.
    Document parse(JsonParser& parser, std::string_view json, std::string_view objectsKey) const;
    ObjectPtr decode(const Document& item) const;
    /// Whether the server answers a list of one with 403.
    bool isForbidden(ApiClient& client, const std::stop_token& stop) const;

private:
    std::vector<ObjectPtr> listPages(bool isPaged, ApiClient& client, std::vector<Text>& warnings,
                                     const std::stop_token& stop);
    std::vector<ObjectPtr> getByName(ApiClient& client, const std::stop_token& stop) const;
    Text describeFailure(const Text& server, const Text& cause) const;
};

} // namespace schedscope
