#include "kube/Kubeconfig.h"

#include "kube/Http.h"
#include "kube/Process.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace schedscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view accountFolder = "/var/run/secrets/kubernetes.io/serviceaccount/";

std::vector<std::string> usualFiles() {
    const std::string listed = environmentVariable("KUBECONFIG").empty() ? environmentVariable("HOME") + "/.kube/config"
                                                                         : environmentVariable("KUBECONFIG");
    std::vector<std::string> files;
    for (const std::string_view file : split(listed, ':')) {
        if (std::error_code unreadable; fs::exists(file, unreadable)) {
            files.emplace_back(file);
        }
    }
    return files;
}

Endpoint serviceAccount(const ConnectionOptions& options) {
    const std::string host = environmentVariable("KUBERNETES_SERVICE_HOST");
    if (host.empty()) {
        throw Error(Text::tr("there is no kubeconfig: set KUBECONFIG or --kubeconfig, or open a dump with -f"));
    }
    const std::string folder(accountFolder);
    return {.context = "in-cluster",
            .server = fmt::format("https://{}:{}", hasPart(host, ":") ? '[' + host + ']' : host,
                                  environmentVariable("KUBERNETES_SERVICE_PORT")),
            .ns = Symbol(readTrimmed(folder + "namespace")),
            .tls = {.authority = {.file = folder + "ca.crt"}},
            .tokenFile = folder + "token",
            .options = options};
}

/// Impersonation is no credential, so it reaches a server that is not `https` too, such as `kubectl proxy`.
void addImpersonation(const Document& user, Endpoint& endpoint) {
    const ConnectionOptions& flags = endpoint.options;
    const std::size_t before = endpoint.headers.size();
    const auto add = [&](std::string_view header, std::string_view value) {
        if (!value.empty()) {
            endpoint.headers.push_back(fmt::format("Impersonate-{}: {}", header, value));
        }
    };
    add("Uid", flags.asUid.empty() ? user["as-uid"].text() : flags.asUid);
    for (const std::string& group : flags.asGroups) {
        add("Group", group);
    }
    if (flags.asGroups.empty()) {
        for (const Document& group : user["as-groups"].items()) {
            add("Group", group.text());
        }
    }
    for (const auto& [key, values] : user["as-user-extra"].members()) {
        for (const Document& value : values.items()) {
            add("Extra-" + urlEncoded(key.text()), value.text());
        }
    }
    const std::string_view name = flags.asUser.empty() ? user["as"].text() : flags.asUser;
    if (name.empty() && endpoint.headers.size() > before) {
        throw Error(Text::tr("a group, a UID or an extra can only be impersonated with a user: give --as"));
    }
    add("User", name);
}

void addAuthProvider(const Document& provider, Endpoint& endpoint) {
    endpoint.token = provider["config"]["id-token"].text();
    endpoint.isOidc = provider["name"].text() == "oidc";
    if (endpoint.token.empty()) {
        throw Error(endpoint.isOidc
                        ? Text::tr("the context %1 has no OIDC token yet. To get one, run `kubectl version` in that "
                                   "context, or log in again.",
                                   endpoint.context)
                        : Text::tr("the context %1 uses the auth-provider %2, which kubectl no longer has. Fetch a new "
                                   "kubeconfig, with an exec plugin.",
                                   endpoint.context, provider["name"].text()));
    }
}

} // namespace

Kubeconfig::Kubeconfig(std::vector<std::string> files) : files_(files.empty() ? usualFiles() : std::move(files)) {
    for (std::string& file : files_) {
        const SourcedDocument source = readDocumentFile(file);
        file = fs::absolute(file);
        try {
            merge(source.document, file);
        } catch (const BadValue& fault) {
            throw Error(source.origin.describe(source.document, fault));
        }
    }
}

void Kubeconfig::merge(const Document& document, const std::string& file) {
    currentContext_ = currentContext_.empty() ? document["current-context"].text() : currentContext_;
    for (const auto& [field, entries] :
         {std::pair("context", &contexts_), {"cluster", &clusters_}, {"user", &users_}}) {
        for (const Document& item : document[std::string(field) + 's'].items()) {
            entries->try_emplace(std::string(require(item, "name").text()), Entry{item[field], file});
        }
    }
}

std::vector<std::string> Kubeconfig::contexts() const {
    std::vector<std::string> names;
    std::ranges::transform(contexts_, std::back_inserter(names), [](const auto& each) { return each.first; });
    return names;
}

std::string Kubeconfig::Entry::resolved(std::string_view path) const {
    return path.empty() ? "" : (fs::path(file).parent_path() / path).string();
}

