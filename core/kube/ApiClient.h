#pragma once

#include "kube/Credentials.h"
#include "kube/Http.h"
#include "model/Kind.h"
#include "model/Release.h"

namespace schedscope {

/// The API server answered, but not with success.
struct ApiError : Error {
    ApiError(Text text, long status) : Error(std::move(text)), status(status) {}

    long status;
};

/// No whole answer arrived from the API server.
struct ConnectionError : Error {
    ConnectionError(const Text& server, Text cause)
        : Error(Text::tr("cannot reach %1: %2", server, cause)), server(server), cause(std::move(cause)) {}

    /// With the proxy on the way, if any.
    Text server;
    Text cause;
};

namespace http {
inline constexpr long unauthorized = 401;
inline constexpr long forbidden = 403;
inline constexpr long notFound = 404;
inline constexpr long conflict = 409;
inline constexpr long gone = 410;
inline constexpr long tooManyRequests = 429;
} // namespace http

/// Talks to one API server, from any thread. Each call throws ApiError, Error with a remedy, or Cancelled.
class ApiClient {
public:
    enum class Access : std::uint8_t { ReadOnly, ReadWrite };

    ApiClient(Endpoint endpoint, Access access);

    const std::string& context() const { return endpoint_.context; }
    const Symbol& defaultNamespace() const { return endpoint_.ns; }
    const ConnectionOptions& options() const { return endpoint_.options; }
    bool isReadOnly() const { return access_ == Access::ReadOnly; }
    /// Its URL, fit to be shown.
    std::string server() const;
    /// Warnings about the connection itself.
    std::vector<Text> warnings() const;
    /// The release that the server behaves as, which is older than its own if it emulates one.
    std::optional<Version> serverVersion(const std::stop_token& stop);

    /// A GET is sent again if its connection drops. The options' request timeout replaces `usualTimeout`.
    std::string getText(const std::string& path, const std::stop_token& stop,
                        std::chrono::milliseconds usualTimeout = std::chrono::minutes(5));
    /// Here and in `write`, the request timeout can only shorten `timeout`, on which a Lease relies.
    Document get(const std::string& path, const std::stop_token& stop,
                 std::chrono::milliseconds timeout = std::chrono::seconds(30));
    /// Returns when the server ends the answer. See HttpRequest::stream.
    void stream(const std::string& path, std::chrono::seconds timeout,
                const std::function<void(std::string_view)>& take, const std::stop_token& stop);
    /// A PATCH is a strategic merge. A write is never abandoned half way, so it takes no `stop`.
    Document write(const std::string& method, const std::string& path, const Document& body,
                   std::chrono::milliseconds timeout = std::chrono::seconds(15));

private:
    std::chrono::milliseconds requestTimeoutOr(std::chrono::milliseconds usual) const;
    Document parseAnswer(const std::string& text) const;
    HttpResponse send(HttpRequest request);
    /// Throws HttpError.
    HttpResponse sendOnce(HttpRequest request, const Credentials::Credential& credential);
    void refuseExpired(const Credentials::Credential& credential) const;

    Endpoint endpoint_;
    Access access_;
    Credentials credentials_{endpoint_};
    std::mutex mutex_;
    std::vector<std::unique_ptr<HttpConnection>> idle_;
};

/// Throws ApiError for the body of a 200 answer that reports a failure, as some gateways send.
void refuseFailureStatus(const Document& answer);

/// "/api/v1/namespaces/shop/pods/web". Without a name, the collection; without a namespace, across all.
/// Without an `apiVersion`, the kind's preferred one.
std::string pathOf(Kind kind, const Symbol& ns = {}, const Symbol& name = {}, std::string_view apiVersion = {});

} // namespace schedscope
