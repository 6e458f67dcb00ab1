#include "history/Turning.h"

#include "admission/Owners.h"
#include "model/ClusterBuilder.h"

namespace schedscope::history {
namespace {

Symbol nodeTakenBy(const ObjectPtr& object) {
    const auto* pod = static_cast<const Pod*>(object.get());
    return pod == nullptr || pod->finished ? Symbol() : pod->nodeName;
}

/// Spares a cycle for each of the many changes that cannot have mattered.
bool mayMatter(const Transition& transition, const Pod& pod, const Symbol& node) {
    const Object& object = transition.object();
    if (object.kind != Kind::Pod) {
        return object.kind == Kind::Node ? object.name == node || !transition.after
                                         : object.kind != Kind::Event && !isWorkload(object.kind);
    }
    if (object.id() == pod.id()) {
        return transition.before && transition.after &&
               transition.before->document["spec"] != transition.after->document["spec"];
    }
    const Symbol left = nodeTakenBy(transition.before);
    const bool looksAround = !pod.affinityTerms.empty() || !pod.spreadConstraints.empty();
    return left != nodeTakenBy(transition.after) && (looksAround || left == node);
}

Text describe(const Transition& transition) {
    const Object& object = transition.object();
    const Text name =
        object.kind == Kind::Pod ? Text(object.key()) : Text::join({infoOf(object.kind).name, object.key()}, " ");
    if (!transition.before || !transition.after) {
        return transition.after ? Text::tr("It fitted once %1 came.", name)
                                : Text::tr("It fitted once %1 was gone.", name);
    }
    if (object.kind == Kind::Pod && nodeTakenBy(transition.before) != nodeTakenBy(transition.after)) {
        return nodeTakenBy(transition.after).empty() ? Text::tr("It fitted once %1 finished.", name)
                                                     : Text::tr("It fitted once %1 had a node.", name);
    }
    return Text::tr("It fitted once %1 changed.", name);
}

} // namespace

std::optional<Cause::Link> turningPoint(const Scheduler& scheduler, const Cluster& cluster, const Pod& pod,
                                        const Symbol& node, std::span<const Transition> earlier) {
    // The scheduler tries every pod again within five minutes.
    constexpr std::chrono::minutes longestLag(6);
    constexpr int mostCycles = 50;
    ClusterBuilder undone(cluster);
    const auto fits = [&] {
        const ClusterPtr then = undone.build();
        const auto trace = scheduler.judge(then, *then->find<Pod>(pod.ns, pod.name));
        const auto index = then->nodes().find(node);
        return index && trace->outcome != Outcome::Gated && contains(trace->feasible, *index);
    };
    int cycles = fits() ? 0 : mostCycles;
    for (auto each = earlier.rbegin();
         each != earlier.rend() && cycles < mostCycles && cluster.now() - each->at < longestLag; ++each) {
        if (!each->before && each->after->kind == Kind::Pod && each->after->id() == pod.id()) {
            break;
        }
        if (mayMatter(*each, pod, node)) {
            ++cycles;
            each->before ? undone.put(each->before) : undone.remove(*each->after);
            if (!fits()) {
                return Cause::Link{referenceTo(each->object()), describe(*each)};
            }
        }
    }
    return std::nullopt;
}

} // namespace schedscope::history
