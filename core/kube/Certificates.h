#pragma once

#include "framework/ExtenderConfig.h"
#include "model/Time.h"

struct x509_store_ctx_st;

namespace schedscope {

/// Why OpenSSL refused a server's certificate, which libcurl does not tell in full.
struct Verification {
    /// For `SSL_CTX_set_cert_verify_callback`, with a Verification as its argument.
    static int run(x509_store_ctx_st* store, void* result);

    bool hasFailed = false;
    std::optional<Time> expiredAt;
};

/// When the first certificate in this PEM text or file ends. Nothing if there is none.
std::optional<Time> expiryOf(const TlsSettings::Material& certificate);

} // namespace schedscope
