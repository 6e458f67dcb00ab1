#include "kube/ApiClient.h"

#include "kube/Waiting.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"
#include "snapshot/layouts/Layout.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr int mostRetries = 10;
/// Stands for a request timeout of zero.
constexpr std::chrono::milliseconds noTimeout = std::chrono::days(20);

Text remedyFor(const HttpError& error, const TlsSettings& tls) {
    switch (error.cause) {
    case HttpError::Cause::Unresolved:
        return Text::tr("its name does not resolve. Check `server` in the kubeconfig, and your DNS or VPN.");
    case HttpError::Cause::Refused:
        return Text::tr("the connection was refused, or there is no route. Check that the cluster is running, and any "
                        "VPN, tunnel or proxy.");
    case HttpError::Cause::Dropped:
        return Text::tr("the connection was dropped (%1). Check any VPN, tunnel or load balancer.", error.text());
    case HttpError::Cause::TimedOut:
        return Text::tr("it did not answer in time. Check your VPN and that the cluster admits your address, or give a "
                        "longer --request-timeout.");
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
    if (response.status == http::forbidden && !hasPart(response.body, "cannot impersonate")) {
        return Text::tr("%1 (403). Ask for the role schedscope-reader, or schedscope-scheduler to bind.",
                        messageIn(response.body));
    }
    return Text::tr("%1 (%2)", messageIn(response.body), response.status);
}

ConnectionError unreachable(const std::string& server, const HttpError& error, const TlsSettings& tls) {
    return {error.proxy.empty() ? Text(server) : Text::tr("%1 through the proxy %2", server, error.proxy),
            remedyFor(error, tls)};
}

} // namespace

ApiClient::ApiClient(Endpoint endpoint, Access access) : endpoint_(std::move(endpoint)), access_(access) {}

std::string ApiClient::server() const {
    return withoutUserInfo(endpoint_.server);
}

std::vector<Text> ApiClient::warnings() const {
    if (!endpoint_.tls.insecure) {
        return {};
    }
    return {Text::tr("The context %1 sets insecure-skip-tls-verify, so anyone on the way could pose as the server and "
                     "read your credentials.",
                     context())};
}

std::optional<Version> ApiClient::serverVersion(const std::stop_token& stop) {
    try {
        return versionIn(parseAnswer(getText("/version", stop, std::chrono::seconds(30))));
    } catch (const ApiError& error) {
        throw ApiError(Text::tr("cannot read the version of %1: %2", server(), error.text()), error.status);
    }
}

std::string ApiClient::getText(const std::string& path, const std::stop_token& stop,
                               std::chrono::milliseconds usualTimeout) {
    return send({.url = path, .timeout = requestTimeoutOr(usualTimeout), .stop = stop}).body;
}

Document ApiClient::get(const std::string& path, const std::stop_token& stop, std::chrono::milliseconds timeout) {
    return parseAnswer(send({.url = path, .timeout = std::min(timeout, requestTimeoutOr(timeout)), .stop = stop}).body);
}

void ApiClient::stream(const std::string& path, std::chrono::seconds timeout,
                       const std::function<void(std::string_view)>& take, const std::stop_token& stop) {
    send({.url = path, .timeout = timeout, .stop = stop, .stream = take});
}

Document ApiClient::write(const std::string& method, const std::string& path, const Document& body,
                          std::chrono::milliseconds timeout) {
    if (isReadOnly()) {
        throw Error(Text::tr("the connection to %1 is read-only", context()));
    }
    const std::string type = method == "PATCH" ? "application/strategic-merge-patch+json" : "application/json";
    return parseJson(send({.method = method,
                           .url = path,
                           .body = toJson(body),
                           .headers = {"Content-Type: " + type},
                           .timeout = std::min(timeout, requestTimeoutOr(timeout))})
                         .body);
}

std::chrono::milliseconds ApiClient::requestTimeoutOr(std::chrono::milliseconds usual) const {
    const std::chrono::milliseconds timeout = options().requestTimeout.value_or(usual);
    return timeout.count() == 0 ? noTimeout : std::min(timeout, noTimeout);
}

