#include "scheduling/SchedulingControl.h"

#include "common/Disposal.h"
#include "common/QtText.h"

#include <QTime>

namespace schedscope::views {

SchedulingControl::SchedulingControl(SceneLoader& scenes, SceneEditor& editor, SelectedCycle& cycle, Notifier& notifier)
    : scenes_(scenes), editor_(editor), cycle_(cycle), notifier_(notifier) {
    connect(&binding_, &JobRunner::failed, &notifier, &Notifier::failed);
    connect(&binding_, &JobRunner::started, this, &SchedulingControl::changed);
    connect(&binding_, &JobRunner::ended, this, &SchedulingControl::changed);
    connect(&scenes, &SceneLoader::changed, this, [this] {
        if (scenes_.current()->live != source_) {
            stop();
        }
        Q_EMIT changed();
    });
}

SchedulingControl::~SchedulingControl() = default;

QString SchedulingControl::obstacle() const {
    const ScenePtr& scene = scenes_.current();
    if (!scene || !scene->live) {
        return tr("Nothing is bound from a snapshot. Connect to a cluster first.");
    }
    if (scene->moment) {
        return tr("Nothing is bound from the past. Go back to now first.");
    }
    if (scene->settings.isWhatIf()) {
        return tr("Nothing is bound from a what-if. Reset it first.");
    }
    const Text trouble = scene->live->trouble();
    return trouble.empty() ? QString() : tr("Nothing is bound from a stale view: %1").arg(toQt(trouble));
}

bool SchedulingControl::refuses() {
    const QString cause = obstacle();
    if (!cause.isEmpty()) {
        Q_EMIT notifier_.failed(cause);
    }
    return !cause.isEmpty();
}

void SchedulingControl::log(const Text& line) {
    mailbox_.post(
        [this, line] { Q_EMIT logged(log_.emplace_back(QTime::currentTime().toString() + "  " + toQt(line))); });
}

void SchedulingControl::start(const Symbol& schedulerName) {
    if (isOn() || scenes_.isBusy() || refuses()) {
        Q_EMIT changed();
        return;
    }
    Run& run = runs_.emplace_back();
    const auto ask = [this, &run](const std::optional<Proposal>& proposal) {
        const StoryPtr story = proposal ? shareLarge(Story(proposal->trace)) : nullptr;
        mailbox_.post([this, from = &run, story, serial = proposal ? proposal->serial : 0] {
            if (from == current_) {
                showProposal(serial, story);
            }
        });
    };
    try {
        run.service = std::make_unique<SchedulerService>(
            scenes_.current()->settings,
            SchedulingOptions{schedulerName, true, [this](const Text& line) { log(line); }, ask});
        source_ = scenes_.current()->live;
        current_ = &run;
        editor_.setSchedulingAs(schedulerName);
        launch(run);
    } catch (const Error& error) {
        runs_.pop_back();
        Q_EMIT notifier_.failed(toQt(error.text()));
    }
    Q_EMIT changed();
}

void SchedulingControl::launch(Run& run) {
    run.thread = std::jthread([this, &run](const std::stop_token& stop) {
        Text failure;
        try {
            run.service->run(stop);
        } catch (const Error& error) {
            failure = error.text();
        }
        mailbox_.post([this, &run, failure] {
            if (&run == current_) {
                this->stop();
                Q_EMIT notifier_.failed(toQt(failure));
            }
            runs_.remove_if([&](const Run& each) { return &each == &run; });
        });
    });
}

void SchedulingControl::stop() {
    if (Run* run = std::exchange(current_, nullptr)) {
        run->thread.request_stop();
        binding_.cancel();
        source_ = nullptr;
        editor_.setSchedulingAs({});
        showProposal(0, nullptr);
    }
}

void SchedulingControl::showProposal(int serial, const StoryPtr& story) {
    serial_ = serial;
    proposal_ = story;
    cycle_.pin(story);
    Q_EMIT changed();
}

void SchedulingControl::decide(ProposalReply::Choice choice, const Symbol& node) {
    if (proposal_ && (choice == ProposalReply::Choice::Skip || !refuses())) {
        current_->service->decide({serial_, choice, node});
        showProposal(0, nullptr);
    }
}

void SchedulingControl::setRunsFreely(bool runs) {
    if (isOn()) {
        current_->service->setPausesAtPermit(!runs);
    }
    if (runs && proposal_ && !proposal_->decision->preemption) {
        decide(ProposalReply::Choice::Approve);
    }
}

void SchedulingControl::bind(const SymbolPair& pod, const Symbol& node) {
    const Pod* shown =
        isOn() && !refuses() ? scenes_.current()->workspace.cluster->find<Pod>(pod.first, pod.second) : nullptr;
    if (shown != nullptr) {
        bind({pod, std::string(shown->uid()), node});
    }
}

void SchedulingControl::bind(const BindRequest& request) {
    binding_.start(
        {}, [this, request, settings = scenes_.current()->settings](const Progress& progress) -> JobRunner::Completion {
            try {
                bindPod(
                    settings, request, [this](const Text& line) { log(line); }, progress);
            } catch (const NeedsForce& objection) {
                BindRequest forced = request;
                forced.isForced = true;
                return [this, forced, text = objection.text()] {
                    Q_EMIT needsForce(toQt(text), [this, forced, source = source_] {
                        if (source == source_ && !refuses()) {
                            bind(forced);
                        }
                    });
                };
            }
            return [] {};
        });
}

} // namespace schedscope::views
