#include "workspace/scheduling/SchedulerService.h"

#include "model/Names.h"
#include "workspace/scheduling/Binder.h"
#include "workspace/scheduling/SchedulingLoop.h"

#include <absl/cleanup/cleanup.h>

#include <random>

namespace schedscope {
namespace {

std::set<Symbol> namesToServe(const Workspace& setup, const Settings& settings, const Symbol& onlyName) {
    const Configuration& configuration = setup.scheduler->configuration();
    if (!configuration.extenders.empty() && !settings.callExtenders) {
        throw Error(Text::tr("the configuration has extenders, and binding without them could be wrong: allow them "
                             "with --call-extenders"));
    }
    std::set<Symbol> names;
    for (const Document& profile : setup.configuration["profiles"].items()) {
        names.insert(profile["schedulerName"].symbol());
    }
    names.erase(Symbol());
    if (!onlyName.empty() && configuration.findProfile(onlyName) == nullptr) {
        throw Error(Text::tr("the configuration has no profile %1, only %2", onlyName, Text::list(textsOf(names))));
    }
    return onlyName.empty() && !names.empty() ? names : std::set{settings.schedulerName};
}

Settings servingAs(Settings settings, const Symbol& onlyName) {
    settings.schedulerName = onlyName.empty() ? customScheduler : onlyName;
    return settings;
}

} // namespace

SchedulerService::SchedulerService(Settings settings, SchedulingOptions options)
    : options_(std::move(options)), connection_(servingAs(std::move(settings), options_.onlyName), options_.log) {}

void SchedulerService::run(const std::stop_token& stop) {
    try {
        const Workspace setup = connection_.workspaceOf({.version = connection_.client().serverVersion(stop)});
        names_ = namesToServe(setup, connection_.settings(), options_.onlyName);
        // Upstream's default would contend with the cluster's own scheduler, which is right only in its place.
        if (auto config = Lease::Config::read(setup.configuration["leaderElection"],
                                              names_.contains(names::defaultScheduler) ? Symbol("kube-scheduler")
                                                                                       : *names_.begin())) {
            lease_.emplace(connection_.client(), std::move(*config));
        }
        while (true) {
            lead(stop);
            pauseFor(std::chrono::seconds(1), stop);
        }
    } catch (const Cancelled&) {
        options_.log(Text::tr("Stopped"));
    }
}

void SchedulerService::decide(const ProposalReply& decision) {
    if (const std::lock_guard lock(mutex_); loop_ != nullptr) {
        loop_->decide(decision);
    }
}

void SchedulerService::waitForLease(const std::stop_token& stop) {
    std::minstd_rand random(std::random_device{}());
    for (Text told;; pauseFor(lease_->config().retryPeriod * (100 + random() % 120) / 100, stop)) {
        Text state;
        try {
            if (lease_->tryToHold()) {
                return;
            }
            hasStarted_ = true;
            state = Text::tr("Standing by, as %1 holds the Lease", lease_->holder());
        } catch (const Error& error) {
            if (!hasStarted_) {
                throw;
            }
            state = Text::tr("Cannot take the Lease: %1", error.text());
        }
        if (std::exchange(told, state) != state) {
            options_.log(state);
        }
    }
}

void SchedulerService::keepLease(std::stop_source& term) {
    while (lease_->isHeld()) {
        try {
            pauseFor(lease_->config().retryPeriod, term.get_token());
            lease_->tryToHold();
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            options_.log(Text::tr("Cannot renew the Lease: %1", error.text()));
        }
    }
    options_.log(Text::tr("Lost the Lease, and stopped binding"));
    term.request_stop();
}

void SchedulerService::lead(const std::stop_token& stop) {
    std::stop_source term;
    const std::stop_callback endsWithProcess(stop, [&] { term.request_stop(); });
    std::thread renewal;
    if (lease_) {
        waitForLease(stop);
        options_.log(Text::tr("Took the Lease %1/%2 as %3, and renews it every %4 ms", lease_->config().ns,
                              lease_->config().name, lease_->identity(), lease_->config().retryPeriod.count()));
        renewal = std::thread([&] { keepLease(term); });
    }
    // The Lease is released only once the loop's last write has ended, so that the next leader sees that write.
    const absl::Cleanup release = [&] {
        term.request_stop();
        if (renewal.joinable()) {
            renewal.join();
        }
        try {
            if (lease_ && lease_->isHeld()) {
                lease_->release();
                options_.log(Text::tr("Released the Lease"));
            }
        } catch (const Error& error) {
            options_.log(Text::tr("Cannot release the Lease: %1", error.text()));
        }
    };
    try {
        schedule(term.get_token());
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        if (!hasStarted_) {
            throw;
        }
        options_.log(Text::tr("Cannot list the cluster: %1", error.text()));
    }
}

/// Each term lists afresh, so that it knows every binding of the leader before.
void SchedulerService::schedule(const std::stop_token& term) {
    ApiClient& client = connection_.client();
    Listing listing =
        Listing::take(client, kindsForScheduling(), connection_.settings().ns, [&](double) { pauseFor({}, term); });
    Workspace workspace = connection_.workspaceOf(listing.dump);
    std::ranges::for_each(workspace.warnings, options_.log);
    refuseUnlessComplete(*workspace.cluster);
    WriteChannel channel(client, workspace.configuration["clientConnection"], options_.log);
    channel.stop = term;
    channel.mayWrite = [this] { return !lease_ || lease_->isHeld(); };
    SchedulingLoop loop(std::move(listing), workspace, names_, channel, options_, pausesAtPermit_);
    // The loop has its own cluster. These two would keep the listed objects in memory for the whole term.
    workspace.cluster = workspace.unedited = nullptr;
    const auto setLoop = [this](SchedulingLoop* current) {
        const std::lock_guard lock(mutex_);
        loop_ = current;
    };
    setLoop(&loop);
    const absl::Cleanup forget = [&] { setLoop(nullptr); };
    hasStarted_ = true;
    options_.log(
        Text::tr("Scheduling the pods of %1 in the context %2", Text::list(textsOf(names_)), client.context()));
    loop.run();
}

} // namespace schedscope
