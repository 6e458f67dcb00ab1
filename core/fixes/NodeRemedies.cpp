// Remedies that steer the pod to a node.

#include "fixes/GeneralRemedies.h"
#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope::fixes {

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
