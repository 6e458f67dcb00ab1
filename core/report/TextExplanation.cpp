#include "diagnosis/NodeGroups.h"
#include "diagnosis/Ranking.h"
#include "diagnosis/RecordedMessage.h"
#include "diagnosis/Summary.h"
#include "model/AdmissionNote.h"
#include "report/TextReport.h"

namespace schedscope {
namespace {

using Tone = Sheet::Tone;

constexpr std::size_t mostGroups = 4;
constexpr std::size_t mostVariants = 2;
constexpr std::size_t mostCandidates = 5;
constexpr std::size_t mostVictims = 12;

void printMessages(Sheet& out, const Trace& trace) {
    if (!trace.message.empty() && trace.outcome != Outcome::Rejected) {
        out.heading(Text::tr("kube-scheduler would say"));
        out.paragraph(trace.message, 2);
    }
    std::set<std::string> shown;
    for (const RecordedMessage& word : recordedMessagesOf(trace)) {
        if (shown.insert(word.message).second) {
            out.heading(describeAgreement(word));
            out.paragraph(word.message == trace.message ? Text::tr("The same, to the letter.") : word.message, 2,
                          word.agrees ? Tone::Faint : Tone::Caution);
        }
    }
}

void printFunnel(Sheet& out, const Trace& trace) {
    if (const auto funnel = funnelOf(trace); !funnel.empty()) {
        out.heading(Text::tr("Nodes left after each filter"));
        out.paragraph(funnelText(trace, funnel, " -> "), 2, Tone::Plain, 2);
    }
}

void printGroup(Sheet& out, const Trace& trace, const NodeGroup& group) {
    out.heading(titleOf(group));
    for (const auto& [plugin, code, text] : group.reasons) {
        out.paragraph(Text::join({plugin, text}, ": "), 2, code == Code::Unschedulable ? Tone::Caution : Tone::Bad, 2);
    }
    std::size_t shown = 0;
    for (const NodeGroup::Variant& variant :
         std::span(group.variants).first(std::min(mostVariants, group.variants.size()))) {
        out.paragraph(Text::join({nodeListText(trace, variant.nodes), variant.detail}, ": "), 4, Tone::Plain, 2);
        shown += variant.nodes.size();
    }
    if (shown < group.nodeCount) {
        out.paragraph(Text::tr("and %1 more, none closer", group.nodeCount - shown), 4, Tone::Faint);
    }
}

void printGroups(Sheet& out, const Trace& trace, std::span<const NodeGroup> groups) {
    std::size_t hidden = 0;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (index < mostGroups) {
            printGroup(out, trace, groups[index]);
        } else {
            hidden += groups[index].nodeCount;
        }
    }
    if (hidden > 0) {
        out.heading(Text::tr("%1 more refuse it for other sets of reasons; -o json lists all", hidden));
    }
}

void printScores(Sheet& out, const Trace& trace) {
    constexpr std::size_t labelColumns = 42;
    constexpr std::size_t mostNodes = 4;
    std::vector<NodeIndex> best = rankByScore(trace);
    best.resize(std::min(best.size(), mostNodes));
    std::size_t used = labelColumns;
    std::ranges::for_each(best, [&](NodeIndex node) { used += trace.nameOf(node).view().size() + 2; });
    // Long names go into a list above, so that the nodes can still be compared.
    const bool isNumbered = used > out.width();

    Sheet::Row header = {{}, {Text::tr("weight"), Tone::Faint, true}};
    std::vector<Sheet::Row> legend;
    for (const NodeIndex node : best) {
        const Text number = "#" + std::to_string(legend.size() + 1);
        header.push_back(
            {isNumbered ? number : Text(trace.nameOf(node)), legend.empty() ? Tone::Good : Tone::Plain, true});
        legend.push_back({{number}, {trace.nameOf(node)}});
    }
    std::vector<Sheet::Row> rows;
    for (const ScoreRun& run : trace.scores) {
        rows.push_back({{run.name}, {run.weight, Tone::Faint, true}});
        std::ranges::for_each(best, [&](NodeIndex node) {
            rows.back().push_back({run.weighted(node), Tone::Plain, true});
        });
    }
    rows.push_back({{Text::tr("total"), Tone::Strong}, {}});
    std::ranges::for_each(best, [&](NodeIndex node) {
        rows.back().push_back({trace.totals[node], Tone::Strong, true});
    });

    out.heading(Text::tr("Weighted scores of the best %1 of %2", best.size(), nodesText(trace.feasible.size())));
    if (isNumbered) {
        out.table({}, legend, 2);
    }
    out.table(header, rows, 2);
}

void printPreemption(Sheet& out, const Trace& trace, const Preemption& plan) {
    const auto ranked = rankCandidates(plan);
    const auto victims = plan.victimsOf(ranked.front());
    out.heading(Text::tr("Victims on %1", trace.nameOf(ranked.front().node)));
    std::vector<Sheet::Row> rows;
    for (const auto& [pod, brokenBudget] : std::span(victims).first(std::min(mostVictims, victims.size()))) {
        rows.push_back(
            {{pod->key()},
             {Text::join({Text::tr("priority %1", pod->priority),
                          brokenBudget == nullptr ? Text() : Text::tr("breaks the budget %1", brokenBudget->name)},
                         ", "),
              brokenBudget == nullptr ? Tone::Plain : Tone::Bad}});
    }
    out.table({}, rows, 2);
    if (victims.size() > mostVictims) {
        out.paragraph(Text::tr("and %1 more", victims.size() - mostVictims), 2, Tone::Faint);
    }
    if (ranked.size() == 1) {
        return;
    }
    out.heading(Text::tr("Next of %1 candidates", ranked.size()));
    rows.clear();
    for (const Preemption::Candidate& candidate :
         std::span(ranked).subspan(1, std::min(mostCandidates, ranked.size()) - 1)) {
        const Text violations =
            candidate.pdbViolations == 0 ? Text() : Text::tr("%1 against a budget", candidate.pdbViolations);
        rows.push_back({{trace.nameOf(candidate.node)},
                        {Text::join({podListText(victimPods(plan, candidate)), violations}, "; ")}});
    }
    out.table({}, rows, 2);
}

void printAdmission(Sheet& out, const Pod& pod) {
    const auto notes = AdmissionNote::of(pod);
    if (!notes.empty()) {
        out.heading(Text::tr("Set by admission"));
    }
    for (const auto& [field, value, source] : notes) {
        out.paragraph(Text::tr("%1: %2, from %3", field, value, source), 2, Tone::Plain, 2);
    }
}

} // namespace

void printEvidence(Sheet& out, const Trace& trace) {
    if (trace.outcome != Outcome::Rejected) {
        printFunnel(out, trace);
        printMessages(out, trace);
        if (!trace.scores.empty()) {
            printScores(out, trace);
        }
        if (trace.preemption) {
            printPreemption(out, trace, *trace.preemption);
        }
        printGroups(out, trace, groupRefusedNodes(trace));
    }
    printAdmission(out, trace.pod);
}

void printNodeQuestion(Sheet& out, const NodeQuestion& question) {
    out.heading(Text::tr("About %1", question.node));
    out.paragraph(question.answer, 2);
    std::vector<Sheet::Row> rows;
    rows.reserve(question.rows.size());
    for (const auto& [plugin, here, onWinner] : question.rows) {
        rows.push_back(
            {{plugin}, {here, here < onWinner ? Tone::Bad : Tone::Plain, true}, {onWinner, Tone::Plain, true}});
    }
    if (!rows.empty() && question.node != question.winner) {
        out.table({{}, {question.node, Tone::Strong, true}, {question.winner, Tone::Good, true}}, rows, 2);
    }
}

} // namespace schedscope
