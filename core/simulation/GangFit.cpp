#include "simulation/GangFit.h"

#include "model/Gang.h"
#include "simulation/Judge.h"
#include "simulation/Placing.h"

#include <mutex>

namespace schedscope {
namespace {

bool isGangMember(const Trace& trace) {
    return trace.outcome != Outcome::NoProfile && !trace.boundPod && trace.profile.holdsGangOf(trace.pod);
}

GangFit fitOf(const Trace& member, const Gang& gang) {
    const Scheduler podByPod(member.configuration->withoutGangs(), nullptr);
    const PlacingResult result =
        placeTogether(podByPod, member.cluster, gang.waiting(), {.triesOnce = gang.api == GangApi::PodGroup});
    GangFit fit{gang.minimum.value_or(0), gang.placedCount(), static_cast<std::int64_t>(result.fitCount), {}};
    const auto isRefusal = [](const PlacingResult::Step& step) {
        return step.outcome != Outcome::Schedulable && step.outcome != Outcome::Preempts;
    };
    for (const PlacingResult::Step& step : fit.fitting > 0 ? result.steps : std::span<const PlacingResult::Step>()) {
        const auto [ns, name] = splitKey(step.pod);
        if (const Pod* pod = result.cluster->find<Pod>(ns, name); isRefusal(step) && pod->isWaiting()) {
            fit.misfit = judge(podByPod, result.cluster, *pod);
            break;
        }
    }
    return fit;
}

/// Without this, explaining each member of a gang would place all of them each time.
class RecentFits {
public:
    std::shared_ptr<const GangFit> of(const Trace& member, const Gang& gang) {
        const auto isSame = [&](const Entry& each) {
            return each.gang == gang.key() && each.cluster.lock() == member.cluster &&
                   each.configuration.lock() == member.configuration;
        };
        std::unique_lock lock(mutex_);
        std::erase_if(entries_, [](const Entry& each) { return each.cluster.expired(); });
        if (const auto known = std::ranges::find_if(entries_, isSame); known != entries_.end()) {
            return known->fit;
        }
        lock.unlock();
        auto fit = std::make_shared<const GangFit>(fitOf(member, gang));
        lock.lock();
        entries_.resize(std::min(entries_.size(), mostEntries - 1));
        entries_.insert(entries_.begin(), {member.cluster, member.configuration, gang.key(), fit});
        return fit;
    }

private:
    static constexpr std::size_t mostEntries = 16;

    struct Entry {
        std::weak_ptr<const Cluster> cluster;
        std::weak_ptr<const Configuration> configuration;
        std::string gang;
        std::shared_ptr<const GangFit> fit;
    };

    std::mutex mutex_;
    std::vector<Entry> entries_;
};

} // namespace

std::shared_ptr<const GangFit> GangFit::of(const Trace& member) {
    // It is never destroyed, as its symbols would outlive their table.
    static RecentFits& recent = *new RecentFits;
    if (!isGangMember(member)) {
        return nullptr;
    }
    const Gang gang(*member.cluster, member.pod);
    return gang.minimum ? recent.of(member, gang) : nullptr;
}

bool isHeldByGang(const Trace& trace) {
    const auto fit = GangFit::of(trace);
    return isGangMember(trace) && (!fit || !fit->starts());
}

} // namespace schedscope
