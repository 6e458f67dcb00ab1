#pragma once

#include "common/Page.h"
#include "presentation/RootCauses.h"

namespace schedscope::views {

class PoolGrid;

/// The first screen: the workloads that are short of pods with their cause and first fix, and the room in each pool.
class OverviewView : public Page {
    Q_OBJECT

public:
    explicit OverviewView(Session& session);

    bool isUpToDate() const override { return Page::isUpToDate() && !searching_.isBusy(); }

private:
    /// `isFirst` of those that have its root cause.
    struct Line {
        const WorkloadStory* story = nullptr;
        bool isFirst = true;
        /// How many others with its cause have no line.
        std::size_t unlisted = 0;
    };

    void present() override;
    void seekFixes();
    void addProblems();
    void addTable(std::span<const Line> lines);
    void addCell(const Line& line, int column);

    TextPanel* panel_;
    PoolGrid* grid_;
    ScenePtr scene_;
    /// By workload and cause, so that they outlast a live cluster's small changes.
    std::map<std::string, Advice> firstFixes_;
    JobRunner searching_;
};

} // namespace schedscope::views
