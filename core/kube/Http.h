#pragma once

#include "framework/ExtenderConfig.h"
#include "model/Time.h"

#include <stop_token>

namespace schedscope {

struct HttpRequest {
    std::string method = "GET";
    std::string url;
    std::string body;
    std::vector<std::string> headers;
    TlsSettings tls;
    /// Empty for the proxy that the environment names.
    std::string proxy;
    std::chrono::milliseconds timeout{};
    std::stop_token stop;
    /// Takes the body of a 200 answer as it arrives. The first call comes with the headers, and may be empty.
    std::function<void(std::string_view)> stream;
};

struct HttpResponse {
    long status = 0;
    std::string body;
    std::optional<std::chrono::seconds> retryAfter;
};

/// No whole answer arrived.
struct HttpError : Error {
    enum class Cause : std::uint8_t {
        Unresolved,
        Refused,
        Dropped,
        TimedOut,
        Expired,
        UnknownAuthority,
        WrongHost,
        Other
    };

    HttpError(Text text, Cause cause, Time expiry, std::string proxy)
        : Error(std::move(text)), cause(cause), expiry(expiry), proxy(std::move(proxy)) {}

    Cause cause;
    /// When the server's certificate expired.
    Time expiry;
    /// The proxy on the way, if any, without its password.
    std::string proxy;
};

/// Sends requests one after another over a connection that it keeps. It follows no redirect.
class HttpConnection {
public:
    HttpConnection();
    HttpConnection(const HttpConnection&) = delete;
    HttpConnection& operator=(const HttpConnection&) = delete;
    ~HttpConnection();

    /// Throws HttpError, and Cancelled once the request's `stop` is signalled.
    HttpResponse send(const HttpRequest& request);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

std::string urlEncoded(std::string_view text);

} // namespace schedscope
