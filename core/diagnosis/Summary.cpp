#include "diagnosis/Summary.h"

#include "diagnosis/PodCause.h"
#include "diagnosis/PreemptionCause.h"
#include "diagnosis/RecordedMessage.h"

namespace schedscope {

namespace {

Text disagreement(const Decision& decision) {
    const auto messages = recordedMessagesOf(decision);
    return messages.empty() || std::ranges::any_of(messages, &RecordedMessage::agrees)
               ? Text()
               : Text::tr("The cluster's own scheduler said otherwise (%1).", describeSource(messages.front()));
}

} // namespace

Account accountOf(const Cause& cause, std::vector<Text> caveats) {
    std::erase_if(caveats, std::mem_fn(&Text::empty));
    std::vector<Text> sentences = cause.notes;
    // The first caveat is in the summary, and never displaces the weightiest note.
    const auto notesBefore = std::min<std::ptrdiff_t>(std::ssize(sentences), 1);
    sentences.insert(sentences.begin() + notesBefore, caveats.begin(), caveats.end());
    sentences.insert(sentences.begin(), cause.headline);
    return Account(std::move(sentences));
}

Account accountOf(const Decision& decision, Cause cause) {
    std::vector<Text> caveats =
        textsOf(decision.doubts, [](const Doubt& doubt) { return Text::tr("%1.", doubt.cause); });
    caveats.push_back(disagreement(decision));
    cause.headline = Text::join({decision.preface, cause.headline}, " ");
    return accountOf(cause, std::move(caveats));
}

Account accountOf(const Decision& decision, const std::optional<Diagnosis>& diagnosis) {
    return accountOf(decision, causeOf(decision, diagnosis));
}

Text whomItEvicts(const Decision& decision, const Preemption& plan) {
    return accountOf(causeOfPreempting(decision, plan), {}).whole();
}

Text describeCluster(const Cluster& cluster, const Text& releaseSource) {
    return Text::tr("Kubernetes %1 (%2), %3, %4", cluster.release().version.str(), releaseSource,
                    nodesText(cluster.nodes().size()), podsText(cluster.count(Kind::Pod)));
}

Text describeLimit(const Capacity& capacity) {
    if (!capacity.queueLimit.empty()) {
        return capacity.queueLimit;
    }
    return capacity.next ? accountOf(*capacity.next, Diagnosis::of(*capacity.next)).summary()
                         : Text::tr("The count stopped at its limit of %1.", capacity.copies);
}

} // namespace schedscope
