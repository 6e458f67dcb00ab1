#include "diagnosis/RecordedMessage.h"

#include "model/Conditions.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

/// Reasons whose wording has changed between releases, by a part that has not.
constexpr std::pair<std::string_view, std::string_view> rewordings[] = {
    {"taint", "taint"},
    {"match node selector", "node affinity"},
    {"Pod's node affinity", "node affinity"},
    {"satisfy plugin(s)", ""},
    {"didn't tolerate", ""},
    {"volume node affinity", "volume affinity"},
    {"PersistentVolume's node affinity", "volume affinity"},
    {"ReadWriteOncePod", "ReadWriteOncePod"},
};

/// The counts in "0/N nodes are available: 1 a, 2 b. preemption: ...", without the part about preemption.
std::map<std::string_view, std::int64_t> gistOf(std::string_view message) {
    message = message.substr(0, message.find(". "));
    takeSuffix(message, ".");
    std::map<std::string_view, std::int64_t> gist;
    for (std::string_view item : split(message.substr(message.find(':') + 1), ',')) {
        item = trimmed(item);
        const auto count = parseNumber(item.substr(0, item.find(' ')));
        item.remove_prefix(count ? std::min(item.size(), item.find(' ') + 1) : 0);
        const auto* reworded =
            std::ranges::find_if(rewordings, [&](const auto& each) { return hasPart(item, each.first); });
        gist[reworded == std::end(rewordings) ? item : reworded->second] += count.value_or(0);
    }
    gist.erase("");
    return gist;
}

bool agrees(const Decision& decision, std::string_view message) {
    if (decision.outcome == Outcome::Unschedulable || decision.outcome == Outcome::Preempts) {
        return gistOf(message) == gistOf(decision.message);
    }
    if (decision.outcome == Outcome::Schedulable) {
        return message.starts_with("running PreBind"); // It found a node too, and then waited for a volume.
    }
    return (decision.outcome != Outcome::Error || !message.starts_with("0/"));
}

} // namespace

std::vector<RecordedMessage> recordedMessagesOf(const Decision& decision) {
    if (decision.boundPod != nullptr || !decision.preface.empty()) {
        return {};
    }
    const Pod& pod = decision.pod;
    std::vector<RecordedMessage> words;
    const auto add = [&](std::string_view source, std::string_view message, std::optional<Time> time) {
        words.push_back({source, std::string(message),
                         time ? std::optional(decision.cluster->now() - *time) : std::nullopt,
                         agrees(decision, message)});
    };

    if (const Event* newest = newestEvent(*decision.cluster, pod, {"FailedScheduling"})) {
        add("FailedScheduling event", newest->message, newest->lastSeen);
    }
    // The SchedulingGated condition stays after the last gate has gone. `kubectl describe` omits the message.
    if (pod.lastRefusal && !pod.lastRefusal->message.empty() &&
        (pod.lastRefusal->reason != "SchedulingGated" || !pod.gates.empty())) {
        add("PodScheduled condition", pod.lastRefusal->message, pod.lastRefusal->since);
    }
    // What was recorded before a what-if is about another cluster.
    std::erase_if(words, [&](const RecordedMessage& each) { return !each.agrees && decision.cluster->isWhatIf(); });
    return words;
}

Text describeSource(const RecordedMessage& word) {
    return word.age ? Text::tr("%1, %2 old", word.source, formatAge(*word.age)) : Text(word.source);
}

Text describeAgreement(const RecordedMessage& word) {
    return word.agrees ? Text::tr("The cluster agrees (%1)", describeSource(word))
                       : Text::tr("The cluster disagrees (%1)", describeSource(word));
}

} // namespace schedscope
