#include "history/Chronicle.h"

#include "admission/Owners.h"
#include "diagnosis/PodCause.h"
#include "history/Turning.h"
#include "model/ClusterBuilder.h"
#include "model/Strings.h"
#include "model/Workloads.h"
#include "simulation/Judge.h"

namespace schedscope::history {
namespace {

const Pod* podOf(const ObjectPtr& object) {
    return object && object->kind == Kind::Pod ? static_cast<const Pod*>(object.get()) : nullptr;
}

class Chronicler {
public:
    Chronicler(const Scheduler& scheduler, const ClusterPtr& start, const Chronicle::PodTest& includes)
        : scheduler_(scheduler), builder_(*start), includes_(includes) {
        for (const Kind kind : {Kind::Pod, Kind::Event}) {
            start->forEach(kind, [this](const ObjectPtr& object) { remember(*object); });
        }
        for (const Pod* pod : start->all<Pod>()) {
            if (!pod->finished && includes(*pod, *start)) {
                beginWith(start, *pod);
            }
        }
    }

    void play(std::span<const Transition> all) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            const Transition& transition = all[index];
            const Pod* old = podOf(transition.before);
            const Pod* now = podOf(transition.after);
            builder_.setNow(transition.at);
            if (old != nullptr && open_.contains(old->id())) {
                endIfOver(*old, now, all.first(index + 1));
            }
            transition.after ? builder_.put(transition.after) : builder_.remove(*transition.before);
            remember(transition.object());
            if (now != nullptr && !now->finished && !now->terminating && includes_(*now, builder_.current())) {
                goOn(*now, transition);
            }
        }
    }

    Chronicle finish() {
        for (const auto& [victim, event] : preemptions_) {
            tellPreemption(victim, static_cast<const Event&>(*event));
        }
        std::ranges::stable_sort(result_.spans, {}, &Span::pod);
        return std::move(result_);
    }

private:
    void remember(const Object& object) {
        if (object.kind == Kind::Pod) {
            podsByUid_[std::string(object.uid())] = object.id();
        } else if (object.kind == Kind::Event && static_cast<const Event&>(object).reason == "Preempted") {
            preemptions_[{{object.ns, object.indexKey}, std::string(static_cast<const Event&>(object).subjectUid)}] =
                revised(object, object.document);
        }
    }

    Span& open(const Pod& pod, std::optional<Time> from) {
        open_[pod.id()] = result_.spans.size();
        const auto owner = pod.isWaiting() ? Owner::of(pod, builder_.current()) : std::nullopt;
        return result_.spans.emplace_back(Span{.pod = pod.id(),
                                               .uid = std::string(pod.uid()),
                                               .from = from,
                                               .node = pod.nodeName,
                                               .workload = owner ? owner->shortReference() : ""});
    }

    void close(const Pod& pod, Time at, Cause::Link ending) {
        Span& span = result_.spans[open_.extract(pod.id()).mapped()];
        span.until = at;
        span.endedBy = std::move(ending);
    }

    void beginWith(const ClusterPtr& start, const Pod& pod) {
        const auto known = [](Time time) {
            return time == Time() || time == Time::max() ? std::nullopt : std::optional(time);
        };
        Span& span = open(pod, known(pod.isWaiting() ? pod.created : pod.started));
        span.cause = pod.isWaiting() ? std::optional(causeOf(*judge(scheduler_, start, pod))) : std::nullopt;
    }

    /// The last of `seen` takes `old` to `now`, and has not been applied yet.
    void endIfOver(const Pod& old, const Pod* now, std::span<const Transition> seen) {
        const Transition& transition = seen.back();
        const bool isGone = now == nullptr || now->uid() != old.uid() || now->terminating;
        if (!isGone && !now->finished && now->nodeName == old.nodeName) {
            return;
        }
        const std::string self = referenceTo(old);
        if (transition.isAfterGap) {
            close(old, transition.at, {self, Text::tr("That ended while nothing was recorded.")});
        } else if (isGone || now->finished) {
            const bool isVictim = old.beingPreempted || (now != nullptr && now->beingPreempted);
            result_.spans[open_.at(old.id())].wasPreempted = isVictim;
            close(old, transition.at,
                  {self, isVictim ? Text::tr("It was preempted.")
                         : isGone ? Text::tr("It was deleted.")
                                  : Text::tr("It finished.")});
        } else {
            endWait(old, now->nodeName, seen);
        }
    }

