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

namespace http {
inline constexpr long unauthorized = 401;
inline constexpr long forbidden = 403;
inline constexpr long notFound = 404;
inline constexpr long conflict = 409;
inline constexpr long gone = 410;
} // namespace http

/// Talks to one API server, from any thread. Each call throws ApiError, Error with a remedy, or Cancelled.
class ApiClient {
public:
    enum class Access : std::uint8_t { ReadOnly, ReadWrite };

    ApiClient(Endpoint endpoint, Access access);

    const std::string& context() const { return endpoint_.context; }
    const Symbol& defaultNamespace() const { return endpoint_.ns; }
    /// Warnings about the connection itself.
    std::vector<Text> warnings() const;
    std::optional<Version> serverVersion(const std::stop_token& stop);

    std::string getText(const std::string& path, const std::stop_token& stop,
                        std::chrono::milliseconds timeout = std::chrono::minutes(5));
    Document get(const std::string& path, const std::stop_token& stop,
                 std::chrono::milliseconds timeout = std::chrono::seconds(30));
    /// Returns when the server ends the answer. See HttpRequest::stream.
    void stream(const std::string& path, std::chrono::seconds timeout,
                const std::function<void(std::string_view)>& take, const std::stop_token& stop);
    /// A PATCH is a strategic merge. A write is never abandoned half way, so it takes no `stop`.
    Document write(const std::string& method, const std::string& path, const Document& body,
                   std::chrono::milliseconds timeout = std::chrono::seconds(15));

private:
    HttpResponse send(HttpRequest request);
    HttpResponse sendOnce(HttpRequest request, const Credentials::Credential& credential);

    Endpoint endpoint_;
    Access access_;
    Credentials credentials_{endpoint_};
    std::mutex mutex_;
    std::vector<std::unique_ptr<HttpConnection>> idle_;
};

/// "/api/v1/namespaces/shop/pods/web". Without a name, the collection; without a namespace, across all.
/// Without an `apiVersion`, the kind's preferred one.
std::string pathOf(Kind kind, const Symbol& ns = {}, const Symbol& name = {}, std::string_view apiVersion = {});
std::string urlEncoded(std::string_view text);

} // namespace schedscope
