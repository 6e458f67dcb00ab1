#include "plugins/DynamicResources/ClaimChanges.h"

#include "model/Fields.h"

namespace schedscope::plugins {
namespace {

/// The nodes that reach all of the devices; null for every node.
Document nodeSelectorOf(std::span<const Pick> picks) {
    Document term;
    for (const Pick& pick : picks) {
        const Document& spec = pick.slice->document["spec"];
        if (spec.has("nodeName")) {
            const Document named = Document::mapping(
                {{"key", "metadata.name"}, {"operator", "In"}, {"values", Document::list({spec["nodeName"]})}});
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

Document allocationOf(std::span<const Pick> picks) {
    Document allocation =
        Document().with({"devices", "results"}, Document::list({})).with({"nodeSelector"}, nodeSelectorOf(picks));
    for (const Pick& pick : picks) {
        const DeviceId& id = pick.device->id;
        const Document result = Document::mapping(
            {{"request", pick.option->fullName}, {"driver", id.driver}, {"pool", id.pool}, {"device", id.name}});
        allocation = allocation.withAppended({"devices", "results"},
                                             pick.option->adminAccess ? result.with({"adminAccess"}, true) : result);
    }
    return allocation;
}

Document withListed(const Document& object, Document::Path path, const Document& item) {
    return contains(object.at(path).items(), item) ? object : object.withAppended(path, item);
}

} // namespace

Document driverConfiguration(const ResourceClaim& claim, std::span<const Pick> picks, ClusterWriter& writer) {
    Document entries;
    std::vector<std::string_view> chosen;
    for (const Pick& pick : picks) {
        const DeviceOption& option = *pick.option;
        if (contains(chosen, option.fullName.view())) {
            continue;
        }
        chosen.insert(chosen.end(),
                      {option.fullName.view(), option.fullName.view().substr(0, option.fullName.view().find('/'))});
        for (const Document deviceClass = writer.fetch(Kind::DeviceClass, {}, option.deviceClass);
             const Document& entry : deviceClass["spec"]["config"].items()) {
            entries = entries.withAppended(
                {}, entry.with({"source"}, "FromClass").with({"requests"}, Document::list({option.fullName})));
        }
    }
    const Document whole = picks.empty() ? Document() : writer.fetch(Kind::ResourceClaim, claim.ns, claim.name);
    for (const Document& entry : whole["spec"]["devices"]["config"].items()) {
        const auto requests = entry["requests"].items();
        if (requests.empty() ||
            std::ranges::any_of(requests, [&](const Document& name) { return contains(chosen, name.text()); })) {
            entries = entries.withAppended({}, entry.with({"source"}, "FromClaim"));
        }
    }
    return entries;
}

ObjectChange claimReservation(const ResourceClaim& claim, const Pod& pod, std::span<const Pick> picks,
                              const Document& configuration) {
    const Document consumer = Document::mapping({{"resource", "pods"}, {"name", pod.name}, {"uid", pod.uid()}});
    const Document allocation =
        claim.isAllocated ? Document() : allocationOf(picks).with({"devices", "config"}, configuration);
    return {&claim, [=](const Document& current) {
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
            }};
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
