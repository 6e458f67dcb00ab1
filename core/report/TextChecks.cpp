#include "presentation/Remarks.h"
#include "report/CheckOutput.h"
#include "report/TextReport.h"
#include "simulation/ScaleUp.h"
#include "whatif/ShellWords.h"

#include <numeric>

namespace schedscope {

namespace {

using Tone = Sheet::Tone;

/// What the checks that pass have to say, together.
Impact asidesOf(std::span<const Check> checks) {
    Impact asides;
    std::set<std::string> budgets;
    for (const Check& check : checks) {
        if (check.passes) {
            std::ranges::copy(check.impact.lost, std::back_inserter(asides.lost));
            std::ranges::copy(check.impact.needPerson, std::back_inserter(asides.needPerson));
            std::ranges::copy(check.impact.down, std::back_inserter(asides.down));
            budgets.insert(check.impact.slowingBudgets.begin(), check.impact.slowingBudgets.end());
        }
    }
    asides.slowingBudgets.assign(budgets.begin(), budgets.end());
    return asides;
}

void printFailure(Sheet& out, const Text& subject, Impact impact) {
    out.heading(Text::join({subject, describeHarm(impact)}, ": "));
    impact.unharmed = 0;
    printImpact(out, impact);
}

void printEditFlags(Sheet& out, std::span<const std::string> edits) {
    std::vector<std::string> lines;
    std::ranges::transform(edits, std::back_inserter(lines), [](const std::string& edit) {
        return joinShellWords(std::vector<std::string>{"--edit", edit});
    });
    out.code(lines, 2);
}

void printGrowth(Sheet& out, const Growth& growth) {
    std::vector<Sheet::Row> rows;
    rows.reserve(growth.additions.size());
    for (const auto& [pool, zone, model, nodes] : growth.additions) {
        rows.push_back({{pool.empty() ? Text::tr("like %1", model) : Text(pool)}, {zone}, {nodes, Tone::Plain, true}});
    }
    out.heading(verdictOf(growth));
    if (!rows.empty()) {
        out.table(headerRow({Text::tr("POOL"), Text::tr("ZONE"), Text::tr("NODES")}), rows, 2);
        out.blankLine();
        printEditFlags(out, growth.edits);
    }
    rows.clear();
    for (const auto& [workload, loss] : growth.unhelped) {
        const Text cause = workload.cause->headline.withoutFullStop();
        rows.push_back(
            {{workload.owner.shortReference()}, {loss.empty() ? cause : Text::tr("Without %1: %2", loss, cause)}});
    }
    if (!rows.empty()) {
        out.heading(Text::tr("More nodes would not help these"));
        out.table({}, rows, 2);
    }
}

void printPins(Sheet& out, std::span<const Shrinkage::Pin> pins) {
    constexpr std::size_t mostRows = 20;
    std::map<std::string, std::vector<const Shrinkage::Pin*>> byHolder;
    for (const Shrinkage::Pin& pin : pins) {
        byHolder[pin.holder.empty() ? pin.reason.str() : pin.holder].push_back(&pin);
    }
    std::vector<std::vector<const Shrinkage::Pin*>> groups;
    std::ranges::transform(byHolder, std::back_inserter(groups), [](const auto& each) { return each.second; });
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.size(); });
    std::vector<Sheet::Row> rows;
    for (const auto& group : std::span(groups).first(std::min(groups.size(), mostRows))) {
        rows.push_back({{Text::list(textsOf(group, &Shrinkage::Pin::node), 1)},
                        {Text::join({group.front()->holder, group.front()->reason.withoutFullStop()}, ": ")}});
    }
    out.heading(Text::tr("What keeps the other nodes"));
    out.table({}, rows, 2);
    if (groups.size() > mostRows) {
        out.paragraph(Text::tr("and %1 more; -o json lists all", groups.size() - mostRows), 2, Tone::Faint);
    }
}

} // namespace

void printImpact(Sheet& out, const Impact& impact) {
    std::vector<Sheet::Row> rows;
    rows.reserve(impact.stranded.size());
    for (const WorkloadChange& each : impact.stranded) {
        rows.push_back({{each.owner.shortReference()},
                        {each.before},
                        {each.after, Tone::Bad},
                        {describeCause(each).withoutFullStop()},
                        {each.firstFix, Tone::Good}});
    }
    if (!rows.empty()) {
        out.table(headerRow({Text::tr("WORKLOAD"), Text::tr("BEFORE"), Text::tr("AFTER"), Text::tr("CAUSE"),
                             Text::tr("FIRST FIX")}),
                  rows, 2);
    }
    if (std::ranges::count(impact.stranded, CauseCode::NoRoom,
                           [](const WorkloadChange& each) { return each.cause->code; }) > 2) {
        out.paragraph(Text::tr("Each fix is for one workload alone. `size` finds the nodes for all of them."), 2,
                      Tone::Faint, 2);
    }
    for (const auto& [weight, text] : remarksOn(impact)) {
        out.paragraph(text, 2, std::array{Tone::Bad, Tone::Caution, Tone::Good}[static_cast<std::size_t>(weight)], 2);
    }
}

void printChecks(Sheet& out, const CheckReport& report) {
    if (!report.incomplete.empty()) {
        return;
    }
    out.heading(report.verdict());
    for (const Check& check : report.checks) {
        if (!check.passes) {
            printFailure(out, check.subject, check.impact);
        }
    }
    if (const auto& upgrade = report.upgrade; upgrade && upgrade->hopeless && upgrade->surge < Upgrade::mostSurge) {
        printFailure(out, Text::tr("With a surge of %1, %2", Upgrade::mostSurge, upgrade->hopeless->subject),
                     upgrade->hopeless->impact);
    }
    if (const std::size_t passed = report.checks.size() - report.failureCount();
        passed > 0 && report.failureCount() > 0) {
        out.heading(passed == 1 ? Text::tr("1 other passes.") : Text::tr("%1 others pass.", passed));
    }
    printImpact(out, asidesOf(report.checks));
    const auto countAdded = [](const Check& check) {
        return std::accumulate(check.impact.addedNodes.begin(), check.impact.addedNodes.end(), std::size_t{0},
                               [](std::size_t sum, const auto& each) { return sum + each.second; });
    };
    if (const auto most = std::ranges::max_element(report.checks, {}, countAdded);
        most != report.checks.end() && countAdded(*most) > 0) {
        out.paragraph(Text::tr("The autoscaler adds the most for %1: %2.", most->subject,
                               describeAdded(most->impact.addedNodes)));
    }
    printDoubts(out, report.doubts);
    if (report.isStrict && !report.doubts.empty()) {
        out.paragraph(Text::tr("With --strict, these doubts fail the check."), 0, Tone::Bad);
    }
}

void printSizing(Sheet& out, const Growth& growth, const Shrinkage& shrinkage) {
    printGrowth(out, growth);
    if (!growth.autoscaled.empty()) {
        out.paragraph(Text::tr("The autoscaler adds %1.", describeAdded(growth.autoscaled)), 2);
    }
    out.heading(verdictOf(shrinkage));
    if (!shrinkage.removable.empty()) {
        printEditFlags(out, std::array{shrinkage.edit()});
    }
    if (!shrinkage.pinned.empty()) {
        printPins(out, shrinkage.pinned);
    }
    printDoubts(out, growth.doubts);
}

} // namespace schedscope
