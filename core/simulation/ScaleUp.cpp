#include "simulation/ScaleUp.h"

#include "autoscaling/Autoscalers.h"
#include "autoscaling/Events.h"
#include "autoscaling/Launches.h"
#include "simulation/Placing.h"

namespace schedscope {
namespace {

class Scaler {
public:
    Scaler(const Scheduler& scheduler, const ClusterPtr& start) : scheduler_(scheduler.withoutGangs()) {
        result_.cluster = start;
    }

    ScaleUp run(std::span<const Pod* const> pods, std::size_t mostNodes) {
        std::ranges::for_each(pods, [this](const Pod* pod) { ++left_[likenessOf(*pod)]; });
        for (const Pod* pod : pods) {
            // What was refused one pod is refused its replicas, unless an event says otherwise.
            std::int64_t& left = left_[likenessOf(*pod)];
            if (result_.launches.size() < mostNodes &&
                (left > 0 || autoscaling::lastWordOn(*result_.cluster, *pod) != nullptr)) {
                left = serve(*pod, std::max<std::int64_t>(left, 1)) ? left - 1 : 0;
            }
        }
        result_.isWhole = result_.launches.size() < mostNodes;
        return std::move(result_);
    }

private:
    using Likeness = std::tuple<Symbol, std::uint32_t, std::uint32_t>;

    static Likeness likenessOf(const Pod& pod) {
        return {pod.ns, pod.document["spec"].hash(), pod.document["metadata"]["labels"].hash()};
    }

    PlacingResult place(const ClusterPtr& cluster, const Pod& pod) const {
        return placeTogether(scheduler_, cluster, std::array{cluster->find<Pod>(pod.ns, pod.name)},
                             {.mayPreempt = false});
    }

    bool serve(const Pod& pod, std::int64_t copies) {
        const PlacingResult present = place(result_.cluster, pod);
        if (present.fitCount == 1) {
            result_.cluster = present.cluster;
            result_.served[pod.key()] = answersByNode_[present.steps.back().node];
            return true;
        }
        if (present.countOf(Outcome::Unschedulable) == 0) {
            return false;
        }
        const autoscaling::AnswerPtr answer =
            autoscaling::ask(result_.cluster, {pod, scheduler_.configuration(), copies, false});
        if (!answer || !answer->bringsNode()) {
            return false;
        }
        if (answer->launch) {
            autoscaling::Launch launch = *answer->launch;
            Editor editor(*result_.cluster);
            launch.name = autoscaling::play(editor, launch);
            const PlacingResult grown = place(std::make_shared<const Cluster>(editor.cluster()), pod);
            if (grown.fitCount == 0) {
                return false;
            }
            result_.cluster = grown.cluster;
            answersByNode_[launch.name] = answer;
            result_.launches.push_back(std::move(launch));
        }
        result_.served[pod.key()] = answer;
        return true;
    }

    /// A gang gets its nodes pod by pod.
    Scheduler scheduler_;
    ScaleUp result_;
    std::map<Likeness, std::int64_t> left_;
    std::map<Symbol, autoscaling::AnswerPtr> answersByNode_;
};

} // namespace

ScaleUp ScaleUp::of(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Pod* const> pods,
                    std::size_t mostNodes) {
    std::vector<const Pod*> asking(pods.begin(), pods.end());
    std::erase_if(asking, [&](const Pod* pod) { return pod->terminating || !autoscaling::mayAnswer(*start, *pod); });
    return asking.empty() ? ScaleUp{start} : Scaler(scheduler, start).run(asking, mostNodes);
}

ClusterPtr ScaleUp::appliedTo(const Cluster& base) const {
    Editor editor(base);
    std::ranges::for_each(launches, [&](const autoscaling::Launch& launch) { autoscaling::play(editor, launch); });
    return std::make_shared<const Cluster>(editor.cluster());
}

Text describeAdded(const std::map<Symbol, std::size_t>& nodesByPool) {
    return Text::list(
        textsOf(nodesByPool, [](const auto& each) { return Text::tr("%1 to %2", nodesText(each.second), each.first); }),
        nodesByPool.size());
}

} // namespace schedscope
