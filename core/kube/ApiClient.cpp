#include "kube/ApiClient.h"

#include "kube/Certificates.h"
#include "kube/Waiting.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

#include <curl/curl.h>
#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr int mostRetries = 10;

Text remedyFor(const HttpError& error, const TlsSettings& tls) {
    switch (error.cause) {
    case HttpError::Cause::Unresolved:
        return Text::tr("its name does not resolve. Check `server` in the kubeconfig, and your DNS or VPN.");
    case HttpError::Cause::Refused:
        return Text::tr("the connection was refused, or there is no route. Check that the cluster is running, and any "
                        "VPN, tunnel or proxy.");
    case HttpError::Cause::TimedOut:
        return Text::tr("it did not answer in time. Check your VPN, and that the cluster admits your address.");
    case HttpError::Cause::Expired:
        return Text::tr("its certificate expired on %1. It must be renewed, for example with `kubeadm certs renew`.",
                        formatTime(error.expiry));
    case HttpError::Cause::UnknownAuthority:
        return tls.authority.empty()
                   ? Text::tr(
                         "its certificate is from an unknown authority. Set `certificate-authority` in the kubeconfig.")
                   : Text::tr("its certificate is from an unknown authority, not the kubeconfig's. If the cluster was "
                              "rebuilt, fetch its kubeconfig again.");
    case HttpError::Cause::WrongHost:
        return Text::tr("its certificate is for another host name. Use a name that it lists in `server`, or set "
                        "`tls-server-name`.");
    default:
        return error.text();
    }
}

Text messageIn(const std::string& body) {
    try {
        return parseJson(body)["message"].text();
    } catch (const Error&) {
        return trimmed(body).substr(0, 200); // A proxy's page, or a missing API group.
    }
}

Text describeRefusal(const HttpResponse& response, const std::string& context) {
    if (response.status == http::unauthorized) {
        return Text::tr("the server does not accept the credentials of the context %1 (401). Log in again, or fetch a "
                        "new kubeconfig.",
                        context);
    }
    if (response.status == http::forbidden) {
        return Text::tr("%1 (403). Ask for the role schedscope-reader, or schedscope-scheduler to bind.",
                        messageIn(response.body));
    }
    return Text::tr("%1 (%2)", messageIn(response.body), response.status);
}

void refuseExpired(const TlsSettings& tls, const std::string& context) {
    if (const auto expiry = tls.certificate.empty() ? std::nullopt : expiryOf(tls.certificate);
        expiry && *expiry < currentTime()) {
        throw ApiError(Text::tr("the client certificate of the context %1 expired on %2. Fetch a new kubeconfig.",
                                context, formatTime(*expiry)),
                       http::unauthorized);
    }
}

} // namespace

ApiClient::ApiClient(Endpoint endpoint, Access access) : endpoint_(std::move(endpoint)), access_(access) {}

std::vector<Text> ApiClient::warnings() const {
    if (!endpoint_.tls.insecure) {
        return {};
    }
    return {Text::tr("The context %1 sets insecure-skip-tls-verify, so anyone on the way could pose as the server and "
                     "read your credentials.",
                     context())};
}

std::optional<Version> ApiClient::serverVersion(const std::stop_token& stop) {
    return Version::parse(get("/version", stop)["gitVersion"].text());
}

std::string ApiClient::getText(const std::string& path, const std::stop_token& stop,
                               std::chrono::milliseconds timeout) {
    return send({.url = path, .timeout = timeout, .stop = stop}).body;
}

Document ApiClient::get(const std::string& path, const std::stop_token& stop, std::chrono::milliseconds timeout) {
    const std::string text = getText(path, stop, timeout);
    try {
        return parseJson(text);
    } catch (const Error&) {
        throw Error(Text::tr("%1 does not answer as a Kubernetes API server. Check `server` in the kubeconfig.",
                             withoutUserInfo(endpoint_.server)));
    }
}

