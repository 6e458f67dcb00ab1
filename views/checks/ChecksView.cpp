#include "checks/ChecksView.h"

#include "common/Disposal.h"
#include "common/QtText.h"
#include "model/Names.h"
#include "presentation/Blindspots.h"
#include "presentation/CheckReport.h"
#include "presentation/Remarks.h"
#include "whatif/ShellWords.h"
#include "why/FixCards.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostNodesUnasked = 250;
constexpr std::size_t mostRows = 6;
constexpr std::size_t mostFoldedRows = 60;

/// Without zones, each node is lost alone.
Symbol outageLabelOf(const Scene& scene) {
    return scene.groupingKeys.zone.empty() ? names::hostname : scene.groupingKeys.zone;
}

Text firstCauseOf(const Impact& impact) {
    if (impact.stranded.empty()) {
        return remarksOn(impact).front().text;
    }
    const WorkloadChange& worst = impact.stranded.front();
    return Text::join({worst.owner.name, asLabel(describeCause(worst))}, ": ");
}

void addFailures(TextPanel& panel, Session& session, std::span<const Check* const> failures, bool areDrains) {
    const auto fill = [&](int row, int column) {
        const Check& check = *failures[row];
        const std::string edit = joinShellWords(areDrains ? std::vector<std::string>{"drain", check.subject}
                                                          : std::vector<std::string>{"fail", "-l", check.subject});
        if (column == 0) {
            panel.link(
                check.subject.substr(check.subject.find('=') + 1), [&session, edit] { tryEdits(session, {edit}); },
                Type::Strong);
        } else {
            panel.add(column == 1 ? describeHarm(check.impact) : firstCauseOf(check.impact));
        }
    };
    panel.table({Text::tr("Click to play it"), Text::tr("Harm"), Text::tr("The worst")},
                static_cast<int>(failures.size()), {20, 30, 50}, fill);
}

} // namespace

ChecksView::ChecksView(Session& session) : Page(session), panel_(newPanel(tr("Checks"))) {
    setContent(panel_);
    follow(session.scenes);
    connect(&checking_, &JobRunner::progressed, this, [this](int percent) {
        constexpr int step = 10;
        if (std::exchange(percent_, percent) / step != percent / step) {
            invalidate();
        }
    });
    connect(&checking_, &JobRunner::failed, this, [this, &session](const QString& message) {
        runsAll_ = false;
        Q_EMIT session.notifier.failed(message);
    });
    connect(&checking_, &JobRunner::ended, this, [this] {
        running_.reset();
        invalidate();
    });
    connect(&session.scenes.loading(), &JobRunner::started, &checking_, &JobRunner::cancel);
    connect(&session.scenes.loading(), &JobRunner::ended, this, &ChecksView::invalidate);
}

void ChecksView::present() {
    const ScenePtr& scene = session().scenes.current();
    const Cluster& cluster = *scene->workspace.cluster;
    if (const Text missing = describeMissingEssentials(cluster); !missing.empty()) {
        showNotice(toQt(missing));
        return;
    }
    showContent();
    // A live cluster never stands still, so its answers stay until they are asked for again.
    if (!scene_ || (scene_ != scene && (!scene->isRefresh || scene_->settings.edits != scene->settings.edits ||
                                        scene_->live != scene->live || scene_->moment != scene->moment))) {
        checking_.cancel();
        scene_ = scene;
        answers_ = {};
        runsAll_ = cluster.nodes().size() <= mostNodesUnasked;
    }
    const auto* open = std::ranges::find_if(answers_, std::logical_not());
    if (runsAll_ && !running_ && open != answers_.end() && !session().scenes.isBusy()) {
        run(static_cast<Question>(open - answers_.begin()));
    }
    panel_->write(scene->title.toStdString(), [this] {
        addSection(Outages, Text::tr("Can it lose a zone?"));
        addSection(Drains, Text::tr("Can each node be drained?"));
        addSection(Size, Text::tr("How many nodes does it need?"));
    });
}

void ChecksView::run(Question question) {
    checking_.start({}, [this, question, scene = session().scenes.current()](const Progress& progress) {
        return [this, question, answer = answerTo(question, scene, progress)] { answers_[question] = answer; };
    });
    answers_[question] = nullptr;
    running_ = question;
    percent_ = 0;
    invalidate();
}

