#include "common/JobRunner.h"

#include "common/QtText.h"
#include "model/Error.h"

namespace schedscope::views {

JobRunner::~JobRunner() {
    if (current_) {
        current_->isCancelled = true;
    }
}

void JobRunner::start(const QString& title, Work work) {
    cancel();
    current_ = std::make_shared<Job>();
    Q_EMIT started(title);
    pool_.post([this, job = current_, work = std::move(work)] { run(job, work); });
}

void JobRunner::cancel() {
    if (const JobPtr job = std::exchange(current_, nullptr)) {
        job->isCancelled = true;
        Q_EMIT ended();
    }
}

void JobRunner::run(const JobPtr& job, const Work& work) {
    const Progress progress = [&](double fraction) {
        if (job->isCancelled) {
            throw Cancelled();
        }
        if (const auto percent = static_cast<int>(100 * fraction);
            job->percent.exchange(percent) != percent && !job->isReportUnderWay.exchange(true)) {
            postIfCurrent(job, [this, job] {
                job->isReportUnderWay = false;
                Q_EMIT progressed(job->percent);
            });
        }
    };
    Completion completion;
    try {
        progress(0);
        completion = work(progress);
    } catch (const Cancelled&) {
        return;
    } catch (const Error& error) {
        completion = [this, text = error.text()] { Q_EMIT failed(toQt(text)); };
    } catch (const std::exception& error) {
        completion = [this, message = QString(error.what())] { Q_EMIT failed(message); };
    }
    postIfCurrent(job, [this, completion = std::move(completion)] {
        current_.reset();
        Q_EMIT ended();
        completion();
    });
}

void JobRunner::postIfCurrent(const JobPtr& job, Completion action) {
    mailbox_.post([this, job, action = std::move(action)] {
        if (job == current_) {
            action();
        }
    });
}

} // namespace schedscope::views
