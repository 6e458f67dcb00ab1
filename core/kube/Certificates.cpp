#include "kube/Certificates.h"

#include <openssl/pem.h>
#include <openssl/x509_vfy.h>

namespace schedscope {
namespace {

Time expiryOf(const X509* certificate) {
    std::tm parts{};
    ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &parts);
    return Time(std::chrono::seconds(timegm(&parts)));
}

} // namespace

int Verification::run(X509_STORE_CTX* store, void* result) {
    const int verdict = X509_verify_cert(store);
    auto& verification = *static_cast<Verification*>(result);
    verification.hasFailed = verdict <= 0;
    if (verification.hasFailed && X509_STORE_CTX_get_error(store) == X509_V_ERR_CERT_HAS_EXPIRED) {
        verification.expiredAt = expiryOf(X509_STORE_CTX_get_current_cert(store));
    }
    return verdict;
}

std::optional<Time> expiryOf(const TlsSettings::Material& certificate) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> input(
        certificate.data.empty() ? BIO_new_file(certificate.file.c_str(), "r")
                                 : BIO_new_mem_buf(certificate.data.data(), static_cast<int>(certificate.data.size())),
        BIO_free);
    const std::unique_ptr<X509, decltype(&X509_free)> parsed(
        input ? PEM_read_bio_X509(input.get(), nullptr, nullptr, nullptr) : nullptr, X509_free);
    return parsed ? std::optional(expiryOf(parsed.get())) : std::nullopt;
}

} // namespace schedscope
