#include "simulation/GangFit.h"

#include "model/Gang.h"
#include "model/RecentResults.h"
#include "simulation/Judge.h"
#include "simulation/Placing.h"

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

} // namespace

std::shared_ptr<const GangFit> GangFit::of(const Trace& member) {
    if (!isGangMember(member)) {
        return nullptr;
    }
    const Gang gang(*member.cluster, member.pod);
    // Without this, explaining each member of a gang would place all of them each time.
    auto& recent = RecentResults<std::pair<std::shared_ptr<const Configuration>, std::string>, GangFit>::shared();
    return gang.minimum
               ? recent.of(member.cluster, {member.configuration, gang.key()}, [&] { return fitOf(member, gang); })
               : nullptr;
}

bool isHeldByGang(const Trace& trace) {
    const auto fit = GangFit::of(trace);
    return isGangMember(trace) && (!fit || !fit->starts());
}

} // namespace schedscope
