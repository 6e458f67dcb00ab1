#include "map/EvictionTimeline.h"

#include "common/Controls.h"
#include "common/QtText.h"
#include "look/Marks.h"

namespace schedscope::views {

EvictionTimeline::EvictionTimeline()
    : clock_(new QSlider(Qt::Horizontal)), reading_(newPlainLabel()),
      chart_(new BarChart(tr("How long each pod stays"))) {
    constexpr int playTime = 6000;
    clock_->setAccessibleName(tr("Seconds from now"));
    reading_->setObjectName("evicted");
    reading_->setWordWrap(false);
    playing_.setDuration(playTime);
    const auto play = [this] {
        playing_.stop();
        playing_.setStartValue(0);
        playing_.setEndValue(clock_->maximum());
        playing_.start();
    };
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(newRow({newButton("play", tr("Play"), play), clock_, reading_}));
    layout->addWidget(chart_, 1);
    connect(&playing_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& seconds) { clock_->setValue(seconds.toInt()); });
    connect(clock_, &QSlider::valueChanged, this, &EvictionTimeline::draw);
}

void EvictionTimeline::setEvictions(std::vector<Eviction> evictions) {
    evictions_ = std::move(evictions);
    clock_->setMaximum(evictions_.empty() ? 0
                                          : static_cast<int>(std::min<std::int64_t>(evictions_.back().afterSeconds,
                                                                                    std::numeric_limits<int>::max())));
    setVisible(!evictions_.empty());
    draw();
}

void EvictionTimeline::draw() {
    const int now = clock_->value();
    const std::vector<double> zeros(evictions_.size());
    const auto nameOf = [this](int row) {
        return toQt(
            Text::tr("%1 on %2: %3 s", evictions_[row].pod.second, evictions_[row].node, evictions_[row].afterSeconds));
    };
    BarChart::Data data{.rowCount = static_cast<int>(evictions_.size()),
                        .nameOf = nameOf,
                        .series = {{tr("still there"), seriesColour(0), zeros},
                                   {tr("evicted"), colourOf(Standing::Unresolvable), zeros}},
                        .lines = {{tr("now"), static_cast<double>(now), Qt::SolidLine}}};
    std::set<SymbolPair> gone;
    for (std::size_t row = 0; row < evictions_.size(); ++row) {
        const bool isGone = evictions_[row].afterSeconds <= now;
        data.series[isGone ? 1 : 0].values[row] = static_cast<double>(evictions_[row].afterSeconds);
        if (isGone) {
            gone.insert(evictions_[row].pod);
        }
    }
    chart_->setData(std::move(data));
    reading_->setText(tr("After %1 s: %2 of %3 evicted").arg(now).arg(gone.size()).arg(evictions_.size()));
    Q_EMIT goneChanged(gone);
}

} // namespace schedscope::views
