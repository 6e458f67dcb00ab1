#include "pipeline/PipelineView.h"

#include "common/Disposal.h"
#include "common/Marks.h"
#include "common/QtText.h"

#include <QAction>
#include <QToolButton>

#include <set>

namespace schedscope::views {

namespace {

enum Scope : std::uint8_t { OneCycle, WholeQueue };

/// The positions of a cycle's frames at one extension point.
std::vector<std::size_t> framesAt(const Replay::Cycle& cycle, std::size_t point) {
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < cycle.frames.size(); ++frame) {
        if (cycle.frames[frame].step.point == static_cast<Point>(point)) {
            frames.push_back(frame);
        }
    }
    return frames;
}

Row pointRow(const Replay::Cycle& cycle, std::size_t point, std::size_t reached) {
    const std::vector<std::size_t> frames = framesAt(cycle, point);
    if (frames.empty() || frames.front() > reached) {
        const bool isPast =
            static_cast<Point>(point) < cycle.frames[reached].step.point || reached + 1 == cycle.frames.size();
        return {.cells = {pointNames[point], {}, isPast ? Text::tr("nothing runs here") : Text()},
                .style = Row::Style::Faint};
    }
    std::vector<Text> ran;
    std::vector<Text> refused;
    for (const std::size_t frame : frames) {
        if (const Step& step = cycle.frames[frame].step; frame <= reached && step.status.code != Code::Skip) {
            (step.status.isFailure() ? refused : ran).emplace_back(step.plugin);
        }
    }
    return {.cells = {pointNames[point],
                      {},
                      refused.empty() ? Text::join(ran, ", ") : Text::tr("refused by %1", Text::join(refused, ", "))},
            .mark = refused.empty() ? Standing::Fits : Standing::Unschedulable};
}

Rows rowsOf(const std::shared_ptr<const Replay>& replay, Replay::Position position) {
    const Replay::Cycle& cycle = replay->cycles[position.cycle];
    const auto plugins = [&cycle, position](std::size_t point) {
        const std::vector<std::size_t> frames = framesAt(cycle, point);
        return Rows{frames.size(), [&cycle, position, frames](std::size_t index) {
                        const auto& [step, note] = cycle.frames[frames[index]];
                        return frames[index] > position.frame
                                   ? Row{.cells = {step.plugin}, .style = Row::Style::Faint}
                                   : Row{{step.plugin, nameOf(step.status.code), note}, markOf(step.status.code)};
                    }};
    };
    return {pointNames.size(),
            [replay, &cycle, position](std::size_t point) { return pointRow(cycle, point, position.frame); }, plugins};
}

} // namespace

PipelineView::PipelineView(Session& session)
    : Page(session),
      scope_(newCombo("scope", tr("What to step through"), {tr("This pod's cycle"), tr("The whole queue (simulate)")})),
      breakPod_(new QLineEdit), breakPlugin_(newCombo("breakPlugin", tr("Break at this plugin"))),
      breakOnFailure_(new QCheckBox(tr("a failure"))), place_(newPlainLabel()),
      points_(new RowView(tr("Extension points"), {tr("Point and plugin"), tr("Status"), tr("What it did")}, 2)) {
    breakPod_->setPlaceholderText(tr("a pod"));
    breakPod_->setAccessibleName(tr("Break at this pod"));
    breakOnFailure_->setObjectName("breakOnFailure");
    breakOnFailure_->setAccessibleName(tr("Break at a failure"));
    place_->setObjectName("place");
    auto* layout = new QVBoxLayout;
    layout->addLayout(newRow(
        {scope_, newStepButton("runBack", "|◀", tr("Back to a breakpoint"), QKeySequence("Shift+F5"), false, true),
         newStepButton("stepBack", "◀", tr("Step back"), QKeySequence("Shift+F10"), false, false),
         newStepButton("step", "▶", tr("Step"), QKeySequence("F10"), true, false),
         newStepButton("continue", "▶|", tr("On to a breakpoint"), QKeySequence("F5"), true, true)}));
    layout->addLayout(newRow({new QLabel(tr("Break at")), breakPod_, breakPlugin_, breakOnFailure_}));
    layout->addWidget(place_);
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
        session.selection.selectPlugin(index.parent().isValid() ? row.cells.front().str() : "");
    });
}

bool PipelineView::playsQueue() const {
    return scope_->currentIndex() == WholeQueue;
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
    place_->setText(tr("Judging…"));
    const SymbolPair& name = session().selection.pod();
    jobs().start({}, [this, scene = scene_, name, isWholeQueue = playsQueue()](const Progress& progress) {
        const Workspace& workspace = scene->workspace;
        Replay replay;
        if (isWholeQueue) {
            replay = Replay::ofQueue(*workspace.scheduler, workspace.cluster, [&] { progress(0); });
        } else if (const Pod* pod = workspace.cluster->find<Pod>(name.first, name.second)) {
            replay = Replay::ofCycle(*workspace.scheduler, workspace.cluster, *pod);
        }
        return [this, shared = shareLarge(std::move(replay))] { start(shared); };
    });
}

void PipelineView::start(std::shared_ptr<const Replay> replay) {
    if (replay->cycles.empty()) {
        place_->setText(tr("No pod is waiting for a node."));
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
    place_->setText(toQt(
        Text::join({playsQueue() ? Text::tr("Cycle %1 of %2.", position.cycle + 1, replay_->cycles.size()) : Text(),
                    Text::tr("%1, step %2 of %3.", Text::join({cycle.pod.first, cycle.pod.second}, "/"),
                             position.frame + 1, cycle.frames.size()),
                    isDone ? Text::join({nameOf(cycle.outcome), cycle.headline}, ": ") : Text()},
                   " ")));
    const auto point = static_cast<std::size_t>(cycle.frames[position.frame].step.point);
    const std::vector<std::size_t> frames = framesAt(cycle, point);
    points_->setRows(rowsOf(replay_, position));
    points_->setExpanded(points_->indexOfPath({static_cast<std::size_t>(Point::Filter)}),
                         isDone && cycle.outcome != Outcome::Schedulable);
    points_->expand(points_->indexOfPath({point}));
    points_->setCurrentQuietly(points_->indexOfPath(
        {point, static_cast<std::size_t>(std::ranges::find(frames, position.frame) - frames.begin())}));
    if (changesCycle) {
        shareCycle();
    }
}

void PipelineView::shareCycle() {
    if (!playsQueue()) {
        return;
    }
    jobs().start(
        {}, [this, scene = scene_, cycle = position_.cycle](const Progress& progress) -> JobRunner::Completion {
            const TracePtr trace = Replay::traceInQueue(*scene->workspace.scheduler, scene->workspace.cluster, cycle,
                                                        [&] { progress(0); });
            return [this, story = trace ? shareLarge(Story(trace)) : nullptr] { session().cycle.showSimulated(story); };
        });
}

} // namespace schedscope::views
