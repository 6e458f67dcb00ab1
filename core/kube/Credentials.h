#pragma once

#include "kube/Kubeconfig.h"
#include "model/Time.h"

#include <mutex>
#include <stop_token>

namespace schedscope {

/// Keeps the client's token or certificate fresh. Any thread may use it.
class Credentials {
public:
    struct Credential {
        std::string token;
        TlsSettings tls;
        /// Tells one fetch from the next.
        int serial = 0;
    };

    explicit Credentials(const Endpoint& endpoint) : endpoint_(endpoint) {}

    /// Reads the token file or runs the exec plugin, if what it has is no longer good. Throws Error.
    Credential current(const std::stop_token& stop);
    /// The server answered 401 to this credential, so the next request gets a new one.
    void reject(const Credential& credential);
    /// When it expired, and how to get a new one. Empty unless it is known to have expired.
    Text describeExpiry(const Credential& credential) const;

private:
    void runPlugin(const std::stop_token& stop);

    const Endpoint& endpoint_;
    std::mutex mutex_;
    Credential credential_;
    Time goodUntil_;
};

} // namespace schedscope
