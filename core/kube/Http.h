#pragma once

#include "framework/ExtenderConfig.h"

namespace schedscope {

struct HttpRequest {
    std::string url;
    std::string jsonBody;
    TlsSettings tls;
    std::chrono::milliseconds timeout{};
};

struct HttpResponse {
    long status = 0;
    std::string body;
};

/// Posts over HTTP or HTTPS, and follows no redirect. Throws Error if no whole answer arrives.
HttpResponse post(const HttpRequest& request);

} // namespace schedscope