TlsSettings::Material Kubeconfig::Entry::material(const std::string& field) const {
    TlsSettings::Material result{.file = resolved(fields[field].text())};
    if (!absl::Base64Unescape(std::string(fields[field + "-data"].text()), &result.data)) {
        throw Error(Text::tr("%1: `%2-data` is not base64", file, field));
    }
    if (result.data.empty() && !result.file.empty()) {
        readTrimmed(result.file); // Only to name a missing file, which libcurl would not.
    }
    return result;
}

Endpoint Kubeconfig::endpointOf(const std::string& context, const ConnectionOptions& options) const {
    if (files_.empty() && context.empty()) {
        Endpoint endpoint = serviceAccount(options);
        addImpersonation({}, endpoint);
        return endpoint;
    }
    const std::string& name = context.empty() ? currentContext_ : context;
    const auto find = [&](const Entries& entries, const char* what, std::string_view wanted) -> const Entry& {
        if (const auto found = entries.find(wanted); found != entries.end()) {
            return found->second;
        }
        const Text known = Text::list(textsOf(entries, [](const auto& each) { return each.first; }), 8);
        throw Error(wanted.empty() ? Text::tr("the kubeconfig chooses no %1: give one of %2", what, known)
                                   : Text::tr("the kubeconfig has no %1 named %2. It has: %3", what, wanted, known));
    };
    const Document& chosen = find(contexts_, "context", name).fields;
    const Entry& cluster = find(clusters_, "cluster", chosen["cluster"].text());
    const Document& fields = cluster.fields;
    std::string_view server = require(fields, "server").text();
    takeSuffix(server, "/");
    Endpoint endpoint{.context = name,
                      .server = (hasPart(server, "://") ? "" : "https://") + std::string(server),
                      .ns = chosen["namespace"].text().empty() ? names::defaultNamespace : chosen["namespace"].symbol(),
                      .tls = {.authority = cluster.material("certificate-authority"),
                              .serverName = std::string(fields["tls-server-name"].text()),
                              .insecure = fields["insecure-skip-tls-verify"].flag()},
                      .proxy = std::string(fields["proxy-url"].text()),
                      .options = options};
    const std::string authority = endpoint.tls.authority.data.empty() && !endpoint.tls.authority.empty()
                                      ? readTrimmed(endpoint.tls.authority.file)
                                      : endpoint.tls.authority.data;
    endpoint.clusterInfo = fields.with({"certificate-authority"}, {})
                               .with({"extensions"}, {})
                               .with({"certificate-authority-data"},
                                     authority.empty() ? Document() : Document(absl::Base64Escape(authority)));
    for (const Document& extension : fields["extensions"].items()) {
        if (extension["name"].text() == "client.authentication.k8s.io/exec") {
            endpoint.clusterInfo = endpoint.clusterInfo.with({"config"}, extension["extension"]);
        }
    }
    // Credentials never travel in the clear.
    if (!chosen["user"].text().empty() && endpoint.server.starts_with("https://")) {
        addCredentials(find(users_, "user", chosen["user"].text()), endpoint);
    }
    const auto user = users_.find(chosen["user"].text());
    addImpersonation(user == users_.end() ? Document() : user->second.fields, endpoint);
    return endpoint;
}

/// An empty field counts as absent, as it does for client-go.
void Kubeconfig::addCredentials(const Entry& user, Endpoint& endpoint) {
    const Document& fields = user.fields;
    endpoint.tls.certificate = user.material("client-certificate");
    endpoint.tls.key = user.material("client-key");
    endpoint.token = fields["token"].text();
    endpoint.tokenFile = user.resolved(fields["tokenFile"].text());
    const bool hasToken = !endpoint.token.empty() || !endpoint.tokenFile.empty();
    if (const std::string_view name = fields["username"].text(); !name.empty()) {
        if (hasToken) {
            throw Error(Text::tr("%1: the user of the context %2 has both a token and a `username`. Remove one.",
                                 user.file, endpoint.context));
        }
        endpoint.headers.push_back("Authorization: Basic " +
                                   absl::Base64Escape(fmt::format("{}:{}", name, fields["password"].text())));
    } else if (hasToken) {
        return;
    } else if (fields.has("exec") && endpoint.tls.certificate.empty()) {
        const std::string_view command = require(fields["exec"], "command").text();
        endpoint.exec =
            fields["exec"].with({"command"}, hasPart(command, "/") ? user.resolved(command) : std::string(command));
    } else if (const Document& provider = fields["auth-provider"];
               !provider["name"].text().empty() &&
               (provider["name"].text() == "oidc" || endpoint.tls.certificate.empty())) {
        addAuthProvider(provider, endpoint);
    }
}

std::string readTrimmed(const std::string& path) {
    const std::ifstream file(path);
    if (!file) {
        throw Error(Text::tr("%1: %2", path, std::generic_category().message(errno)));
    }
    return std::string(trimmed((std::ostringstream() << file.rdbuf()).str()));
}

} // namespace schedscope
