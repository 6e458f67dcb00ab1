#include "framework/Configuration.h"

#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t unbounded = std::numeric_limits<std::int32_t>::max();

void checkLeaderElection(const Document& election) {
    refuseUnknownKeys(
        election, "leaderElect leaseDuration renewDeadline retryPeriod resourceLock resourceName resourceNamespace");
    const auto lease = readDuration(election["leaseDuration"], 15s);
    const auto renewal = readDuration(election["renewDeadline"], 10s);
    readDuration(election["retryPeriod"], 2s);
    if (election.has("leaderElect") && !election["leaderElect"].flag()) {
        return;
    }
    readChoice(election["resourceLock"], {"leases"}, 0);
    if ((lease == 0s ? 15s : lease) <= (renewal == 0s ? 10s : renewal)) {
        throw BadValue(election, Text::tr("`leaseDuration` must be longer than `renewDeadline`"));
    }
}

/// Fields that change no verdict, but that upstream would not start with if they were wrong.
void checkProcessSettings(const Document& document) {
    refuseUnknownKeys(document, "apiVersion kind parallelism leaderElection clientConnection enableProfiling "
                                "enableContentionProfiling percentageOfNodesToScore podInitialBackoffSeconds "
                                "podMaxBackoffSeconds profiles extenders delayCacheUntilActive");
    refuseUnknownKeys(document["clientConnection"], "kubeconfig acceptContentTypes contentType qps burst");
    readBetween(document["clientConnection"]["burst"], 0, unbounded, 0);
    readBetween(document["parallelism"], 1, unbounded, 16);
    for (const std::string_view flag : {"enableProfiling", "enableContentionProfiling", "delayCacheUntilActive"}) {
        document[flag].flag();
    }
    if (readBetween(document["podInitialBackoffSeconds"], 1, unbounded, 1) >
        document["podMaxBackoffSeconds"].integer(10)) {
        throw BadValue(
            document[document.has("podMaxBackoffSeconds") ? "podMaxBackoffSeconds" : "podInitialBackoffSeconds"],
            Text::tr("`podMaxBackoffSeconds` must be at least `podInitialBackoffSeconds`"));
    }
    checkLeaderElection(document["leaderElection"]);
}

std::vector<ExtenderConfig> readExtenders(const Document& list) {
    std::vector<ExtenderConfig> extenders;
    std::set<Symbol> managed;
    bool hasBinder = false;
    for (const Document& source : list.items()) {
        const ExtenderConfig& extender = extenders.emplace_back(ExtenderConfig::read(source));
        if (!extender.bindVerb.empty() && std::exchange(hasBinder, true)) {
            throw BadValue(source["bindVerb"], Text::tr("only one extender may bind"));
        }
        for (const Symbol& resource : extender.managedResources) {
            if (!managed.insert(resource).second) {
                throw BadValue(source["managedResources"], Text::tr("%1 is managed twice", resource));
            }
        }
    }
    std::ranges::stable_sort(extenders, {}, &ExtenderConfig::ignorable);
    return extenders;
}

Document resourcesIgnoredByScheduler(const std::vector<ExtenderConfig>& extenders) {
    Document holder;
    for (const ExtenderConfig& extender : extenders) {
        for (const Symbol& resource : extender.resourcesIgnoredByScheduler) {
            holder = holder.withAppended({}, resource);
        }
    }
    return holder;
}

} // namespace

Configuration Configuration::read(const Document& document, const Registry& registry) {
    if (!document.isNull()) {
        readChoice(require(document, "kind"), {"KubeSchedulerConfiguration"});
        readChoice(require(document, "apiVersion"), {"kubescheduler.config.k8s.io/v1"});
    }
    checkProcessSettings(document);

    Configuration result;
    result.knownPlugins = registry;
    std::ranges::stable_sort(result.knownPlugins, {},
                             [](const RegisteredPlugin& each) { return each.info.coverage.rank; });
    result.extenders = readExtenders(document["extenders"]);
    const Document ignoredResources = resourcesIgnoredByScheduler(result.extenders);
    const std::int64_t percentage = readBetween(document["percentageOfNodesToScore"], 0, 100, 0);
    const Document onlyDefault;
    const auto sources =
        document["profiles"].items().empty() ? std::span(&onlyDefault, 1) : document["profiles"].items();
    for (const Document& source : sources) {
        if (sources.size() > 1 || source.has("schedulerName")) {
            require(source, "schedulerName");
        }
        Profile profile = Profile::read(source, registry, ignoredResources);
        profile.percentageOfNodesToScore = readBetween(source["percentageOfNodesToScore"], 0, 100, percentage);
        if (result.findProfile(profile.schedulerName) != nullptr) {
            // Not at its name: equal profiles share their fields, and the path would lead into the first.
            throw BadValue(source, Text::tr("two profiles are named %1", profile.schedulerName));
        }
        if (!result.profiles.empty() && (profile.queueSort().name != result.profiles.front().queueSort().name ||
                                         source["plugins"]["queueSort"] != sources.front()["plugins"]["queueSort"])) {
            throw BadValue(source, Text::tr("all profiles share one queue, so their `queueSort` must be the same"));
        }
        result.profiles.push_back(std::move(profile));
    }
    return result;
}

const Profile* Configuration::findProfile(const Symbol& schedulerName) const {
    const auto found = std::ranges::find(profiles, schedulerName, &Profile::schedulerName);
    return found == profiles.end() ? nullptr : &*found;
}

Configuration Configuration::withoutGangs() const {
    Configuration changed = *this;
    for (Profile& profile : changed.profiles) {
        for (const Point point :
             {Point::PreEnqueue, Point::PreFilter, Point::PostFilter, Point::Reserve, Point::Permit}) {
            std::erase_if(profile.order[static_cast<std::size_t>(point)],
                          [&](std::size_t member) { return !profile.members[member].info.gangs.empty(); });
        }
    }
    return changed;
}

const Profile& Configuration::defaultProfile() const {
    const Profile* named = findProfile(names::defaultScheduler);
    return named == nullptr ? profiles.front() : *named;
}

} // namespace schedscope
