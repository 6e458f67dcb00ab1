#include "whatif/ChangesView.h"

#include "whatif/ImpactTable.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostLines = 100;

template <class Item, class Adder>
void addSome(TextPanel& panel, const std::vector<Item>& items, const Adder& add, std::size_t most = mostLines) {
    std::for_each_n(items.begin(), std::min(items.size(), most), add);
    if (items.size() > most) {
        panel.line(1).faint(Text::tr("and %1 more", items.size() - most));
    }
}

Standing markOfResult(const Comparison::Result& result) {
    return result.fits()         ? Standing::Best
           : result.lacksNode()  ? Standing::Unresolvable
           : result.node.empty() ? Standing::NotJudged
                                 : Standing::FitsByPreemption;
}

} // namespace

ChangesView::ChangesView(Session& session) : Page(session), panel_(newPanel(tr("Changes"))) {
    setContent(panel_);
    follow(session.scenes);
}

void ChangesView::present() {
    const Scene& scene = *session().scenes.current();
    if (!scene.comparison) {
        showNotice(tr("Type an edit in the what-if bar, try a fix, or choose another release or configuration in the "
                      "Cluster menu. What it changes shows here."));
        return;
    }
    showContent();
    const Comparison& comparison = *scene.comparison;
    const std::vector<EditRecord>& edits = scene.workspace.edits;
    panel_->write(scene.title.toStdString(), [&] {
        constexpr std::size_t mostEdits = 3;
        addSome(
            *panel_, edits, [this](const EditRecord& record) { panel_->line().faint(record.edit, Type::Code); },
            mostEdits);
        panel_->line(0, 2).add(describe(comparison), Type::Title);
        panel_->line().faint(Text::tr("With the whole queue played in order, until nothing moves."));
        addTotals(comparison);
        addImpact(*panel_, *scene.survey, comparison.impact);
        if (!comparison.rows.empty() && panel_->fold("pods", Text::tr("Pod by pod (%1)", comparison.rows.size()))) {
            addSome(*panel_, comparison.rows, [this](const Comparison::Row& row) { addPod(row); });
        }
        if (!edits.empty() && panel_->fold("edits", Text::tr("What each edit did"), comparison.rows.empty())) {
            std::ranges::for_each(edits, [this](const EditRecord& record) { addEdit(record); });
        }
    });
}

void ChangesView::addTotals(const Comparison& comparison) {
    const std::vector<WorkloadChange>& stranded = comparison.impact.stranded;
    std::size_t preempted = 0;
    std::ranges::for_each(stranded, [&](const WorkloadChange& each) { preempted += each.preempted.size(); });
    const std::size_t emptied =
        std::ranges::count_if(stranded, [](const WorkloadChange& each) { return each.before > 0 && each.after == 0; });
    const std::array<std::tuple<Text, std::size_t, Tone>, 4> totals = {
        {{Text::tr("Pods without a node"), comparison.pendingAfter,
          comparison.pendingAfter > comparison.pendingBefore   ? Tone::Bad
          : comparison.pendingAfter < comparison.pendingBefore ? Tone::Good
                                                               : Tone::Plain},
         {Text::tr("Workloads left with no pod"), emptied, emptied > 0 ? Tone::Bad : Tone::Plain},
         {Text::tr("Pods that move"), comparison.moved, Tone::Plain},
         {Text::tr("Evicted by preemption"), preempted, preempted > 0 ? Tone::Caution : Tone::Plain}}};
    panel_->tiles(totals.size(), [&](int index) {
        const auto& [title, figure, tone] = totals[index];
        panel_->faint(title, Type::Small).line();
        if (index == 0) {
            panel_->faint(Text::join({comparison.pendingBefore, "→ "}, " "), Type::Figure);
        }
        panel_->add(figure, Type::Figure, tone);
    });
}

void ChangesView::addPod(const Comparison::Row& row) {
    panel_->line(1, 2).mark(markOfResult(row.after)).add(keyOf(row.pod));
    panel_->add(Text::tr(": %1 → %2", describe(row.before), describe(row.after)));
    if (!row.cause.empty()) {
        panel_->line(2, 0).faint(row.cause, Type::Small);
    }
}

void ChangesView::addEdit(const EditRecord& record) {
    panel_->line(1, 3).add(record.edit, Type::Code);
    addSome(*panel_, record.changes, [this](const Change& change) { panel_->line(2).faint(describe(change)); });
    addSome(*panel_, record.consequences, [this](const Text& consequence) { panel_->line(2).add(consequence); });
}

} // namespace schedscope::views
