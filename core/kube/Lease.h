#pragma once

#include "kube/ApiClient.h"
#include "kube/Waiting.h"

namespace schedscope {

/// Leader election on a coordination.k8s.io Lease, as client-go does it.
class Lease {
public:
    struct Config {
        /// From a configuration's `leaderElection`. Nothing if that turns it off.
        static std::optional<Config> read(const Document& election, const Symbol& defaultName);

        Symbol ns;
        Symbol name;
        std::chrono::milliseconds duration;
        std::chrono::milliseconds renewDeadline;
        std::chrono::milliseconds retryPeriod;
    };

    Lease(ApiClient& client, Config config);

    const Config& config() const { return config_; }
    const std::string& identity() const { return identity_; }
    /// The holder when the Lease was last read.
    const std::string& holder() const { return holder_; }

    /// Takes or renews the Lease, unless another holds it. Throws Error. One thread calls this and `release`.
    bool tryToHold();
    void release();
    /// Whether the last renewal is recent enough to act on. Any thread may ask.
    bool isHeld() const { return Clock::now() < heldUntil_.load(); }

private:
    std::string collection() const;
    Document fetch();

    ApiClient& client_;
    Config config_;
    std::string identity_;
    std::string holder_;
    /// The record, and since when it has been the same by our own clock.
    Document observed_;
    Clock::time_point observedAt_;
    std::atomic<Clock::time_point> heldUntil_;
};

/// Now, with the six decimals that Leases and Events need.
std::string currentMicroTime();
/// "HOSTNAME_RANDOM", the same throughout this process.
const std::string& processIdentity();

} // namespace schedscope