ChecksView::Answer ChecksView::answerTo(Question question, const ScenePtr& scene, const Progress& progress) {
    const Scheduler& scheduler = *scene->workspace.scheduler;
    const ClusterPtr& cluster = scene->workspace.cluster;
    if (question == Size) {
        const auto growth = shareLarge(Growth::of(scheduler, cluster, {}, progress));
        return [this, growth, shrinkage = Shrinkage::of(scheduler, cluster, *growth, {}, progress)] {
            addSizing(*growth, shrinkage);
        };
    }
    const Rehearsal rehearsal(scheduler, cluster);
    std::vector<Symbol> nodes;
    std::ranges::transform(cluster->all<Node>(), std::back_inserter(nodes), &Node::name);
    CheckReport report = question == Drains
                             ? CheckReport{"drain", checkDrains(rehearsal, nodes, BarePods::Kept, progress)}
                             : CheckReport{"outage", checkOutages(rehearsal, outageLabelOf(*scene), progress)};
    report.gatherDoubts(*cluster);
    return [this, shared = shareLarge(std::move(report))] { addReport(*shared); };
}

void ChecksView::addSection(Question question, const Text& title) {
    const bool lacksZones = question == Outages && scene_->groupingKeys.zone.empty();
    panel_->line(0, question == Outages ? 0 : 6).add(lacksZones ? Text::tr("Can it lose a node?") : title, Type::Title);
    if (running_ == question) {
        panel_->line(0, 2).faint(Text::tr("Checking: %1%", percent_)).button(Text::tr("Cancel"), [this] {
            runsAll_ = false;
            checking_.cancel();
        });
    } else if (answers_[question]) {
        answers_[question]();
    }
    if (running_ != question && (answers_[question] ? scene_->live != nullptr : !runsAll_)) {
        panel_->line(0, 3).button(answers_[question] ? Text::tr("Check again") : Text::tr("Check"),
                                  [this, question] { run(question); });
    }
}

void ChecksView::addReport(const CheckReport& report) {
    panel_->line(0, 2).mark(report.passes() ? Standing::Best : Standing::Unresolvable).add(report.verdict());
    for (const Doubt& doubt : report.doubts) {
        panel_->line().add(Text::tr("%1.", doubt.cause), Type::Small, Tone::Faint);
    }
    std::vector<const Check*> failures;
    for (const Check& check : report.checks) {
        if (!check.passes) {
            failures.push_back(&check);
        }
    }
    const bool areDrains = report.event == "drain";
    if (!failures.empty()) {
        addFailures(*panel_, session(), std::span(failures).first(std::min(mostRows, failures.size())), areDrains);
    }
    if (failures.size() > mostRows &&
        panel_->fold(std::string(report.event), Text::tr("Other failures (%1)", failures.size() - mostRows))) {
        addFailures(*panel_, session(),
                    std::span(failures).subspan(mostRows, std::min(mostFoldedRows, failures.size() - mostRows)),
                    areDrains);
    }
}

void ChecksView::addSizing(const Growth& growth, const Shrinkage& shrinkage) {
    const auto addCard = [this](const Text& title, const Text& detail, const std::vector<std::string>& edits) {
        panel_->card(1, {85, 15}, [&](int, int column) {
            if (column == 0) {
                panel_->add(title, Type::Strong).faint(detail.empty() ? "" : "\u2028").faint(detail, Type::Small);
            } else if (!edits.empty()) {
                panel_->unbroken(Qt::AlignRight).button(Text::tr("Try"), [this, edits] { tryEdits(session(), edits); });
            }
        });
    };
    const auto describe = [](const Growth::Addition& each) {
        return Text::join(
            {each.nodes, each.pool.empty() ? Text::tr("like %1", each.model) : Text(each.pool), each.zone}, " · ");
    };
    const auto unhelped =
        textsOf(growth.unhelped, [](const Growth::Unhelped& each) { return each.workload.owner.name; });
    addCard(verdictOf(growth),
            Text::join(
                {Text::join(textsOf(growth.additions, describe), ", "),
                 unhelped.empty() ? Text() : Text::tr("More nodes would not help %1.", Text::list(unhelped, mostRows))},
                "\u2028"),
            growth.edits);
    addCard(verdictOf(shrinkage), Text::list(textsOf(shrinkage.removable), mostRows),
            shrinkage.removable.empty() ? std::vector<std::string>() : std::vector{shrinkage.edit()});
    if (!shrinkage.pinned.empty() && panel_->fold("pins", Text::tr("What keeps the other nodes"))) {
        for (const auto& [node, holder, reason] :
             std::span(shrinkage.pinned).first(std::min(mostFoldedRows, shrinkage.pinned.size()))) {
            panel_->line(1).add(node).faint(": ").faint(Text::join({holder, reason}, ": "));
        }
    }
}

} // namespace schedscope::views
