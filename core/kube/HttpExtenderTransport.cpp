#include "kube/HttpExtenderTransport.h"

#include "kube/Http.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

#include <fmt/format.h>

namespace schedscope {

Document HttpExtenderTransport::post(const ExtenderConfig& extender, std::string_view verb,
                                     const Document& request) const {
    const std::string url =
        fmt::format("{}/{}", extender.urlPrefix.substr(0, extender.urlPrefix.find_last_not_of('/') + 1), verb);
    HttpResponse response;
    try {
        response = HttpConnection().send({.method = "POST",
                                          .url = url,
                                          .body = toJson(request),
                                          .headers = {"Content-Type: application/json"},
                                          .tls = extender.tls,
                                          .timeout = extender.timeout});
    } catch (const HttpError& error) {
        throw Error(Text::join({"Post \"" + withoutUserInfo(url) + '"', error.text()}, ": "));
    }
    if (response.status != 200) {
        throw Error(
            fmt::format("failed {} with extender at URL {}, code {}", verb, withoutUserInfo(url), response.status));
    }
    try {
        return parseJson(response.body);
    } catch (const Error& error) {
        throw Error(Text::tr("the answer of %1 is %2", withoutUserInfo(url), error.text()));
    }
}

} // namespace schedscope
