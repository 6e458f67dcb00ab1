#include "plugins/DynamicResources/ClaimChanges.h"

#include "model/Fields.h"
#include "plugins/DynamicResources/DeviceCapacity.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

/// The nodes that reach all of the devices; null for every node.
Document nodeSelectorOf(std::span<const Pick> picks, const Symbol& node) {
    Document term;
    for (const Pick& pick : picks) {
        const Document& spec = pick.device->reach ? pick.device->fields : pick.slice->document["spec"];
        if (!spec["nodeName"].text().empty() || pick.device->fields["bindsToNode"].flag()) {
            const Document named =
                Document::mapping({{"key", "metadata.name"}, {"operator", "In"}, {"values", Document::list({node})}});
            term = Document().withAppended({"matchFields"}, named);
            break;
        }
        for (const Document& own : spec["nodeSelector"]["nodeSelectorTerms"].items()) {
            for (const auto& [field, requirements] : own.members()) {
                for (const Document& requirement : requirements.items()) {
                    term = contains(term[field.text()].items(), requirement)
                               ? term
                               : term.withAppended({field.text()}, requirement);
                }
            }
        }
    }
    return term.isNull() ? term : Document().withAppended({"nodeSelectorTerms"}, term);
}

/// `seed` is another for each share.
Document withShare(const Document& result, const Pick& pick, const std::string& seed) {
    const std::uint64_t bits = std::hash<std::string>()(seed);
    Document shared =
        result.with({"shareID"}, fmt::format("{:08x}-0000-4000-8000-{:012x}", bits >> 32U, bits & 0xFFFFFFFFU));
    for (const auto& [name, amount] : consumptionOf(*pick.option, *pick.device)) {
        shared = shared.with({"consumedCapacity", name.view()}, amount.str());
    }
    return shared;
}

Document allocationOf(std::span<const Pick> picks, const Attempt& attempt, NodeIndex node) {
    const Cluster& cluster = attempt.cluster;
    std::vector<Document> results;
    for (const Pick& pick : picks) {
        const DeviceId& id = pick.device->id;
        const Document result =
            Document::mapping(
                {{"request", pick.option->fullName}, {"driver", id.driver}, {"pool", id.pool}, {"device", id.name}})
                .with({"adminAccess"}, pick.option->adminAccess ? Document(true) : Document())
                .with({"tolerations"}, pick.option->fields["tolerations"])
                .with({"bindingConditions"}, pick.device->fields["bindingConditions"])
                .with({"bindingFailureConditions"}, pick.device->fields["bindingFailureConditions"]);
        results.push_back(
            pick.isShare ? withShare(result, pick, fmt::format("{} {}", pick.claim->uid(), results.size())) : result);
    }
    return Document()
        .with({"devices", "results"}, Document::list(std::move(results)))
        .with({"nodeSelector"}, nodeSelectorOf(picks, cluster.nodes()[node].name))
        .with({"allocationTimestamp"},
              cluster.release().deviceBinding ? Document(formatTime(cluster.now())) : Document());
}

bool isStored(const ResourceClaim& claim, const Cluster& cluster) {
    return cluster.find<ResourceClaim>(claim.ns, claim.name) == &claim;
}

Document withListed(const Document& object, Document::Path path, const Document& item) {
    return contains(object.at(path).items(), item) ? object : object.withAppended(path, item);
}

} // namespace

Document driverConfiguration(const Cluster& cluster, const ResourceClaim& claim, std::span<const Pick> picks,
                             ClusterWriter& writer) {
    Document entries;
    std::vector<std::string_view> chosen;
    for (const Pick& pick : picks) {
        const DeviceOption& option = *pick.option;
        if (contains(chosen, option.fullName.view())) {
            continue;
        }
        chosen.insert(chosen.end(),
                      {option.fullName.view(), option.fullName.view().substr(0, option.fullName.view().find('/'))});
        for (const Document deviceClass = writer.fetch(*cluster.find<DeviceClass>(option.deviceClass));
             const Document& entry : deviceClass["spec"]["config"].items()) {
            entries = entries.withAppended(
                {}, entry.with({"source"}, "FromClass").with({"requests"}, Document::list({option.fullName})));
        }
    }
    const Document whole = picks.empty() || !isStored(claim, cluster) ? Document() : writer.fetch(claim);
    for (const Document& entry : whole["spec"]["devices"]["config"].items()) {
        const auto requests = entry["requests"].items();
        if (requests.empty() ||
            std::ranges::any_of(requests, [&](const Document& name) { return contains(chosen, name.text()); })) {
            entries = entries.withAppended({}, entry.with({"source"}, "FromClaim"));
        }
    }
    return entries;
}

ObjectChange claimReservation(const ResourceClaim& claim, const Attempt& attempt, NodeIndex node,
                              std::span<const Pick> picks, const Document& configuration) {
    const Pod& pod = attempt.pod;
    const Document consumer = Document::mapping({{"resource", "pods"}, {"name", pod.name}, {"uid", pod.uid()}});
    const Document allocation =
        claim.isAllocated ? Document() : allocationOf(picks, attempt, node).with({"devices", "config"}, configuration);
    return {&claim,
            [=](const Document& current) {
                const Document reserved = withListed(current, {"status", "reservedFor"}, consumer);
                if (allocation.isNull()) {
                    return reserved;
                }
                if (current["status"].has("allocation")) {
                    throw Error(Text::tr("the claim %1 was allocated by somebody else meanwhile",
                                         current["metadata"]["name"].text()));
                }
                return withListed(reserved, {"metadata", "finalizers"}, "resource.kubernetes.io/delete-protection")
                    .with({"status", "allocation"}, allocation);
            },
            !isStored(claim, attempt.cluster)};
}

ObjectChange claimDeallocation(const ResourceClaim& claim, const Pod& pod) {
    return {&claim, [&claim, &pod](const Document& current) {
                const Document& status = current["status"];
                if (!status.has("allocation")) {
                    return current;
                }
                const auto isOther = [&](const Document& consumer) { return consumer["uid"].text() != pod.uid(); };
                if (std::ranges::any_of(status["reservedFor"].items(), isOther) ||
                    status["allocation"]["nodeSelector"] != claim.document["status"]["allocation"]["nodeSelector"]) {
                    throw Error(Text::tr("the claim %1 was allocated by somebody else meanwhile", claim.name));
                }
                return current.with({"status"},
                                    status.with({"allocation"}, {}).with({"reservedFor"}, {}).with({"devices"}, {}));
            }};
}

} // namespace schedscope::plugins
