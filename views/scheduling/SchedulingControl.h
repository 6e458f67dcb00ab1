#pragma once

#include "session/Notifier.h"
#include "session/SceneEditor.h"
#include "session/SceneLoader.h"
#include "session/SelectedCycle.h"
#include "workspace/scheduling/Binder.h"
#include "workspace/scheduling/SchedulerService.h"

#include <list>
#include <thread>

namespace schedscope::views {

/// The only way from the window to a write. It is off until `start`, and again once another source is opened.
class SchedulingControl : public QObject {
    Q_OBJECT
public:
    SchedulingControl(SceneLoader& scenes, SceneEditor& editor, SelectedCycle& cycle, Notifier& notifier);
    ~SchedulingControl() override;

    /// Why nothing may be bound from what is on show. Empty if it may.
    QString obstacle() const;
    bool isOn() const { return current_ != nullptr; }
    void start(const Symbol& schedulerName);
    void stop();

    /// What waits for a decision; null if nothing does.
    const StoryPtr& proposal() const { return proposal_; }
    void decide(ProposalReply::Choice choice, const Symbol& node = {});
    /// Binds without asking about each pod. Preemptions are asked about all the same.
    void setRunsFreely(bool runs);
    /// Binds any waiting pod, outside the queue. An empty node is the best.
    void bind(const SymbolPair& pod, const Symbol& node);
    bool isBinding() const { return binding_.isBusy(); }
    const QStringList& logLines() const { return log_; }

Q_SIGNALS:
    void changed();
    void logged(const QString& line);
    void needsForce(const QString& objections, const std::function<void()>& force);

private:
    struct Run {
        std::unique_ptr<SchedulerService> service;
        /// Last, so that it ends first.
        std::jthread thread;
    };

    void launch(Run& run);
    void bind(const BindRequest& request);
    void showProposal(int serial, const StoryPtr& story);
    void log(const Text& line);
    bool refuses();

    SceneLoader& scenes_;
    SceneEditor& editor_;
    SelectedCycle& cycle_;
    Notifier& notifier_;
    std::shared_ptr<const LiveSource> source_;
    StoryPtr proposal_;
    int serial_ = 0;
    QStringList log_;
    Mailbox mailbox_;
    JobRunner binding_;
    Run* current_ = nullptr;
    /// The current run, and those that are still releasing their Lease.
    std::list<Run> runs_;
};

} // namespace schedscope::views
