#include "diagnosis/Summary.h"
#include "model/Fields.h"
#include "presentation/Blindspots.h"
#include "presentation/Remarks.h"
#include "report/CheckOutput.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"
#include "simulation/ScaleUp.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

using Tone = Sheet::Tone;

Sheet::Cell outcomeCell(Outcome outcome, bool isUncertain) {
    return {std::string(nameOf(outcome)) + (isUncertain ? "?" : ""), Sheet::toneOf(outcome)};
}

void printSteps(Sheet& out, std::span<const Simulation::Step> steps) {
    std::vector<Sheet::Row> rows;
    for (const Simulation::Step& step : steps) {
        Text what = step.headline;
        if (step.outcome == Outcome::Preempts) {
            what = Text::tr("evicts %1 from %2", Text::list(textsOf(step.victims)), step.node);
        } else if (step.outcome == Outcome::Schedulable) {
            what = step.changed.empty()
                       ? Text::tr("bound to %1", step.node)
                       : Text::tr("bound to %1, with %2", step.node, Text::list(textsOf(step.changed)));
        }
        rows.push_back({{rows.size() + 1, Tone::Faint, true},
                        {step.pod},
                        outcomeCell(step.outcome, !step.doubts.empty()),
                        {what}});
    }
    out.blankLine();
    out.table({}, rows, 0);
}

void printArrivals(Sheet& out, const Forecast& forecast) {
    std::map<Symbol, std::vector<Text>> arrivals;
    for (const auto& [pod, node] : forecast.bound) {
        arrivals[node].emplace_back(pod);
    }
    std::vector<Sheet::Row> rows;
    rows.reserve(arrivals.size() + 1);
    for (const auto& [node, pods] : arrivals) {
        rows.push_back({{node}, {Text::list(pods)}});
    }
    if (!forecast.pending.empty()) {
        rows.push_back({{Text::tr("pending"), Tone::Bad}, {Text::list(textsOf(forecast.pending))}});
    }
    out.table({}, rows, 2);
}

} // namespace

void printWideQueue(Sheet& out, const Cluster& cluster, std::span<const Pod* const> pods, const ReplicaGroups& groups) {
    std::map<std::string_view, const ReplicaGroup*> groupOf;
    for (const ReplicaGroup& group : groups.rows()) {
        std::ranges::for_each(group.pods, [&](const std::string& key) { groupOf[key] = &group; });
    }
    std::vector<Sheet::Row> rows;
    for (const Pod* pod : pods) {
        const ReplicaGroup& group = *groupOf.at(pod->key());
        rows.push_back({{pod->key()},
                        outcomeCell(group.outcome, group.isUncertain),
                        {pod->created == Time() ? "-" : formatAge(cluster.now() - pod->created)},
                        {pod->priority, Tone::Plain, true},
                        {pod->schedulerName},
                        {group.headline}});
    }
    out.blankLine();
    out.table(headerRow({Text::tr("POD"), Text::tr("OUTCOME"), Text::tr("AGE"), Text::tr("PRIORITY"),
                         Text::tr("SCHEDULER"), Text::tr("NODE, OR NODES REFUSED BY")}),
              rows, 0);
}

void printEmptyQueue(Sheet& out, const Cluster& cluster, const Symbol& ns, bool isFiltered) {
    if (cluster.count(Kind::Pod) == 0 && !describeMissingEssentials(cluster).empty()) {
        return;
    }
    out.blankLine();
    const std::vector<const Pod*> waiting = cluster.waitingPods();
    const std::size_t elsewhere = waiting.size() - std::ranges::count(waiting, ns, &Pod::ns);
    if (isFiltered && !waiting.empty()) {
        out.paragraph(
            Text::tr("No such pod is waiting for a node. The cluster has %1 waiting.", podsText(waiting.size())));
    } else if (!ns.empty() && elsewhere > 0) {
        out.paragraph(Text::tr("No pod is waiting in the namespace %1. Other namespaces have %2 waiting: add -A.", ns,
                               podsText(elsewhere)));
    } else {
        out.paragraph(Text::tr("No pod is waiting for a node."));
    }
    for (const Text& cause : describeUnseenPods(cluster)) {
        out.paragraph(Text::join({"?", cause}, " "), 0, Tone::Caution, 2);
    }
}

void printForecast(Sheet& out, const Forecast& forecast, bool listsPods) {
    std::vector<Doubt> doubts;
    std::ranges::for_each(forecast.steps, [&](const Simulation::Step& step) { addDoubts(doubts, step.doubts); });
    if (forecast.impact) {
        const Text harm = describeHarm(*forecast.impact);
        out.heading(harm.empty() ? Text::tr("Nothing breaks") : harm);
        printImpact(out, *forecast.impact);
    }
    if (listsPods) {
        printSteps(out, forecast.steps);
    }
    printDoubts(out, doubts);
    const auto& [bound, evicted, pending] = forecast.totals;
    const Text end = Text::tr("In the end: %1 bound, %2 preempted, %3 still pending", bound, evicted, pending);
    out.heading(forecast.impact ? Text::tr("%1 (%2 without the change)", end, forecast.pendingBefore) : end);
    if (!forecast.addedNodes.empty()) {
        out.paragraph(Text::tr("The autoscaler adds %1.", describeAdded(forecast.addedNodes)), 2);
    }
    if (!forecast.queued.empty()) {
        constexpr std::size_t mostJobs = 10;
        std::vector<Sheet::Row> rows;
        std::for_each_n(forecast.queued.begin(), std::min(forecast.queued.size(), mostJobs), [&](const auto& each) {
            rows.push_back({{each.first}, {each.second}});
        });
        out.heading(Text::tr("Still in a job queue, without pods: %1", forecast.queued.size()));
        out.table({}, rows, 2);
    }
    if (listsPods) {
        printArrivals(out, forecast);
    }
}

void printInventory(Sheet& out, const Cluster& cluster) {
    std::vector<Sheet::Row> rows;
    std::vector<Text> missing;
    for (const KindInfo& info : cluster.kindsToReport()) {
        if (cluster.count(info.kind) > 0) {
            rows.push_back({{!info.traits.onlyName.empty() ? std::string(info.traits.onlyName)
                             : info.traits.isOptional      ? fmt::format("{}.{}", info.plural, info.group())
                                                           : std::string(info.plural)},
                            {cluster.count(info.kind), Tone::Plain, true}});
        } else if (!cluster.coverage().has(info.kind)) {
            missing.emplace_back(info.plural);
        }
    }
    rows.push_back({{Text::tr("pods without a node")}, {cluster.waitingPods().size(), Tone::Plain, true}});
    out.blankLine();
    out.table({}, rows, 0);
    if (!missing.empty()) {
        out.heading(Text::tr("Not in the dump"));
        out.paragraph(Text::join(missing, ", "), 2);
    }
    if (const auto& namespaces = cluster.coverage().podNamespaces) {
        out.heading(Text::tr("Pods were collected only from"));
        out.paragraph(Text::join(textsOf(*namespaces), ", "), 2);
    }
}

Sheet::Row headerRow(std::initializer_list<Text> titles) {
    Sheet::Row row;
    std::ranges::transform(titles, std::back_inserter(row), [](const Text& title) {
        return Sheet::Cell{title, Tone::Strong};
    });
    return row;
}

void printDoubts(Sheet& out, std::span<const Doubt> doubts) {
    if (!doubts.empty()) {
        out.blankLine();
    }
    for (const Doubt& doubt : doubts) {
        out.paragraph(Text::tr("? %1.", doubt.cause), 0, Tone::Caution, 2);
    }
}

} // namespace schedscope
