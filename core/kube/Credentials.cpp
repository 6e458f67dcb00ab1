#include "kube/Credentials.h"

#include "kube/Certificates.h"
#include "kube/Process.h"
#include "kube/Waiting.h"
#include "model/Fields.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

#include <absl/strings/escaping.h>
#include <fmt/format.h>

#include <unistd.h>

namespace schedscope {
namespace {

/// Nothing unless the token is a JWT that says when it ends.
std::optional<Time> expiryOfToken(const std::string& token) {
    const std::vector<std::string_view> parts = split(token, '.');
    std::string claims;
    if (parts.size() != 3 || !absl::WebSafeBase64Unescape(std::string(parts[1]), &claims)) {
        return std::nullopt;
    }
    try {
        return Time(std::chrono::seconds(require(parseJson(claims), "exp").integer()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Credentials::Credential Credentials::current(const std::stop_token& stop) {
    const std::lock_guard lock(mutex_);
    if (currentTime() >= goodUntil_) {
        credential_ = {endpoint_.tokenFile.empty() ? endpoint_.token : readTrimmed(endpoint_.tokenFile), endpoint_.tls,
                       credential_.serial + 1};
        if (endpoint_.exec.isNull()) {
            goodUntil_ = currentTime() + std::chrono::minutes(1); // The kubelet rotates a service account's file.
        } else {
            runPlugin(stop);
        }
    }
    return credential_;
}

void Credentials::reject(const Credential& credential) {
    const std::lock_guard lock(mutex_);
    goodUntil_ = credential.serial == credential_.serial ? Time() : goodUntil_;
}

Text Credentials::describeExpiry(const Credential& credential) const {
    const TlsSettings::Material& certificate = credential.tls.certificate;
    if (const auto expiry = certificate.empty() ? std::nullopt : expiryOf(certificate);
        expiry && *expiry < currentTime()) {
        return Text::tr("the client certificate of the context %1 expired on %2. Fetch a new kubeconfig.",
                        endpoint_.context, formatTime(*expiry));
    }
    if (const auto expiry = endpoint_.isOidc ? expiryOfToken(credential.token) : std::nullopt;
        expiry && *expiry < currentTime()) {
        return Text::tr("the OIDC token of the context %1 expired on %2. To refresh it, run `kubectl version` in that "
                        "context, or log in again.",
                        endpoint_.context, formatTime(*expiry));
    }
    return {};
}

void Credentials::runPlugin(const std::stop_token& stop) {
    const Document& exec = endpoint_.exec;
    const std::string command(exec["command"].text());
    const bool isInteractive =
        exec["interactiveMode"].text() != "Never" && isatty(STDIN_FILENO) != 0 && tcgetpgrp(STDIN_FILENO) == getpgrp();
    const auto failure = [&](const Text& cause) {
        return Error(Text::tr("the credential plugin of the context %1 failed: %2", endpoint_.context, cause));
    };
    if (exec["interactiveMode"].text() == "Always" && !isInteractive) {
        throw failure(Text::tr("%1 needs a terminal", command));
    }
    const Document request =
        Document::mapping({{"apiVersion", exec["apiVersion"]}, {"kind", "ExecCredential"}})
            .with({"spec", "interactive"}, isInteractive)
            .with({"spec", "cluster"}, exec["provideClusterInfo"].flag() ? endpoint_.clusterInfo : Document());
    std::vector<std::string> words =
        readList(exec["args"], [](const Document& each) { return std::string(each.text()); });
    words.insert(words.begin(), command);
    std::vector<std::string> variables = readList(exec["env"], [](const Document& each) {
        return fmt::format("{}={}", each["name"].text(), each["value"].text());
    });
    variables.push_back("KUBERNETES_EXEC_INFO=" + toJson(request));

    ProcessResult result;
    try {
        result =
            runProcess(std::move(words), std::move(variables), isInteractive, endpoint_.options.onPluginMessage, stop);
    } catch (const Error& error) {
        throw failure(
            Text::join({error.text(), exec.has("installHint") ? Text(trimmed(exec["installHint"].text()))
                                                              : Text::tr("Install it, or put it on the PATH.")},
                       ". "));
    }
    if (result.status != 0) {
        throw failure(Text::tr("%1. Log in to your provider again.",
                               Text::join({Text::tr("%1 ended with status %2", command, result.status),
                                           trimmed(result.errorOutput).substr(0, 500)},
                                          ": ")));
    }
    // What it printed may be a credential, so no message quotes it.
    const Text malformed =
        Text::tr("%1 printed no ExecCredential of %2 with a token or a certificate. Update it, or the kubeconfig.",
                 command, exec["apiVersion"].text());
    try {
        const Document answer = parseJson(result.output);
        const Document& status = answer["status"];
        credential_.token = status["token"].text();
        credential_.tls.certificate = {.data = std::string(status["clientCertificateData"].text())};
        credential_.tls.key = {.data = std::string(status["clientKeyData"].text())};
        if (answer["apiVersion"] != exec["apiVersion"] ||
            (credential_.token.empty() && (credential_.tls.certificate.empty() || credential_.tls.key.empty()))) {
            throw Error(malformed);
        }
        goodUntil_ = readTime(status["expirationTimestamp"]).value_or(Time::max());
    } catch (const Error&) {
        throw failure(malformed);
    }
}

} // namespace schedscope