void ApiClient::stream(const std::string& path, std::chrono::seconds timeout,
                       const std::function<void(std::string_view)>& take, const std::stop_token& stop) {
    send({.url = path, .timeout = timeout, .stop = stop, .stream = take});
}

Document ApiClient::write(const std::string& method, const std::string& path, const Document& body,
                          std::chrono::milliseconds timeout) {
    if (access_ == Access::ReadOnly) {
        throw Error(Text::tr("the connection to %1 is read-only", context()));
    }
    const std::string type = method == "PATCH" ? "application/strategic-merge-patch+json" : "application/json";
    return parseJson(send({.method = method,
                           .url = path,
                           .body = toJson(body),
                           .headers = {"Content-Type: " + type},
                           .timeout = timeout})
                         .body);
}

HttpResponse ApiClient::send(HttpRequest request) {
    request.url.insert(0, endpoint_.server);
    request.proxy = endpoint_.proxy;
    request.headers.insert(request.headers.end(), {"Accept: application/json", "User-Agent: schedscope"});
    request.headers.insert(request.headers.end(), endpoint_.headers.begin(), endpoint_.headers.end());
    const auto giveUpAt = Clock::now() + request.timeout;
    bool hasRefreshed = false;
    for (int retries = 0;; ++retries) {
        const Credentials::Credential credential = credentials_.current(request.stop);
        HttpResponse response = sendOnce(request, credential);
        if (response.status / 100 == 2) {
            return response;
        }
        if (response.status == http::unauthorized) {
            credentials_.reject(credential);
            refuseExpired(credential.tls, context());
            // A request that was not authenticated did nothing, so it is safe to send again.
            if ((!endpoint_.exec.isNull() || !endpoint_.tokenFile.empty()) && !std::exchange(hasRefreshed, true)) {
                continue;
            }
        }
        const bool isBusy = response.status == 429 || response.status >= 500;
        if (!isBusy || !response.retryAfter || retries >= mostRetries ||
            Clock::now() + *response.retryAfter > giveUpAt) {
            throw ApiError(describeRefusal(response, context()), response.status);
        }
        pauseFor(*response.retryAfter, request.stop);
    }
}

HttpResponse ApiClient::sendOnce(HttpRequest request, const Credentials::Credential& credential) {
    request.tls = credential.tls;
    if (!credential.token.empty()) {
        request.headers.push_back("Authorization: Bearer " + credential.token);
    }
    std::unique_ptr<HttpConnection> connection;
    if (const std::lock_guard lock(mutex_); !idle_.empty()) {
        connection = std::move(idle_.back());
        idle_.pop_back();
    }
    connection = connection ? std::move(connection) : std::make_unique<HttpConnection>();
    try {
        HttpResponse response = connection->send(request);
        const std::lock_guard lock(mutex_);
        idle_.push_back(std::move(connection));
        return response;
    } catch (const HttpError& error) {
        if (error.cause == HttpError::Cause::Other) {
            refuseExpired(credential.tls, context());
        }
        throw Error(
            Text::tr("cannot reach %1: %2", withoutUserInfo(endpoint_.server), remedyFor(error, credential.tls)));
    }
}

std::string pathOf(Kind kind, const Symbol& ns, const Symbol& name, std::string_view apiVersion) {
    const KindInfo& info = infoOf(kind);
    return fmt::format("/{}/{}{}/{}{}", info.group().empty() ? "api" : "apis",
                       apiVersion.empty() ? info.apiVersion : apiVersion,
                       info.namespaced && !ns.empty() ? "/namespaces/" + urlEncoded(ns.view()) : "", info.plural,
                       name.empty() ? "" : '/' + urlEncoded(name.view()));
}

std::string urlEncoded(std::string_view text) {
    const std::string terminated(text);
    return std::unique_ptr<char, decltype(&curl_free)>(curl_easy_escape(nullptr, terminated.c_str(), 0), curl_free)
        .get();
}

} // namespace schedscope