    void endWait(const Pod& pod, const Symbol& node, std::span<const Transition> seen) {
        const ClusterPtr before = builder_.build();
        const TracePtr trace = judge(scheduler_, before, *before->find<Pod>(pod.ns, pod.name));
        const auto index = before->nodes().find(node);
        if (index && trace->outcome != Outcome::NoProfile) {
            ++result_.bindings;
            result_.feasible += contains(trace->feasible, *index) ? 1 : 0;
            result_.best += contains(trace->bestNodes, *index) ? 1 : 0;
        }
        const Span& span = result_.spans[open_.at(pod.id())];
        const auto turning = span.cause->code == CauseCode::Fits
                                 ? std::nullopt
                                 : turningPoint(scheduler_, *before, pod, node, seen.first(seen.size() - 1));
        close(pod, seen.back().at,
              turning.value_or(Cause::Link{referenceTo(Kind::Node, {}, node), Text::tr("It was bound to %1.", node)}));
    }

    /// A waiting pod is judged again whenever it changes, as it does when the scheduler's answer does.
    void goOn(const Pod& pod, const Transition& transition) {
        const auto found = open_.find(pod.id());
        if (!pod.isWaiting()) {
            if (found == open_.end()) {
                open(pod, transition.isAfterGap && pod.started != Time::max() ? pod.started : transition.at);
            }
            return;
        }
        Cause cause = causeOf(*judge(scheduler_, builder_.build(), pod));
        if (found == open_.end()) {
            open(pod, transition.isAfterGap ? pod.created : transition.at).cause = std::move(cause);
        } else if (Span& span = result_.spans[found->second];
                   cause.code != span.cause->code && cause.code != CauseCode::Fits) {
            if (span.from == transition.at) {
                span.cause = std::move(cause);
                return;
            }
            close(pod, transition.at, {referenceTo(pod), Text::tr("The cause changed.")});
            open(pod, transition.at).cause = std::move(cause);
        }
    }

    /// The event reads "Preempted by pod UID on node NAME".
    void tellPreemption(const std::pair<SymbolPair, std::string>& victim, const Event& event) {
        const std::vector<std::string_view> words = split(event.message, ' ');
        auto span = std::find_if(result_.spans.rbegin(), result_.spans.rend(), [&](const Span& each) {
            return each.pod == victim.first && each.uid == victim.second && !each.isWait();
        });
        if (span == result_.spans.rend()) {
            const Pod standIn(Document()
                                  .with({"metadata", "namespace"}, victim.first.first)
                                  .with({"metadata", "name"}, victim.first.second));
            if (words.empty() || podsByUid_.contains(victim.second) || !includes_(standIn, builder_.current())) {
                return;
            }
            result_.spans.insert(result_.spans.begin(), {victim.first, victim.second, {}, {}, Symbol(words.back())});
            span = result_.spans.rend() - 1;
        }
        const auto named = std::ranges::find_if(
            words, [this](std::string_view word) { return podsByUid_.contains(std::string(word)); });
        const SymbolPair by = named == words.end() ? SymbolPair() : podsByUid_.at(std::string(*named));
        span->wasPreempted = true;
        span->until = span->until.value_or(event.lastSeen);
        span->endedBy = named == words.end() ? Cause::Link{referenceTo(Kind::Pod, span->pod.first, span->pod.second),
                                                           Text::tr("It was preempted.")}
                                             : Cause::Link{referenceTo(Kind::Pod, by.first, by.second),
                                                           Text::tr("It was preempted by %1.", keyOf(by))};
    }

    const Scheduler& scheduler_;
    ClusterBuilder builder_;
    const Chronicle::PodTest& includes_;
    Chronicle result_;
    /// Positions in `spans`.
    std::map<SymbolPair, std::size_t> open_;
    std::map<std::string, SymbolPair> podsByUid_;
    /// Their events, by the victim's name and UID.
    std::map<std::pair<SymbolPair, std::string>, ObjectPtr> preemptions_;
};

} // namespace

Chronicle Chronicle::of(const Scheduler& scheduler, const ClusterPtr& start, std::span<const Transition> transitions,
                        const PodTest& includes) {
    Chronicler chronicler(scheduler, start, includes);
    chronicler.play(transitions);
    return chronicler.finish();
}

} // namespace schedscope::history