Document ApiClient::parseAnswer(const std::string& text) const {
    const Text notKubernetes =
        Text::tr("%1 does not answer as a Kubernetes API server. Check `server` in the kubeconfig.", server());
    Document answer;
    try {
        answer = parseJson(text);
    } catch (const Error&) {
        throw Error(notKubernetes);
    }
    if (!answer.isMapping()) {
        throw Error(notKubernetes);
    }
    refuseFailureStatus(answer);
    return answer;
}

void ApiClient::refuseExpired(const Credentials::Credential& credential) const {
    if (const Text expiry = credentials_.describeExpiry(credential); !expiry.empty()) {
        throw ApiError(expiry, http::unauthorized);
    }
}

HttpResponse ApiClient::send(HttpRequest request) {
    request.url.insert(0, endpoint_.server);
    request.proxy = endpoint_.proxy;
    request.headers.insert(request.headers.end(), {"Accept: application/json", "User-Agent: schedscope"});
    request.headers.insert(request.headers.end(), endpoint_.headers.begin(), endpoint_.headers.end());
    auto giveUpAt = Clock::now() + request.timeout;
    bool hasRefreshed = false;
    for (int retries = 0;; ++retries) {
        const auto beforeLogin = Clock::now();
        const Credentials::Credential credential = credentials_.current(request.stop);
        giveUpAt += Clock::now() - beforeLogin; // A login takes as long as the user does.
        request.timeout = std::max(std::chrono::ceil<std::chrono::milliseconds>(giveUpAt - Clock::now()),
                                   std::chrono::milliseconds(1));
        const auto mayRetryAfter = [&](Clock::duration pause) {
            return retries < mostRetries && Clock::now() + pause < giveUpAt;
        };
        HttpResponse response;
        try {
            response = sendOnce(request, credential);
        } catch (const HttpError& error) {
            const bool isDropped = error.cause == HttpError::Cause::Dropped;
            if (isDropped || error.cause == HttpError::Cause::Other) {
                refuseExpired(credential);
            }
            // A write may have been carried out, and a watch goes on from its last event.
            const std::chrono::milliseconds pause(std::min(100 << retries, 1000));
            if (!isDropped || request.method != "GET" || request.stream || !mayRetryAfter(pause)) {
                throw unreachable(server(), error, credential.tls);
            }
            pauseFor(pause, request.stop);
            continue;
        }
        if (response.status / 100 == 2) {
            return response;
        }
        if (response.status == http::unauthorized) {
            credentials_.reject(credential);
            refuseExpired(credential);
            // A request that was not authenticated did nothing, so it is safe to send again.
            if ((!endpoint_.exec.isNull() || !endpoint_.tokenFile.empty()) && !std::exchange(hasRefreshed, true)) {
                continue;
            }
        }
        const bool isBusy = response.status == http::tooManyRequests || response.status >= 500;
        if (!isBusy || !response.retryAfter || !mayRetryAfter(*response.retryAfter)) {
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
    HttpResponse response = connection->send(request);
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(connection));
    return response;
}

void refuseFailureStatus(const Document& answer) {
    if (answer["kind"] == Document("Status") && answer["status"] != Document("Success")) {
        // Its code is only quoted: a 403 or a 404 would pass for a kind that is merely absent.
        throw ApiError(
            Text::tr("%1 (%2)", answer["message"].text(answer["reason"].text("Failure")), answer["code"].integer(200)),
            200);
    }
}

std::string pathOf(Kind kind, const Symbol& ns, const Symbol& name, std::string_view apiVersion) {
    const KindInfo& info = infoOf(kind);
    return fmt::format("/{}/{}{}/{}{}", info.group().empty() ? "api" : "apis",
                       apiVersion.empty() ? info.apiVersion : apiVersion,
                       info.namespaced && !ns.empty() ? "/namespaces/" + urlEncoded(ns.view()) : "", info.plural,
                       name.empty() ? "" : '/' + urlEncoded(name.view()));
}

} // namespace schedscope
