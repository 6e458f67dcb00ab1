// Remedies that add a node, or steer the pod to one.

#include "admission/Daemons.h"
#include "fixes/GeneralRemedies.h"
#include "model/Fields.h"
#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope::fixes {

void proposeNewNode(const Obstacle& obstacle) {
    const Node& model = obstacle.node();
    Symbol name;
    for (int serial = 1; name.empty() || obstacle.cluster().find<Node>(name) != nullptr; ++serial) {
        name = Symbol(fmt::format("new-node-{}", serial));
    }
    std::vector<std::string> flags = {"--like", model.name.str()};
    std::vector<Text> sizes;
    for (const Shortage& shortage : obstacle.rejection.finding.shortages) {
        std::int64_t needed = shortage.asked;
        for (const Resident& resident : obstacle.cluster().occupancy().residents(obstacle.index)) {
            needed += isDaemon(*resident.pod) ? totalRequests(*resident.pod, {}).amount(shortage.resource) : 0;
        }
        if (needed > shortage.allocatable &&
            contains(std::array{names::cpu, names::memory, names::ephemeralStorage}, shortage.resource)) {
            const Quantity size =
                shortage.resource == names::cpu ? Quantity::ofMillis(needed) : Quantity::ofUnits(needed);
            flags.push_back(fmt::format("--allocatable={}={}", shortage.resource.view(), size.str()));
            sizes.push_back(Text::tr("%1 %2", size.str(), shortage.resource));
        }
    }
    const Symbol* zone = model.labels.find(names::zone);
    const Text like = zone == nullptr ? Text::tr("Add a node like %1", model.name)
                                      : Text::tr("Add a node like %1, in the zone %2", model.name, *zone);
    obstacle
        .propose({.kind = "add-node",
                  .harm = harm::newNode,
                  .title = sizes.empty() ? like : Text::tr("%1, but with %2 allocatable", like, Text::list(sizes)),
                  .newNode = name})
        .describe(commandLine({"add-node", name.str()}, {}, flags))
        .causing(Text::tr("kubectl cannot add a node: grow its node group or pool, which costs money."));
}

std::vector<Remedy> toSteer(const Trace& trace, NodeIndex node) {
    const Symbol name = trace.nameOf(node);
    const Document term = Document().withAppended(
        {"matchFields"},
        Document::mapping({{"key", names::nameField}, {"operator", "In"}, {"values", Document::list({name})}}));
    // Scores are relative, so it need only outweigh the pod's other preferences.
    std::int64_t weight = 1;
    std::ranges::for_each(trace.pod.nodeAffinity.preferred, [&](const auto& each) { weight += each.weight; });
    const Document preference = Document::mapping({{"weight", std::min(weight, maxNodeScore)}, {"preference", term}});
    std::vector<Remedy> remedies = {
        {"prefer", harm::tuning, Text::tr("Give it a preferred node affinity for %1", name), [=](const Document& spec) {
             return spec.withAppended({"affinity", "nodeAffinity", preferredKey}, preference);
         }}};
    if (const Symbol* hostname = trace.cluster->nodes()[node].labels.find(names::hostname)) {
        remedies.push_back({"pin",
                            harm::weakerRule,
                            Text::tr("Pin it to %1", name),
                            [value = *hostname](const Document& spec) {
                                return spec.with({"nodeSelector", names::hostname.view()}, value);
                            },
                            {Text::tr("It then stays Pending whenever %1 is full or gone.", name)}});
    }
    return remedies;
}

} // namespace schedscope::fixes
