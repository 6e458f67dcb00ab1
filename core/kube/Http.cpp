#include "kube/Http.h"

#include "model/Strings.h"

#include <curl/curl.h>

namespace schedscope {
namespace {

/// Room for 5,000 whole nodes, several times over.
constexpr std::size_t mostResponseBytes = std::size_t{512} << 20U;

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

} // namespace

HttpResponse post(const HttpRequest& request) {
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
    const std::string shownUrl = withoutUserInfo(request.url);
    if (curl_url_set(url.get(), CURLUPART_URL, request.url.c_str(), 0) != CURLUE_OK) {
        throw Error(Text::tr("`%1` is not a URL", shownUrl));
    }
    std::vector<std::string> headerLines = {"Content-Type: application/json", "Expect:"};
    std::vector<std::string> routeLines;
    if (!request.tls.serverName.empty()) {
        // libcurl verifies the URL's host, so that becomes the server name, and is routed to the real one.
        const std::string address = partOf(url.get(), CURLUPART_HOST) + ':' + partOf(url.get(), CURLUPART_PORT);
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
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(request.timeout.count()));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_CONNECT_TO, routes.get());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.jsonBody.c_str());
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
    setTls(curl, request.tls);
    if (const CURLcode code = curl_easy_perform(curl); code != CURLE_OK) {
        throw Error(
            Text::join({"Post \"" + shownUrl + '"', cause[0] == '\0' ? curl_easy_strerror(code) : cause.data()}, ": "));
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
    return response;
}

} // namespace schedscope
