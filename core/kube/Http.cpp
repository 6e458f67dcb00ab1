#include "kube/Http.h"

#include "kube/Certificates.h"
#include "model/Strings.h"

#include <absl/cleanup/cleanup.h>
#include <curl/curl.h>
#include <openssl/ssl.h>

#include <algorithm>

namespace schedscope {
namespace {

/// Room for 5,000 whole nodes, several times over.
constexpr std::size_t mostResponseBytes = std::size_t{512} << 20U;
constexpr long patienceSeconds = 10;

using StringList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

StringList listOf(const std::vector<std::string>& lines) {
    curl_slist* list = nullptr;
    for (const std::string& line : lines) {
        list = curl_slist_append(list, line.c_str());
    }
    return {list, curl_slist_free_all};
}

std::size_t collect(char* bytes, std::size_t /*one*/, std::size_t size, void* body) {
    return static_cast<std::string*>(body)->append(bytes, size).size() > mostResponseBytes ? 0 : size;
}

void setMaterial(CURL* curl, const TlsSettings::Material& material, CURLoption asData, CURLoption asFile) {
    if (std::string data = material.data; !data.empty()) {
        curl_blob blob{data.data(), data.size(), CURL_BLOB_COPY};
        curl_easy_setopt(curl, asData, &blob);
    } else if (!material.file.empty()) {
        curl_easy_setopt(curl, asFile, material.file.c_str());
    }
}

void setTls(CURL* curl, const TlsSettings& tls) {
    setMaterial(curl, tls.authority, CURLOPT_CAINFO_BLOB, CURLOPT_CAINFO);
    setMaterial(curl, tls.certificate, CURLOPT_SSLCERT_BLOB, CURLOPT_SSLCERT);
    setMaterial(curl, tls.key, CURLOPT_SSLKEY_BLOB, CURLOPT_SSLKEY);
    if (!tls.authority.empty()) {
        curl_easy_setopt(curl, CURLOPT_CAPATH, nullptr); // A given authority replaces the system's.
    }
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, tls.insecure ? 0L : 1L);
    curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, tls.insecure ? 0L : 2L);
}

std::string partOf(CURLU* url, CURLUPart part) {
    char* text = nullptr;
    curl_url_get(url, part, &text, CURLU_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
    return text == nullptr ? "" : text;
}

CURLcode watchVerification(CURL* /*curl*/, void* context, void* verification) {
    SSL_CTX_set_cert_verify_callback(static_cast<SSL_CTX*>(context), Verification::run, verification);
    return CURLE_OK;
}

void setProxy(CURL* curl, const std::string& proxy, const std::string& host) {
    // As in Go, the environment's proxy is never used for this machine itself.
    if (!proxy.empty() || host == "localhost" || host.starts_with("127.") || host == "[::1]") {
        curl_easy_setopt(curl, CURLOPT_PROXY, proxy.c_str());
        curl_easy_setopt(curl, CURLOPT_NOPROXY, "");
    }
}

HttpError::Cause causeOf(CURLcode code, const Verification& verification) {
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return HttpError::Cause::Unresolved;
    case CURLE_COULDNT_CONNECT:
        return HttpError::Cause::Refused;
    case CURLE_OPERATION_TIMEDOUT:
        return HttpError::Cause::TimedOut;
    case CURLE_PEER_FAILED_VERIFICATION:
        return verification.expiredAt   ? HttpError::Cause::Expired
               : verification.hasFailed ? HttpError::Cause::UnknownAuthority
                                        : HttpError::Cause::WrongHost;
    default:
        return HttpError::Cause::Other;
    }
}

} // namespace

/// The multi handle keeps the connection, and lets a request be stopped at once.
struct HttpConnection::Handles {
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
    Verification verification;

    CURLcode perform(CURL* curl, const HttpRequest& request, HttpResponse& response) const {
        curl_multi_add_handle(multi.get(), curl);
        const absl::Cleanup detach = [&] { curl_multi_remove_handle(multi.get(), curl); };
        const std::stop_callback wake(request.stop, [&] { curl_multi_wakeup(multi.get()); });
        for (int running = 1; running > 0;) {
            if (request.stop.stop_requested()) {
                throw Cancelled();
            }
            curl_multi_perform(multi.get(), &running);
            curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
            if (request.stream && response.status == 200) {
                request.stream(std::exchange(response.body, {}));
            }
            if (running > 0) {
                curl_multi_poll(multi.get(), nullptr, 0, 1000, nullptr);
            }
        }
        int left = 0;
        return curl_multi_info_read(multi.get(), &left)->data.result;
    }
};

HttpConnection::HttpConnection() : handles_(std::make_unique<Handles>()) {}
HttpConnection::~HttpConnection() = default;

HttpResponse HttpConnection::send(const HttpRequest& request) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
    if (curl_url_set(url.get(), CURLUPART_URL, request.url.c_str(), 0) != CURLUE_OK) {
        throw Error(Text::tr("`%1` is not a URL", withoutUserInfo(request.url)));
    }
    if (std::ranges::any_of(request.headers,
                            [](const std::string& line) { return line.find_first_of("\r\n") != std::string::npos; })) {
        throw Error(Text::tr("a token or a user name has a line break in it"));
    }
    const std::string host = partOf(url.get(), CURLUPART_HOST);
    std::vector<std::string> headerLines = request.headers;
    headerLines.emplace_back("Expect:");
    std::vector<std::string> routeLines;
    if (!request.tls.serverName.empty()) {
        // libcurl verifies the URL's host, so that becomes the server name, and is routed to the real one.
        const std::string address = host + ':' + partOf(url.get(), CURLUPART_PORT);
        routeLines.push_back("::" + address);
        headerLines.push_back("Host: " + address);
        if (curl_url_set(url.get(), CURLUPART_HOST, request.tls.serverName.c_str(), 0) != CURLUE_OK) {
            throw Error(Text::tr("`%1` is not a server name", request.tls.serverName));
        }
    }
    const StringList headers = listOf(headerLines);
    const StringList routes = listOf(routeLines);

    HttpResponse response;
    std::array<char, CURL_ERROR_SIZE> cause{};
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    CURL* curl = handle.get();
    curl_easy_setopt(curl, CURLOPT_CURLU, url.get());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, patienceSeconds);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
    // A watch is silent for minutes, so only these probes show that its peer has gone.
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPIDLE, patienceSeconds);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPINTVL, 2L);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_CONNECT_TO, routes.get());
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    if (!request.body.empty()) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.c_str());
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
    curl_easy_setopt(curl, CURLOPT_SSL_CTX_FUNCTION, watchVerification);
    curl_easy_setopt(curl, CURLOPT_SSL_CTX_DATA, &(handles_->verification = {}));
    setTls(curl, request.tls);
    setProxy(curl, request.proxy, host);

    if (const CURLcode code = handles_->perform(curl, request, response); code != CURLE_OK) {
        throw HttpError(cause[0] == '\0' ? curl_easy_strerror(code) : cause.data(),
                        causeOf(code, handles_->verification), handles_->verification.expiredAt.value_or(Time()));
    }
    if (curl_header* header = nullptr;
        curl_easy_header(curl, "Retry-After", 0, CURLH_HEADER, -1, &header) == CURLHE_OK) {
        response.retryAfter = std::chrono::seconds(parseNumber<std::uint16_t>(header->value).value_or(1));
    }
    return response;
}

} // namespace schedscope
