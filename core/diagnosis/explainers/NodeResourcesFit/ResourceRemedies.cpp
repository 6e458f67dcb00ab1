#include "diagnosis/NearMisses.h"
#include "diagnosis/explainers/NodeResourcesFit/Resources.h"
#include "model/Names.h"

#include <cmath>
#include <numeric>
#include <ranges>

namespace schedscope::explainers {
namespace {

/// A request that is cut to nothing adds this much harm.
constexpr double harmOfWholeCut = 100;

/// By the name of the container; the pod's own under the empty name.
using Amounts = std::map<Symbol, std::int64_t>;

/// The least cut that brings the pod's request down to `room`. Empty if a container would be left with nothing.
Amounts cutsFor(const Pod& pod, const Symbol& resource, std::int64_t room) {
    room -= pod.overhead.amount(resource);
    std::int64_t running = 0;
    const Container* largest = nullptr;
    for (const Container& container : pod.containers) {
        if (container.role != Container::Role::Init) {
            running += container.requests.amount(resource);
            largest = largest == nullptr || container.requests.amount(resource) > largest->requests.amount(resource)
                          ? &container
                          : largest;
        }
    }
    const std::int64_t excess = std::max<std::int64_t>(running - room, 0);
    // The largest container takes the whole cut, unless that would halve it while others keep theirs.
    const bool isShared = largest != nullptr && 2 * excess > largest->requests.amount(resource) &&
                          running > largest->requests.amount(resource);
    Amounts cuts;
    std::int64_t sidecars = 0;
    for (const Container& container : pod.containers) {
        const std::int64_t asked = container.requests.amount(resource);
        std::int64_t allowed = &container == largest ? asked - excess : asked;
        if (container.role == Container::Role::Init) {
            allowed = room - sidecars;
        } else if (isShared) {
            allowed = static_cast<std::int64_t>(absl::int128(asked) * room / running);
        }
        if (asked > 0 && allowed < asked) {
            cuts[container.name] = allowed = roundedDown(resource, allowed);
        }
        sidecars += container.role == Container::Role::Sidecar ? allowed : 0;
    }
    if (pod.podLevelRequests.amount(resource) > room) {
        cuts[{}] = roundedDown(resource, room);
    }
    return std::ranges::all_of(cuts, [](const auto& cut) { return cut.second > 0; }) ? cuts : Amounts();
}

Document withRequests(const Document& spec, const Symbol& resource, const Amounts& amounts) {
    const auto resize = [&](const Document& owner) {
        const auto found = amounts.find(owner["name"].symbol());
        if (found == amounts.end()) {
            return owner;
        }
        const std::string amount = quantityOf(resource, found->second).str();
        const Document changed = owner.with({"resources", "requests", resource.view()}, amount);
        // These cannot be overcommitted, so the limit must equal the request.
        return isScalarResource(resource.view()) ? changed.with({"resources", "limits", resource.view()}, amount)
                                                 : changed;
    };
    return resize(withEachContainer(spec, resize));
}

/// The largest request with which the nodes that refuse only for room hold all the pods that are left, and those of
/// `replaced` once they are made again.
std::int64_t roomForAll(const Obstacle& obstacle, const Shortage& shortage, std::span<const Pod* const> replaced) {
    std::map<Symbol, std::int64_t> freed;
    for (const Pod* pod : replaced) {
        freed[pod->nodeName] += totalRequests(*pod, {}).amount(shortage.resource);
    }
    const Decision& decision = obstacle.decision;
    const AmountColumn& allocatable = obstacle.cluster().nodes().allocatable(shortage.resource);
    const AmountColumn& requested = obstacle.cluster().occupancy().requested(shortage.resource);
    std::vector<std::int64_t> free = {shortage.free + freed[obstacle.node().name]};
    for (const NodeIndex node : obstacle.cluster().nodes().all()) {
        const auto refusesOtherwise = [&](const FilterRun& run) {
            return run.name != obstacle.rejection.plugin && !run.verdicts[node].passed();
        };
        if (node != obstacle.index && std::ranges::none_of(decision.filters, refusesOtherwise)) {
            free.push_back(
                std::max<std::int64_t>(allocatable[node] - requested[node] + freed[decision.nameOf(node)], 0));
        }
    }
    const auto holdsAll = [&](std::int64_t request) {
        return std::accumulate(free.begin(), free.end(), std::int64_t{0}, [&](std::int64_t sum, std::int64_t each) {
                   return sum + each / request;
               }) >= obstacle.podsLeft + std::ssize(replaced);
    };
    const auto requests =
        std::views::iota(std::int64_t{1}, std::clamp<std::int64_t>(free.front(), 0, shortage.asked) + 1);
    return std::ranges::partition_point(requests, holdsAll) - requests.begin();
}

void proposeLowering(const Obstacle& obstacle, bool isForAll, std::span<const Pod* const> replaced = {}) {
    const Pod& pod = obstacle.pod();
    std::vector<std::pair<Symbol, Amounts>> plan;
    std::vector<Text> parts;
    double deepest = 0;
    for (const Shortage& shortage : obstacle.rejection.finding.shortages) {
        const std::int64_t room = isForAll ? roomForAll(obstacle, shortage, replaced) : shortage.free;
        const Amounts& cuts = plan.emplace_back(shortage.resource, cutsFor(pod, shortage.resource, room)).second;
        if (cuts.empty()) {
            return;
        }
        deepest = std::max(deepest, static_cast<double>(shortage.asked - roundedDown(shortage.resource, room)) /
                                        static_cast<double>(shortage.asked));
        for (const auto& [name, amount] : cuts) {
            const std::string written = quantityOf(shortage.resource, amount).str();
            parts.push_back(name.empty() || pod.containers.size() == 1
                                ? Text::tr("its %1 request to %2", shortage.resource, written)
                                : Text::tr("the %1 request of %2 to %3", shortage.resource, name, written));
        }
    }
    const auto lower = [plan](Document spec) {
        std::ranges::for_each(plan, [&](const auto& each) { spec = withRequests(spec, each.first, each.second); });
        return spec;
    };
    Remedy& remedy = obstacle.propose(
        {"lower", (deepest > 0.5 ? harm::lastResort : harm::tuning) + static_cast<int>(harmOfWholeCut * deepest),
         Text::tr("Lower %1", Text::list(parts, parts.size())), lower});
    remedy.causing(Text::tr("It is then guaranteed %1% less, and is throttled or evicted sooner if it uses more.",
                            static_cast<int>(std::ceil(100 * deepest))));
    if (pod.document["status"]["qosClass"].text() == "Guaranteed") {
        remedy.causing(Text::tr("Its QoS class becomes Burstable, unless its limits are lowered too."));
    }
}

void proposeRenaming(const Obstacle& obstacle, const Symbol& written, const Symbol& meant) {
    const auto rename = [=](Document container) {
        for (const std::string_view side : {"requests", "limits"}) {
            if (const Document amount = container["resources"][side][written.view()]; !amount.isNull()) {
                container = container.with({"resources", side, written.view()}, {})
                                .with({"resources", side, meant.view()}, amount);
            }
        }
        return container;
    };
    obstacle
        .propose({"rename", harm::slip, Text::tr("Ask for %1 instead of %2", meant, written),
                  [=](const Document& spec) { return withEachContainer(spec, rename); }})
        .causing(Text::tr("%1 may be a share or a slice of a device, not a whole one.", meant));
}

} // namespace

void proposeResourceRemedies(const Obstacle& obstacle) {
    for (const Shortage& shortage : obstacle.rejection.finding.shortages) {
        for (const Symbol& similar : shortage.allocatable > 0
                                         ? std::vector<Symbol>()
                                         : similarResources(shortage.resource, obstacle.cluster().nodes())) {
            proposeRenaming(obstacle, shortage.resource, similar);
        }
    }
    if (obstacle.podsLeft > 1) {
        proposeLowering(obstacle, true);
    }
    proposeLowering(obstacle, false);
    // A Deployment can give up its running pods for smaller ones.
    if (const auto owner = Owner::of(obstacle.pod(), obstacle.cluster()); owner && owner->kind == Kind::Deployment) {
        std::vector<const Pod*> running = owner->pods(obstacle.cluster());
        std::erase_if(running, std::mem_fn(&Pod::isWaiting));
        if (!running.empty()) {
            proposeLowering(obstacle, true, running);
        }
    }
}

} // namespace schedscope::explainers
