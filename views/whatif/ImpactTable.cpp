#include "whatif/ImpactTable.h"

#include "common/QtText.h"
#include "presentation/Remarks.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostRows = 10;
constexpr std::size_t mostFoldedRows = 100;

void addTable(TextPanel& panel, const Survey& survey, std::span<const WorkloadChange> changes) {
    const auto fill = [&](int row, int column) {
        const WorkloadChange& change = changes[row];
        if (column == 0) {
            const Text label = survey.labelOf(change.owner);
            survey.has(change.owner) ? panel.link(label, Target{change.owner}, Type::Strong)
                                     : panel.add(label, Type::Strong);
        } else if (column == 1) {
            panel.unbroken().add(change.before).faint(" → ").add(change.after, Type::Strong);
        } else if (column == 2) {
            const auto whole = static_cast<double>(std::max(change.before, change.after + change.strandedPods()));
            panel.bar(static_cast<double>(change.after) / std::max(whole, 1.0), Tone::Accent,
                      tintOf(fillOf(Tone::Bad), 0.4F));
        } else {
            panel.add(asLabel(describeCause(change)));
            if (!change.firstFix.empty()) {
                panel.line(0, 0).faint(Text::tr("First fix: %1", change.firstFix), Type::Small);
            }
        }
    };
    panel.table({Text::tr("Workload"), Text::tr("On nodes"), {}, Text::tr("Cause")}, static_cast<int>(changes.size()),
                {27, 12, 13, 48}, fill);
}

} // namespace

void addImpact(TextPanel& panel, const Survey& survey, const Impact& impact) {
    const std::span stranded = impact.stranded;
    if (!stranded.empty()) {
        addTable(panel, survey, stranded.first(std::min(mostRows, stranded.size())));
    }
    if (stranded.size() > mostRows &&
        panel.fold("stranded", Text::tr("Other stranded workloads (%1)", stranded.size() - mostRows))) {
        addTable(panel, survey, stranded.subspan(mostRows, std::min(mostFoldedRows, stranded.size() - mostRows)));
    }
    for (const auto& [weight, text] : remarksOn(impact)) {
        constexpr Standing marks[] = {Standing::Unresolvable, Standing::Unschedulable, Standing::Best};
        panel.line(0, 3).mark(marks[static_cast<std::size_t>(weight)]).add(text);
    }
}

} // namespace schedscope::views
