#pragma once

#include "framework/ExtenderConfig.h"
#include "kube/ConnectionOptions.h"

#include <map>

namespace schedscope {

/// One context of a kubeconfig, with its paths made absolute. Never print it: it holds credentials.
struct Endpoint {
    std::string context;
    std::string server;
    Symbol ns;
    TlsSettings tls;
    std::string proxy;
    std::string token;
    std::string tokenFile;
    /// The token is that of `auth-provider: oidc`, which only kubectl refreshes.
    bool isOidc = false;
    /// Basic authentication and impersonation.
    std::vector<std::string> headers;
    /// The user's `exec`, and the cluster as such a plugin is told of it.
    Document exec;
    Document clusterInfo;
    ConnectionOptions options;
};

/// kubeconfig files, merged as kubectl merges them.
class Kubeconfig {
public:
    /// Without `files`: those of `KUBECONFIG` that exist, else `~/.kube/config`. Throws Error.
    explicit Kubeconfig(std::vector<std::string> files = {});

    const std::vector<std::string>& files() const { return files_; }
    const std::string& currentContext() const { return currentContext_; }
    std::vector<std::string> contexts() const;
    /// An empty name means the current context or, without any file, the pod's service account. Throws Error.
    Endpoint endpointOf(const std::string& context, const ConnectionOptions& options = {}) const;

private:
    struct Entry {
        Document fields;
        std::string file;

        std::string resolved(std::string_view path) const;
        TlsSettings::Material material(const std::string& field) const;
    };
    using Entries = std::map<std::string, Entry, std::less<>>;

    void merge(const Document& document, const std::string& file);
    static void addCredentials(const Entry& user, Endpoint& endpoint);

    std::vector<std::string> files_;
    std::string currentContext_;
    Entries contexts_;
    Entries clusters_;
    Entries users_;
};

/// A small file whole, without the white space around it. Throws Error.
std::string readTrimmed(const std::string& path);

} // namespace schedscope
