#include "admission/Daemons.h"
#include "diagnosis/explainers/Explainer.h"
#include "model/Fields.h"

#include <fmt/format.h>

namespace schedscope::explainers {
namespace {

class NodePortsExplainer final : public FilterExplainer {
public:
    using FilterExplainer::FilterExplainer;

    Traits traits() const override { return {Text::tr("host ports"), Category::Resources}; }

    void addRules(RuleCollector& rules) const override {
        rules.addToAll({.name = Text::tr("its host ports"), .failing = Text::tr("has its host port taken")},
                       Breach::Passing);
    }

    Cause findCause(const Diagnosis& diagnosis, const Rule& rule) const override {
        const Decision& decision = diagnosis.decision;
        std::vector<const Pod*> holders;
        for (const NodeIndex node : diagnosis.nodesBreaking(rule)) {
            std::ranges::copy(findingOn(decision, node, plugin.name).pods, std::back_inserter(holders));
        }
        if (holders.empty()) {
            return causeFromFinding(diagnosis, rule, CauseCode::HostPort);
        }
        const Pod& holder = *holders.front();
        const Symbol& port =
            std::ranges::find_first_of(decision.pod.hostPorts, holder.hostPorts, &HostPort::conflictsWith)->id;
        const Text others = describeHolders(*decision.cluster, holders);
        Cause cause{CauseCode::HostPort, Text::tr("Its host port %1 is taken on %2, by %3.", port,
                                                  diagnosis.phrasesFor(rule).object(), others)};
        if (decision.pod.document["spec"]["hostNetwork"].flag()) {
            cause.note(Text::tr("With hostNetwork, each container port is a host port."));
            // No new node helps a DaemonSet, and only the program itself can listen elsewhere.
            if (isDaemon(decision.pod)) {
                cause.advise(Text::tr("Have it listen on another port, or take %1 off its nodes", others));
            }
        }
        return cause.link(holder, Text::tr("It holds %1 on %2.", port, holder.nodeName));
    }

    void proposeRemedies(const Obstacle& obstacle) const override {
        std::vector<Symbol> taken;
        for (const Pod* holder : obstacle.rejection.finding.pods) {
            const auto found =
                std::ranges::find_first_of(obstacle.pod().hostPorts, holder->hostPorts, &HostPort::conflictsWith);
            taken.push_back(found->id);
        }
        if (taken.empty() || obstacle.pod().document["spec"]["hostNetwork"].flag()) {
            return;
        }
        const auto release = [id = taken.front()](const Document& container) {
            return container.with({"ports"}, mapList(container["ports"], [&](const Document& port) {
                                      return id == fmt::format("{}/{}", port["hostPort"].integer(),
                                                               port["protocol"].text("TCP"))
                                                 ? port.with({"hostPort"}, {})
                                                 : port;
                                  }));
        };
        obstacle
            .propose({"port", harm::weakerRule, Text::tr("Give up the host port %1", taken.front()),
                      [=](const Document& spec) { return withEachContainer(spec, release); }})
            .causing(Text::tr("Clients must then reach it through a Service, not at its node's address."));
    }

    void addExcerpts(ExcerptBuilder& out) const override {
        const auto isTaken = [&](const Document& port) {
            const Symbol id(std::to_string(port["hostPort"].integer()) + '/' +
                            std::string(port["protocol"].text("TCP")));
            return std::ranges::any_of(out.cluster.placedPods().holdersOf({id}),
                                       [&](const Placement& holder) { return holder.node == out.index; });
        };
        const Document fields = out.containersWith({"ports"});
        Marks marks;
        for (const auto& [role, containers] : fields.members()) {
            for (const Document& container : containers.items()) {
                std::ranges::copy(itemsWhere(container["ports"], isTaken), std::back_inserter(marks));
            }
        }
        out.demand(out.pod, fields, marks);
    }
};

} // namespace

ExplainerPtr nodePorts(const PluginInfo& plugin) {
    return std::make_unique<NodePortsExplainer>(plugin);
}

} // namespace schedscope::explainers
