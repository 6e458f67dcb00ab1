#include "history/Backlog.h"

#include "diagnosis/PodCause.h"
#include "simulation/Judge.h"

namespace schedscope::history {
namespace {

bool isVictim(const ObjectPtr& object) {
    return object && object->kind == Kind::Pod && static_cast<const Pod&>(*object).beingPreempted;
}

std::vector<Backlog::Mark> marksOf(const Recording& recording) {
    using Type = Backlog::Mark::Type;
    std::vector<Backlog::Mark> marks;
    for (const Transition& each : recording.transitions) {
        if (each.object().kind == Kind::Node && !(each.before && each.after)) {
            marks.push_back({each.at, each.after ? Type::NodeCame : Type::NodeWent, each.object().key()});
        } else if (isVictim(each.after) && !isVictim(each.before)) {
            marks.push_back({each.at, Type::Preempted, each.object().key()});
        }
    }
    return marks;
}

} // namespace

void Backlog::extend(const Scheduler& scheduler, const Reel& reel, const Progress& progress) {
    constexpr std::int64_t mostSamples = 300;
    const Recording& recording = *reel.recording();
    const auto step = (recording.end - recording.begin()) / mostSamples + std::chrono::seconds(1);
    marks_ = marksOf(recording);
    // The last second was still going on.
    std::erase_if(samples_, [&, last = samples_.empty() ? Time() : samples_.back().at](const Sample& each) {
        return each.at < recording.begin() || each.at == last;
    });
    ClusterPtr cluster;
    for (Time at = samples_.empty() ? recording.begin() : samples_.back().at + step;
         !cluster || cluster->now() < recording.end; at += step) {
        at = std::min(at, recording.end);
        cluster = cluster ? reel.at(at, cluster) : reel.at(at);
        sample(scheduler, cluster, [&] { progress(static_cast<double>(samples_.size()) / mostSamples); });
    }
}

void Backlog::sample(const Scheduler& scheduler, const ClusterPtr& cluster, const std::function<void()>& pause) {
    Sample counted{cluster->now()};
    std::map<SymbolPair, Verdict> verdicts;
    pause();
    for (const Pod* pod : cluster->waitingPods()) {
        const auto known = verdicts_.find(pod->id());
        const bool isKnown = known != verdicts_.end() && known->second.pod == pod->document;
        if (!isKnown) {
            pause();
        }
        const CauseCode code = isKnown ? known->second.code : causeOf(*judge(scheduler, cluster, *pod)).code;
        verdicts.emplace_hint(verdicts.end(), pod->id(), Verdict{pod->document, code});
        ++counted.waiting[code];
    }
    verdicts_ = std::move(verdicts);
    samples_.push_back(std::move(counted));
}

std::vector<CauseCode> Backlog::causes() const {
    std::map<CauseCode, std::size_t> sums;
    for (const Sample& each : samples_) {
        std::ranges::for_each(each.waiting, [&](const auto& count) { sums[count.first] += count.second; });
    }
    std::vector<CauseCode> codes(sums.size());
    std::ranges::transform(sums, codes.begin(), [](const auto& sum) { return sum.first; });
    std::ranges::stable_sort(codes, std::greater(), [&](CauseCode code) { return sums[code]; });
    return codes;
}

} // namespace schedscope::history
