#pragma once

#include "common/Page.h"

namespace schedscope::views {

class BarChart;

/// A stacked bar of weighted scores for each feasible node, the best first.
class ScoresView : public Page {
    Q_OBJECT

public:
    explicit ScoresView(Session& session);

private:
    void tell(const Story& story);
    static QString whyNoScores(const Trace& trace);

    QLabel* caption_;
    BarChart* chart_;
};

} // namespace schedscope::views
