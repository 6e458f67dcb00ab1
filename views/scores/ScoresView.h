#pragma once

#include "common/BarChart.h"
#include "common/Controls.h"
#include "common/Page.h"
#include "common/RowModel.h"
#include "common/TextPanel.h"
#include "presentation/ScoreComparison.h"
#include "scores/WeightSliders.h"

namespace schedscope::views {

/// A stacked bar of weighted scores for each feasible node, the weights to play with, and two nodes side by side.
class ScoresView : public Page {
    Q_OBJECT

public:
    explicit ScoresView(Session& session);

    /// Writes a KubeSchedulerConfiguration with the sliders' weights.
    void exportTo(const QString& path);
    bool isUpToDate() const override { return Page::isUpToDate() && !comparing_.isActive(); }

private:
    void present() override;
    void showSelection() override;
    void rerank();
    void compare();
    void addWorking(const ScoreComparison::Working& working);

    TextPanel* caption_;
    BarChart* chart_;
    WeightSliders* sliders_;
    RowModel* nodes_;
    std::array<QComboBox*, 2> sides_;
    TextPanel* comparison_;
    QTimer comparing_;
    StoryPtr story_;
    std::shared_ptr<const Reweighing> weighing_;
};

} // namespace schedscope::views
