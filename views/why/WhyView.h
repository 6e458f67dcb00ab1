#pragma once

#include "common/Page.h"

namespace schedscope::views {

/// The selected workload or pod in words: its cause, the way to the root, and what to do.
class WhyView : public Page {
    Q_OBJECT

public:
    explicit WhyView(Session& session);

private:
    void present() override;
    void showSelection() override;
    void addSubject();
    void addActions();
    void addCause(const Cause& cause, const Account& account);
    void addNearMiss(const Cause::NearMiss& miss);
    void addFixes();

    TextPanel* panel_;
    /// Either may be null.
    StoryPtr story_;
    WorkloadStoryPtr workload_;
};

} // namespace schedscope::views
