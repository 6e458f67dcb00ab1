#pragma once

#include "common/BarChart.h"
#include "whatif/WhatIf.h"

#include <QLabel>
#include <QSlider>
#include <QVariantAnimation>

#include <set>

namespace schedscope::views {

/// How long each pod stays under a NoExecute taint, with a clock to move. It hides while there is none.
class EvictionTimeline : public QWidget {
    Q_OBJECT

public:
    EvictionTimeline();

    /// `evictions` has the soonest first.
    void setEvictions(std::vector<Eviction> evictions);

Q_SIGNALS:
    void goneChanged(const std::set<schedscope::SymbolPair>& pods);

private:
    void draw();

    std::vector<Eviction> evictions_;
    QSlider* clock_;
    QLabel* reading_;
    BarChart* chart_;
    QVariantAnimation playing_;
};

} // namespace schedscope::views
