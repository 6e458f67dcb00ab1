#include "why/WhyView.h"

#include "common/QtText.h"
#include "diagnosis/NodeQuestion.h"
#include "look/Marks.h"
#include "model/Strings.h"
#include "presentation/Differences.h"
#include "why/Evidence.h"
#include "why/FixCards.h"

namespace schedscope::views {

namespace {

Text describeState(const WorkloadStory& story) {
    const Text ready = Text::tr("%1 of %2 ready", story.workload.ready, story.workload.desired);
    return story.age ? Text::tr("%1, for %2", ready, formatAge(*story.age)) : ready;
}

} // namespace

WhyView::WhyView(Session& session) : Page(session), panel_(newPanel(tr("Why"))) {
    setContent(panel_);
    follow(session.cycle);
    follow(session.fixes);
}

void WhyView::present() {
    workload_ = session().cycle.workloadStory();
    story_ = workload_ ? session().cycle.story() : storyOrNotice();
    if (workload_) {
        showContent();
    }
}

void WhyView::showSelection() {
    panel_->write(workload_ ? workload_->workload.reference() : story_->decision->pod.key(), [this] {
        panel_->columns({0, 0}, [this](int column) { column == 0 ? addSubject() : addActions(); });
        workload_ ? addCause(workload_->cause, workload_->account()) : addCause(story_->cause, story_->account);
        if (story_) {
            const Decision& decision = *story_->decision;
            if (const auto node = decision.cluster->nodes().find(session().selection.node());
                node && !decision.feasible.empty()) {
                panel_->line(0, 2).add(NodeQuestion(decision, decision.nameOf(*node)).answer);
            }
            if (!story_->funnel.empty()) {
                addFunnel(*panel_, session(), *story_);
            }
        }
        addFixes();
        if (story_) {
            addEvidence(*panel_, *story_);
        }
    });
}

void WhyView::addSubject() {
    const auto addName = [this](const Text& title, std::optional<Kind> kind, const SymbolPair& name) {
        const auto edit = [this, kind, name] {
            Q_EMIT session().notifier.objectWanted(kind.value_or(Kind::Pod), name);
        };
        kind ? panel_->link(title, edit) : panel_->faint(title);
    };
    if (workload_) {
        const Owner& owner = workload_->workload.owner;
        addName(owner.shortReference(), owner.kind, {owner.ns, owner.name});
        panel_->badge(describeState(*workload_), toneOf(markOf(*workload_)));
    } else {
        const Decision& decision = *story_->decision;
        addName(decision.pod.key(), Kind::Pod, decision.pod.id());
        panel_->badge(nameOf(decision.outcome), toneOf(markOf(decision.outcome)));
    }
}

void WhyView::addActions() {
    panel_->unbroken(Qt::AlignRight)
        .button(Text::tr("Copy as Markdown"), [this] { Q_EMIT session().notifier.markdownWanted(); })
        .button(Text::tr("Export…"), [this] { Q_EMIT session().notifier.webPageWanted(); });
}

void WhyView::addCause(const Cause& cause, const Account& account) {
    panel_->line().add(asLabel(account.headline()), Type::Title);
    const Overview& overview = session().scenes.current()->overview;
    const OverviewRow* row = workload_ ? nullptr : overview.rowOf(story_->decision->pod.id());
    const Text notes = Text::join(
        {account.notes(), row == nullptr ? Text() : describeOthers(overview.groups.rows()[row->group])}, " ");
    if (const auto details = account.details(); !notes.empty()) {
        panel_->line().add(notes).add(details.empty() ? "" : " ").faint(Text::join(details, " "));
    }
    if (cause.nearMiss) {
        addNearMiss(*cause.nearMiss);
        return;
    }
    // A workload's own link only repeats the badge.
    for (const auto& [object, fact] : std::span(cause.chain).subspan(workload_ ? 1 : 0)) {
        if (!hasPart(account.whole().str(), fact.str())) {
            panel_->line().faint("↳ ").add(object, Type::Small).faint(": ", Type::Small).faint(fact, Type::Small);
        }
    }
}

void WhyView::addNearMiss(const Cause::NearMiss& miss) {
    panel_->card(2, {20, 80}, [&](int row, int column) {
        if (column == 0) {
            panel_->faint(row == 0 ? Text::tr("It says") : Text::tr("Nodes have"));
            return;
        }
        const auto [start, middle, end] =
            row == 0 ? splitAtDifference(miss.written, miss.offered) : splitAtDifference(miss.offered, miss.written);
        panel_->add(start, Type::Code).marked(middle, Type::Code).add(end, Type::Code);
    });
}

void WhyView::addFixes() {
    const bool isStuck = workload_ ? workload_->isStuck : story_->decision->outcome != Outcome::Schedulable;
    const AdvicePtr& advice = session().fixes.advice();
    if (advice && (isStuck || !advice->fixes.empty() || !advice->untried.empty())) {
        addAdvice(*panel_, session(), *advice);
    } else if (isStuck) {
        panel_->heading(Text::tr("Looking for fixes…"));
    }
}

} // namespace schedscope::views
