#include "scheduling/SchedulingControl.h"

#include "common/Disposal.h"
#include "common/QtText.h"

#include <QTime>

namespace schedscope::views {

SchedulingControl::SchedulingControl(Session& session) : session_(session) {
    connect(&binding_, &JobRunner::failed, &session, &Session::failed);
    connect(&binding_, &JobRunner::started, this, &SchedulingControl::changed);
    connect(&binding_, &JobRunner::ended, this, &SchedulingControl::changed);
    connect(&session, &Session::sceneChanged, this, [this] {
        if (session_.scene()->live != source_) {
            stop();
        }
        Q_EMIT changed();
    });
}

SchedulingControl::~SchedulingControl() = default;

QString SchedulingControl::obstacle() const {
    const ScenePtr& scene = session_.scene();
    if (!scene || !scene->live) {
        return tr("Nothing is bound from a snapshot. Connect to a cluster first.");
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
        Q_EMIT session_.failed(cause);
    }
    return !cause.isEmpty();
}

void SchedulingControl::log(const Text& line) {
    mailbox_.post(
        [this, line] { Q_EMIT logged(log_.emplace_back(QTime::currentTime().toString() + "  " + toQt(line))); });
}

void SchedulingControl::start(const Symbol& schedulerName) {
    if (isOn() || session_.loading().isBusy() || refuses()) {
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
            session_.scene()->settings,
            SchedulingOptions{schedulerName, true, [this](const Text& line) { log(line); }, ask});
        source_ = session_.scene()->live;
        current_ = &run;
        session_.setSchedulingAs(schedulerName);
        launch(run);
    } catch (const Error& error) {
        runs_.pop_back();
        Q_EMIT session_.failed(toQt(error.text()));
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
                Q_EMIT session_.failed(toQt(failure));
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
        session_.setSchedulingAs({});
        showProposal(0, nullptr);
    }
}

void SchedulingControl::showProposal(int serial, const StoryPtr& story) {
    serial_ = serial;
    proposal_ = story;
    session_.pinStory(story);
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
    if (runs && proposal_ && !proposal_->trace->preemption) {
        decide(ProposalReply::Choice::Approve);
    }
}

void SchedulingControl::bind(const SymbolPair& pod, const Symbol& node) {
    const Pod* shown =
        isOn() && !refuses() ? session_.scene()->workspace.cluster->find<Pod>(pod.first, pod.second) : nullptr;
    if (shown != nullptr) {
        bind({pod, std::string(shown->uid()), node});
    }
}

void SchedulingControl::bind(const BindRequest& request) {
    binding_.start(
        {}, [this, request, settings = session_.scene()->settings](const Progress& progress) -> JobRunner::Completion {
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
