#include "timeline/Timeline.h"

#include "common/Controls.h"
#include "common/Disposal.h"
#include "common/QtText.h"
#include "look/Theme.h"

#include <QLabel>

namespace schedscope::views {

Timeline::Timeline(SceneLoader& scenes, SceneEditor& editor)
    : scenes_(scenes), editor_(editor), chart_(new BacklogChart), moment_(newPlainLabel()),
      now_(newButton("now", tr("Back to now"), [this] { editor_.goTo(nullptr, std::nullopt); })) {
    moment_->setObjectName("moment");
    moment_->setAlignment(Qt::AlignCenter);
    moment_->setFixedWidth(gap(38));
    auto* side = new QVBoxLayout;
    side->addWidget(moment_);
    side->addWidget(now_);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(gap(2), gap(1), gap(2), 0);
    row->addWidget(chart_, 1);
    row->addLayout(side);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(newSurface(row));

    connect(chart_, &BacklogChart::momentChosen, this, [this](Time moment) {
        wanted_ = moment;
        goToWanted();
    });
    connect(&scenes.loading(), &JobRunner::ended, this, &Timeline::goToWanted, Qt::QueuedConnection);
    connect(&scenes, &SceneLoader::changed, this, &Timeline::followScene);
    connect(&ticks_, &QTimer::timeout, this, [this] {
        if (const ScenePtr& scene = scenes_.current(); scene && scene->live && !scene->moment && !tallying_.isBusy()) {
            tally();
        }
    });
    ticks_.start(std::chrono::seconds(3));
    followScene();
}

void Timeline::followScene() {
    const ScenePtr& scene = scenes_.current();
    const auto source = !scene ? nullptr : scene->live ? std::shared_ptr<const void>(scene->live) : scene->rewinder;
    setVisible(source != nullptr);
    if (std::exchange(source_, source).lock() != source || !source) {
        tallying_.cancel();
        rewinder_ = nullptr;
        backlog_ = nullptr;
        wanted_.reset();
        chart_->display(nullptr, {});
    }
    if (!source) {
        return;
    }
    if (!rewinder_ && !tallying_.isBusy()) {
        tally();
    }
    chart_->setMoment(wanted_ ? wanted_ : scene->moment);
    moment_->setText(scene->moment ? toQt(formatTime(*scene->moment)).replace('T', ' ').replace('Z', " UTC")
                                   : tr("Now"));
    now_->setVisible(scene->live && scene->moment);
}

void Timeline::tally() {
    tallying_.start({}, [this, scene = scenes_.current(), earlier = backlog_](const Progress& progress) {
        const RewinderPtr rewinder = scene->rewinder ? scene->rewinder : shareLarge(scene->live->rewinder());
        const auto backlog = shareLarge(earlier ? *earlier : history::Backlog());
        backlog->extend(*scene->workspace.scheduler, rewinder->reel, progress);
        return [this, rewinder, backlog] {
            rewinder_ = rewinder;
            backlog_ = backlog;
            chart_->display(backlog, rewinder->recording().gaps);
        };
    });
}

void Timeline::goToWanted() {
    if (wanted_ && !scenes_.isBusy()) {
        editor_.goTo(rewinder_, std::exchange(wanted_, std::nullopt));
    }
}

} // namespace schedscope::views
