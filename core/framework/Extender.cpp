#include "framework/Extender.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

/// Go's decoder ignores the case of keys, and extenders rely on it.
const Document& field(const Document& mapping, std::string_view key) {
    for (const auto& [name, value] : mapping.members()) {
        if (equalsIgnoringCase(name.text(), key)) {
            return value;
        }
    }
    return mapping[key];
}

void checkNoError(const Document& answer) {
    if (const std::string_view error = field(answer, "Error").text(); !error.empty()) {
        throw Error(error);
    }
}

} // namespace

Extender::Extender(const Attempt& attempt, const ExtenderConfig& config,
                   std::shared_ptr<const ExtenderTransport> transport)
    : Plugin(attempt), config_(config), transport_(std::move(transport)) {}

Document Extender::call(std::string_view verb, const Document& request) const {
    return transport_->post(config_, verb, request);
}

Document Extender::requestAbout(NodeSpan feasible) const {
    std::vector<Document> items;
    for (const NodeIndex node : feasible) {
        items.push_back(config_.nodeCacheCapable ? Document(nodes()[node].name) : nodes()[node].document);
    }
    const Document list = Document::list(std::move(items));
    return Document::mapping({{"Pod", pod().document},
                              {"Nodes", config_.nodeCacheCapable ? Document() : Document::mapping({{"items", list}})},
                              {"NodeNames", config_.nodeCacheCapable ? list : Document()}});
}

Verdict Extender::refusal(Code code, std::string_view reason) {
    const auto known = std::ranges::find(reasons_, reason) - reasons_.begin();
    if (known == std::ssize(reasons_)) {
        reasons_.emplace_back(reason);
    }
    return {code, static_cast<std::uint32_t>(known + 1)};
}

PerNode<Verdict> Extender::callFilter(NodeSpan feasible) {
    const Document answer = call(config_.filterVerb, requestAbout(feasible));
    checkNoError(answer);

    PerNode<Verdict> verdicts(nodes().size());
    for (const NodeIndex node : feasible) {
        verdicts[node] = Verdict::unresolvable();
    }
    const PerNode<Verdict> sent = verdicts;
    const auto findSent = [&](const Document& name) {
        const auto node = nodes().find(name.symbol());
        return node && !sent[*node].passed() ? node : std::nullopt;
    };
    for (const auto& [code, key] : {std::pair(Code::Unschedulable, "FailedNodes"),
                                    {Code::UnschedulableAndUnresolvable, "FailedAndUnresolvableNodes"}}) {
        for (const auto& [name, reason] : field(answer, key).members()) {
            if (const auto node = findSent(name)) {
                verdicts[*node] = refusal(code, reason.text());
            }
        }
    }

    const bool byName = config_.nodeCacheCapable && !field(answer, "NodeNames").isNull();
    for (const Document& kept :
         (byName ? field(answer, "NodeNames") : field(field(answer, "Nodes"), "items")).items()) {
        const Document& name = byName ? kept : field(field(kept, "metadata"), "name");
        const auto node = findSent(name);
        if (!node) {
            throw Error(
                fmt::format(R"(extender "{}" claims a filtered node "{}" which is not found in the input node list)",
                            withoutUserInfo(config_.urlPrefix), name.text()));
        }
        verdicts[*node] = {};
    }
    return verdicts;
}

Scores Extender::callPrioritize(NodeSpan feasible) const {
    const Document answer = call(config_.prioritizeVerb, requestAbout(feasible));
    AmountColumn byNode(nodes().size());
    for (const Document& entry : answer.items()) {
        if (const auto node = nodes().find(field(entry, "Host").symbol())) {
            byNode[*node] += field(entry, "Score").integer();
        }
    }
    return Scores(std::move(byNode));
}

Preemption Extender::callPreempt(const Preemption& proposed) const {
    std::vector<Document::Member> offered;
    for (const Preemption::Candidate& candidate : proposed.candidates) {
        std::vector<Document> pods;
        for (const Preemption::Victim& victim : proposed.victimsOf(candidate)) {
            pods.push_back(config_.nodeCacheCapable ? Document::mapping({{"UID", victim.pod->uid()}})
                                                    : victim.pod->document);
        }
        offered.push_back(
            {nodes()[candidate.node].name,
             Document::mapping({{"Pods", Document::list(pods)}, {"NumPDBViolations", candidate.pdbViolations}})});
    }
    const char* key = config_.nodeCacheCapable ? "NodeNameToMetaVictims" : "NodeNameToVictims";
    const Document answer =
        call(config_.preemptVerb, Document::mapping({{"Pod", pod().document}, {key, Document::mapping(offered)}}));

    Preemption result;
    result.candidatesWanted = proposed.candidatesWanted;
    for (const auto& [name, victims] : field(answer, "NodeNameToMetaVictims").members()) {
        const auto node = nodes().find(name.symbol());
        if (!node) {
            throw Error(fmt::format(R"(nodeinfo not found for node name "{}")", name.text()));
        }
        if (!field(victims, "Pods").items().empty()) {
            addCandidate(*node, victims, proposed, result);
        } else if (!config_.ignorable) {
            throw Error(fmt::format(R"(expected at least one victim pod on node "{}")", name.text()));
        }
    }
    return result;
}

void Extender::addCandidate(NodeIndex node, const Document& answer, const Preemption& proposed,
                            Preemption& result) const {
    const auto residents = cluster().occupancy().residents(node);
    const auto before = std::ranges::find(proposed.candidates, node, &Preemption::Candidate::node);
    const auto known =
        before == proposed.candidates.end() ? std::vector<Preemption::Victim>() : proposed.victimsOf(*before);
    std::vector<const Resident*> evicted;
    for (const Document& entry : field(answer, "Pods").items()) {
        const std::string_view uid = field(entry, "UID").text();
        const auto found = std::ranges::find(residents, uid, [](const Resident& each) { return each.pod->uid(); });
        if (found == residents.end()) {
            throw Error(
                Text::tr("the extender names a victim with the UID %1, which is not on %2", uid, nodes()[node].name));
        }
        const auto same = std::ranges::find(known, found->pod, &Preemption::Victim::pod);
        evicted.push_back(&*found);
        result.brokenBudgets.push_back(same == known.end() ? nullptr : same->brokenBudget);
    }
    result.addCandidate(node, evicted, field(answer, "NumPDBViolations").integer());
}

void Extender::callBind(NodeIndex node) const {
    checkNoError(call(config_.bindVerb, Document::mapping({{"PodName", pod().name},
                                                           {"PodNamespace", pod().ns},
                                                           {"PodUID", pod().uid()},
                                                           {"Node", nodes()[node].name}})));
}

std::vector<std::string> Extender::reasons(Verdict verdict) const {
    return verdict.cause() == 0 ? std::vector<std::string>() : std::vector{reasons_[verdict.cause() - 1]};
}

Finding Extender::finding(NodeIndex /*node*/) const {
    return {Text::tr("the extender did not return this node")};
}

} // namespace schedscope
