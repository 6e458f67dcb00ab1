#pragma once

#include "framework/Decision.h"

#include <QSlider>
#include <QWidget>

namespace schedscope::views {

/// A slider for each score of a cycle. With their colours, they are the chart's legend too.
class WeightSliders : public QWidget {
    Q_OBJECT

public:
    WeightSliders();

    /// What the user set stays, as long as the plugins and their own weights do.
    void setScores(const Decision& decision);
    std::vector<std::int64_t> weights() const;
    void reset();

Q_SIGNALS:
    void changed();

private:
    std::vector<std::pair<std::string, std::int64_t>> configured_;
    std::vector<QSlider*> sliders_;
};

} // namespace schedscope::views
