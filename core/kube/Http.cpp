#include "kube/Http.h"

#include "kube/Certificates.h"
#include "kube/Proxy.h"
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

/// libcurl has each TLS option twice: for the server, and for an `https` proxy.
struct TlsOptions {
    CURLoption authorityData, authorityFile, authorityFolder;
    CURLoption certificateData, certificateFile, keyData, keyFile;
    CURLoption verifyPeer, verifyHost;
};

constexpr TlsOptions serverTlsOptions{CURLOPT_CAINFO_BLOB,  CURLOPT_CAINFO,         CURLOPT_CAPATH,
                                      CURLOPT_SSLCERT_BLOB, CURLOPT_SSLCERT,        CURLOPT_SSLKEY_BLOB,
                                      CURLOPT_SSLKEY,       CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST};
constexpr TlsOptions proxyTlsOptions{
    CURLOPT_PROXY_CAINFO_BLOB,  CURLOPT_PROXY_CAINFO,         CURLOPT_PROXY_CAPATH,
    CURLOPT_PROXY_SSLCERT_BLOB, CURLOPT_PROXY_SSLCERT,        CURLOPT_PROXY_SSLKEY_BLOB,
    CURLOPT_PROXY_SSLKEY,       CURLOPT_PROXY_SSL_VERIFYPEER, CURLOPT_PROXY_SSL_VERIFYHOST};

void setTls(CURL* curl, const TlsSettings& tls, const TlsOptions& options) {
    setMaterial(curl, tls.authority, options.authorityData, options.authorityFile);
    setMaterial(curl, tls.certificate, options.certificateData, options.certificateFile);
    setMaterial(curl, tls.key, options.keyData, options.keyFile);
    if (!tls.authority.empty()) {
        curl_easy_setopt(curl, options.authorityFolder, nullptr); // A given authority replaces the system's.
    }
    curl_easy_setopt(curl, options.verifyPeer, tls.insecure ? 0L : 1L);
    curl_easy_setopt(curl, options.verifyHost, tls.insecure ? 0L : 2L);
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

/// Uses a proxy as Go does. Setting both options, even to nothing, keeps libcurl from reading the environment.
void setProxy(CURL* curl, std::string proxy, const TlsSettings& tls) {
    if (proxy.starts_with("socks5://")) {
        proxy.insert(proxy.find(':'), "h"); // The proxy resolves the server's name.
    } else if (proxy.starts_with("https://")) {
        setTls(curl, tls, proxyTlsOptions);
    } else if (!proxy.starts_with("socks")) {
        curl_easy_setopt(curl, CURLOPT_PROXYPORT, 80L); // Where the URL has none.
    }
    curl_easy_setopt(curl, CURLOPT_PROXY, proxy.c_str());
    curl_easy_setopt(curl, CURLOPT_NOPROXY, "");
}

/// libcurl has the same codes for a peer that hung up and for one that refused, by a TLS alert or as a proxy.
bool hasPeerHungUp(CURL* curl, CURLcode code, std::string_view message) {
    long proxyStatus = 0;
    curl_easy_getinfo(curl, CURLINFO_HTTP_CONNECTCODE, &proxyStatus);
    if (code == CURLE_SSL_CONNECT_ERROR) {
        return hasPart(message, "SSL_connect:") || hasPart(message, "unexpected eof");
    }
    return proxyStatus < 300 && !hasPart(message, "alert") &&
           (code == CURLE_GOT_NOTHING || code == CURLE_PARTIAL_FILE || code == CURLE_RECV_ERROR ||
            code == CURLE_SEND_ERROR);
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
    const std::string port = partOf(url.get(), CURLUPART_PORT);
    const std::string proxy =
        request.proxy.empty() ? proxyFromEnvironment(partOf(url.get(), CURLUPART_SCHEME), host, port) : request.proxy;
    std::vector<std::string> headerLines = request.headers;
    headerLines.emplace_back("Expect:");
    std::vector<std::string> routeLines;
    if (!request.tls.serverName.empty()) {
        // libcurl verifies the URL's host, so that becomes the server name, and is routed to the real one.
        const std::string address = host + ':' + port;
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
    setTls(curl, request.tls, serverTlsOptions);
    setProxy(curl, proxy, request.tls);

    if (const CURLcode code = handles_->perform(curl, request, response); code != CURLE_OK) {
        const std::string message = cause[0] == '\0' ? curl_easy_strerror(code) : withoutUserInfo(cause.data());
        throw HttpError(message,
                        hasPeerHungUp(curl, code, message) ? HttpError::Cause::Dropped
                                                           : causeOf(code, handles_->verification),
                        handles_->verification.expiredAt.value_or(Time()),
                        withoutUserInfo(proxy.empty() || hasPart(proxy, "://") ? proxy : "http://" + proxy));
    }
    if (curl_header* header = nullptr;
        curl_easy_header(curl, "Retry-After", 0, CURLH_HEADER, -1, &header) == CURLHE_OK) {
        response.retryAfter = std::chrono::seconds(parseNumber<std::uint16_t>(header->value).value_or(1));
    }
    return response;
}

std::string urlEncoded(std::string_view text) {
    const std::string terminated(text);
    return std::unique_ptr<char, decltype(&curl_free)>(curl_easy_escape(nullptr, terminated.c_str(), 0), curl_free)
        .get();
}

} // namespace schedscope
