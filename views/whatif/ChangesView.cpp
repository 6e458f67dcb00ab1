#include "whatif/ChangesView.h"

#include "common/TextPanel.h"
#include "presentation/Remarks.h"

namespace schedscope::views {
namespace {

using Style = TextPanel::Style;

constexpr std::size_t mostLines = 100;

template <class Item, class Adder>
void addSome(TextPanel& panel, const std::vector<Item>& items, const Adder& add) {
    std::for_each_n(items.begin(), std::min(items.size(), mostLines), add);
    if (items.size() > mostLines) {
        panel.line(1).add(Text::tr("and %1 more", items.size() - mostLines), Style::Faint);
    }
}

} // namespace

ChangesView::ChangesView(Session& session) : Page(session), panel_(new TextPanel(session, tr("Changes"))) {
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
    panel_->write(scene.title.toStdString(), [&] {
        addComparison(*scene.comparison);
        std::ranges::for_each(scene.workspace.edits, [this](const EditRecord& record) { addEdit(record); });
    });
}

void ChangesView::addComparison(const Comparison& comparison) {
    panel_->line().add(describe(comparison), Style::Title);
    addImpact(comparison.impact);
    if (!comparison.rows.empty()) {
        panel_->heading(Text::tr("Pod by pod"));
    }
    addSome(*panel_, comparison.rows, [this](const Comparison::Row& row) {
        const Text name = Text::join({row.pod.first, row.pod.second}, "/");
        const bool isGone = row.after.state == "Absent";
        panel_->line(0, 6).mark(row.after.fits() ? Standing::Fits
                                : isGone         ? Standing::NotJudged
                                                 : Standing::Unresolvable);
        isGone ? panel_->add(name) : panel_->link(name, [this, pod = row.pod] { session().selection.selectPod(pod); });
        panel_->add(Text::tr(": %1 → %2", describe(row.before), describe(row.after)));
        if (!row.cause.empty()) {
            panel_->line(1, 0).add(row.cause, Style::Faint);
        }
    });
}

void ChangesView::addImpact(const Impact& impact) {
    addSome(*panel_, impact.stranded, [this](const WorkloadChange& change) {
        panel_->line(0, 6).mark(Standing::Unresolvable).add(change.owner.shortReference(), Style::Strong);
        panel_->add(Text::tr(": %1 → %2", change.before, podsText(change.after)));
        panel_->line(1, 0).add(describeCause(change));
        if (!change.firstFix.empty()) {
            panel_->line(1, 0).add(Text::tr("First fix: %1", change.firstFix), Style::Faint);
        }
    });
    for (const auto& [weight, text] : remarksOn(impact)) {
        constexpr Standing marks[] = {Standing::Unresolvable, Standing::NotJudged, Standing::Fits};
        panel_->line(0, 6).mark(marks[static_cast<std::size_t>(weight)]).add(text);
    }
}

void ChangesView::addEdit(const EditRecord& record) {
    panel_->line(0, 16).add(record.edit, Style::Code);
    addSome(*panel_, record.changes,
            [this](const Change& change) { panel_->line(1).add(describe(change), Style::Faint); });
    addSome(*panel_, record.consequences, [this](const Text& consequence) { panel_->line(1).add(consequence); });
}

} // namespace schedscope::views
