#include "kube/Lease.h"

#include <absl/time/clock.h>
#include <fmt/format.h>

#include <random>
#include <unistd.h>

namespace schedscope {

using namespace std::chrono_literals;

std::optional<Lease::Config> Lease::Config::read(const Document& election, const Symbol& defaultName) {
    if (election.has("leaderElect") && !election["leaderElect"].flag()) {
        return std::nullopt;
    }
    const auto duration = [&](const char* field, std::chrono::milliseconds usual) {
        const auto given = readDuration(election[field], usual);
        return given > 0s ? given : usual;
    };
    const auto name = [&](const char* field, std::string_view usual) {
        return Symbol(election[field].text().empty() ? usual : election[field].text());
    };
    return Config{name("resourceNamespace", "kube-system"), name("resourceName", defaultName.view()),
                  duration("leaseDuration", 15s), duration("renewDeadline", 10s), duration("retryPeriod", 2s)};
}

Lease::Lease(ApiClient& client, Config config)
    : client_(client), config_(std::move(config)), identity_(processIdentity()) {}

std::string Lease::collection() const {
    return fmt::format("/apis/coordination.k8s.io/v1/namespaces/{}/leases", urlEncoded(config_.ns.view()));
}

Document Lease::fetch() {
    try {
        return client_.get(collection() + '/' + urlEncoded(config_.name.view()), {}, config_.renewDeadline / 2);
    } catch (const ApiError& error) {
        if (error.status != http::notFound) {
            throw;
        }
        return {};
    }
}

bool Lease::tryToHold() {
    const auto start = Clock::now();
    const Document lease = fetch();
    const Document& record = lease["spec"];
    if (record != observed_) {
        observed_ = record;
        observedAt_ = Clock::now();
    }
    holder_ = record["holderIdentity"].text();
    const bool isOurs = holder_ == identity_;
    if (!isOurs) {
        heldUntil_ = Clock::time_point();
        if (!holder_.empty() &&
            Clock::now() < observedAt_ + std::chrono::seconds(record["leaseDurationSeconds"].integer())) {
            return false;
        }
    }
    const Document now = currentMicroTime();
    const Document claim = Document::mapping(
        {{"holderIdentity", identity_},
         {"leaseDurationSeconds", std::chrono::ceil<std::chrono::seconds>(config_.duration).count()},
         {"acquireTime", isOurs ? record["acquireTime"] : now},
         {"renewTime", now},
         {"leaseTransitions", record["leaseTransitions"].integer() + (isOurs || lease.isNull() ? 0 : 1)}});
    try {
        // It carries the resourceVersion that was read, so of two that try at once only one succeeds.
        client_.write(lease.isNull() ? "POST" : "PUT",
                      collection() + (lease.isNull() ? "" : '/' + urlEncoded(config_.name.view())),
                      lease.with({"metadata", "name"}, config_.name).with({"spec"}, claim), config_.renewDeadline / 2);
    } catch (const ApiError& error) {
        if (error.status != http::conflict) {
            throw;
        }
        return false;
    }
    holder_ = identity_;
    heldUntil_ = start + config_.renewDeadline;
    return true;
}

void Lease::release() {
    heldUntil_ = Clock::time_point();
    if (const Document lease = fetch(); lease["spec"]["holderIdentity"].text() == identity_) {
        client_.write("PUT", collection() + '/' + urlEncoded(config_.name.view()),
                      lease.with({"spec", "holderIdentity"}, "")
                          .with({"spec", "leaseDurationSeconds"}, 1)
                          .with({"spec", "renewTime"}, currentMicroTime()),
                      config_.renewDeadline / 2);
    }
}

std::string currentMicroTime() {
    return absl::FormatTime("%Y-%m-%dT%H:%M:%E6SZ", absl::Now(), absl::UTCTimeZone());
}

const std::string& processIdentity() {
    static const std::string identity = [] {
        std::array<char, 64> host{};
        gethostname(host.data(), host.size() - 1);
        std::random_device random;
        return fmt::format("{}_{:08x}{:08x}", host.data(), random(), random());
    }();
    return identity;
}

} // namespace schedscope
