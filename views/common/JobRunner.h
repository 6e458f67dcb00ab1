#pragma once

#include "common/Mailbox.h"
#include "kube/TaskPool.h"
#include "snapshot/Dump.h"

#include <atomic>

namespace schedscope::views {

/// Runs work off the window's thread. A new job cancels the one before, whose result is then dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the window's thread.
    using Completion = std::function<void()>;
    /// Its Progress throws Cancelled once the job is no longer wanted.
    using Work = std::function<Completion(const Progress&)>;

    using QObject::QObject;
    ~JobRunner() override;

    void start(const QString& title, Work work);
    void cancel();
    bool isBusy() const { return current_ != nullptr; }

Q_SIGNALS:
    void started(const QString& title);
    void progressed(int percent);
    void ended();
    void failed(const QString& message);

private:
    struct Job {
        std::atomic<bool> isCancelled = false;
        std::atomic<int> percent = 0;
        /// A progress bar paints at once, so a heap of reports would stall the window.
        std::atomic<bool> isReportUnderWay = false;
    };
    using JobPtr = std::shared_ptr<Job>;

    void run(const JobPtr& job, const Work& work);
    void postIfCurrent(const JobPtr& job, Completion action);

    JobPtr current_;
    Mailbox mailbox_;
    /// A cancelled job may still wait for a slow extender, and must not hold up the next.
    TaskPool pool_{4};
};

} // namespace schedscope::views
