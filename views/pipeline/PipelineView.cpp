#include "pipeline/PipelineView.h"

#include "common/Disposal.h"
#include "common/QtText.h"
#include "look/Marks.h"
#include "pipeline/PointRows.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include <set>

namespace schedscope::views {

namespace {

/// Its place in the list of scopes.
constexpr int wholeQueue = 1;

} // namespace

PipelineView::PipelineView(Session& session)
    : Page(session),
      scope_(newCombo("scope", tr("What to step through"), {tr("This pod's cycle"), tr("The whole queue (simulate)")})),
      breakPod_(new QLineEdit), breakPlugin_(newCombo("breakPlugin", tr("Break at this plugin"))),
      breakOnFailure_(new QCheckBox(tr("a failure"))), place_(newPanel(tr("Stages"))),
      points_(
          new RowView(session, tr("Extension points"), {tr("Point and plugin"), tr("Status"), tr("What it did")}, 2)) {
    breakPod_->setPlaceholderText(tr("a pod"));
    breakPod_->setAccessibleName(tr("Break at this pod"));
    breakOnFailure_->setObjectName("breakOnFailure");
    breakOnFailure_->setAccessibleName(tr("Break at a failure"));
    place_->setObjectName("place");
    place_->fitToText();
    auto* layout = new QVBoxLayout;
    layout->addWidget(place_);
    layout->addLayout(newRow(
        {scope_, newStepButton("runBack", "|◀", tr("Back to a breakpoint"), QKeySequence("Shift+F5"), false, true),
         newStepButton("stepBack", "◀", tr("Step back"), QKeySequence("Shift+F10"), false, false),
         newStepButton("step", "▶", tr("Step"), QKeySequence("F10"), true, false),
         newStepButton("continue", "▶|", tr("On to a breakpoint"), QKeySequence("F5"), true, true)}));
    layout->addLayout(newRow({new QLabel(tr("Break at")), breakPod_, breakPlugin_, breakOnFailure_}));
    layout->addWidget(points_, 1);
    setContent(layout);

    follow(session.scenes);
    connect(&session.cycle, &SelectedCycle::changed, this, [this] {
        if (!playsQueue()) {
            invalidate();
        }
    });
    connect(scope_, &QComboBox::activated, this, [this] {
        scene_ = nullptr;
        this->session().cycle.showSimulated(nullptr);
        invalidate();
    });
    connect(points_, &RowView::chosen, this, [&session](const Row& row, const QModelIndex& index) {
        session.selection.selectPlugin(index.parent().isValid() && row.mark ? row.cells.front().str() : "");
    });
}

bool PipelineView::playsQueue() const {
    return scope_->currentIndex() == wholeQueue;
}

QWidget* PipelineView::newStepButton(const char* name, const QString& symbol, const QString& title,
                                     const QKeySequence& key, bool forward, bool toBreakpoint) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    QAction* action = button->addAction(symbol, key);
    button->setDefaultAction(action);
    button->setAccessibleName(title);
    action->setToolTip(QString("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    button->setMinimumWidth(3 * fontMetrics().height());
    connect(action, &QAction::triggered, this, [this, forward, toBreakpoint] {
        const Replay::Breakpoints breakpoints{breakPod_->text().trimmed().toStdString(),
                                              breakPlugin_->currentData().toString().toStdString(),
                                              breakOnFailure_->isChecked()};
        if (replay_) {
            goTo(toBreakpoint ? replay_->run(position_, forward, breakpoints) : replay_->step(position_, forward));
        }
    });
    return button;
}

void PipelineView::present() {
    // A live cluster that moves on must not take the place away from someone who is stepping.
    const bool isSameRun = scene_ && replay_ && session().scenes.current()->isRefresh &&
                           (playsQueue() || replay_->cycles.front().pod == session().selection.pod());
    if (isSameRun) {
        return;
    }
    scene_ = session().scenes.current();
    replay_ = nullptr;
    showContent();
    showNote(Text::tr("Judging…"));
    const SymbolPair& name = session().selection.pod();
    jobs().start({}, [this, scene = scene_, name, story = session().cycle.story(),
                      isWholeQueue = playsQueue()](const Progress& progress) {
        const Workspace& workspace = scene->workspace;
        Replay replay;
        if (isWholeQueue) {
            replay = Replay::ofQueue(*workspace.scheduler, workspace.cluster, [&] { progress(0); });
        } else if (const Pod* pod = workspace.cluster->find<Pod>(name.first, name.second)) {
            // A workload's pod is judged after those ahead of it.
            const bool isJudged = story && story->decision->pod.id() == name && !story->decision->boundPod;
            replay = isJudged ? Replay::ofCycle(*workspace.scheduler, story->decision->cluster, story->decision->pod)
                              : Replay::ofCycle(*workspace.scheduler, workspace.cluster, *pod);
        }
        return [this, shared = shareLarge(std::move(replay))] { start(shared); };
    });
}

void PipelineView::start(std::shared_ptr<const Replay> replay) {
    if (replay->cycles.empty()) {
        showNote(playsQueue() ? Text::tr("No pod is waiting for a node.") : Text::tr("Choose a workload on the left."));
        points_->setRows({});
        return;
    }
    replay_ = std::move(replay);
    std::set<std::string_view> plugins;
    for (const Profile& profile : scene_->workspace.scheduler->configuration().profiles) {
        for (const Profile::Member& member : profile.members) {
            plugins.insert(member.info.name);
        }
    }
    const QVariant chosen = breakPlugin_->currentData();
    breakPlugin_->clear();
    breakPlugin_->addItem(tr("no plugin"));
    std::ranges::for_each(plugins,
                          [this](std::string_view plugin) { breakPlugin_->addItem(toQt(plugin), toQt(plugin)); });
    breakPlugin_->setCurrentIndex(std::max(0, breakPlugin_->findData(chosen)));
    position_ = {};
    goTo({0, playsQueue() ? 0 : replay_->cycles.front().frames.size() - 1});
    shareCycle();
}

void PipelineView::goTo(Replay::Position position) {
    const bool changesCycle = std::exchange(position_, position).cycle != position.cycle;
    const Replay::Cycle& cycle = replay_->cycles[position.cycle];
    const bool isDone = position.frame + 1 == cycle.frames.size();
    showPlace();
    points_->setRows(pointRowsOf(replay_, position));
    points_->setExpanded(points_->indexOfPath({static_cast<std::size_t>(Point::Filter)}),
                         isDone && cycle.outcome != Outcome::Schedulable);
    QModelIndex current;
    for (const int row : pathOfFrame(cycle, position.frame)) {
        points_->expand(current);
        current = points_->model()->index(row, 0, current);
    }
    points_->setCurrentQuietly(current);
    if (changesCycle) {
        shareCycle();
    }
}

void PipelineView::showNote(const Text& note) {
    place_->write({}, [&] { place_->faint(note); });
}

void PipelineView::showPlace() {
    const Replay::Cycle& cycle = replay_->cycles[position_.cycle];
    const bool isDone = position_.frame + 1 == cycle.frames.size();
    place_->write({}, [&] {
        place_->faint(Text::join(
            {playsQueue() ? Text::tr("Cycle %1 of %2.", position_.cycle + 1, replay_->cycles.size()) : Text(),
             Text::tr("%1, step %2 of %3.", keyOf(cycle.pod), position_.frame + 1, cycle.frames.size())},
            " "));
        if (isDone) {
            place_->badge(nameOf(cycle.outcome), toneOf(markOf(cycle.outcome)));
        }
        if (isDone && playsQueue() && position_.cycle + 1 == replay_->cycles.size()) {
            place_->line().add(replay_->totals(), Type::Strong);
        }
        if (cycle.stages.empty()) {
            place_->line().add(cycle.headline);
            return;
        }
        place_->tiles(static_cast<int>(cycle.stages.size()), [&](int index) {
            const auto& [point, left] = cycle.stages[index];
            const bool isPast = isDone || point < cycle.frames[position_.frame].step.point;
            place_->faint(pointNames[static_cast<std::size_t>(point)], Type::Label).line();
            place_->add(isPast ? Text(left) : "…", Type::Figure,
                        !isPast     ? Tone::Faint
                        : left == 0 ? Tone::Bad
                                    : Tone::Plain);
            place_->add(" ").faint(point == Point::PostFilter ? Text::tr("by preemption") : Text::tr("left"),
                                   Type::Small);
        });
    });
}

void PipelineView::shareCycle() {
    if (!playsQueue()) {
        return;
    }
    jobs().start(
        {}, [this, scene = scene_, cycle = position_.cycle](const Progress& progress) -> JobRunner::Completion {
            const TracePtr trace = Replay::traceInQueue(*scene->workspace.scheduler, scene->workspace.cluster,
                                                        [&](std::size_t position, const Trace&) {
                                                            progress(0);
                                                            return position == cycle;
                                                        });
            return [this, story = trace ? shareLarge(Story(trace)) : nullptr] { session().cycle.showSimulated(story); };
        });
}

} // namespace schedscope::views
