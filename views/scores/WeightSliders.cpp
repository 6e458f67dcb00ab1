#include "scores/WeightSliders.h"

#include "common/QtText.h"
#include "diagnosis/Topics.h"
#include "look/Marks.h"
#include "presentation/ScoreComparison.h"

#include <QGridLayout>
#include <QLabel>

namespace schedscope::views {

WeightSliders::WeightSliders() {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setAlignment(Qt::AlignTop);
}

void WeightSliders::setScores(const Decision& decision) {
    decltype(configured_) configured;
    std::ranges::transform(decision.scores, std::back_inserter(configured),
                           [](const ScoreRun& run) { return std::pair(run.name, run.weight); });
    if (std::exchange(configured_, configured) == configured) {
        return;
    }
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    sliders_.clear();
    auto* grid = static_cast<QGridLayout*>(layout());
    for (const auto& [plugin, weight] : configured_) {
        // Those that make a difference come first.
        const bool isIdle = isEqualEverywhere(decision, decision.scores[sliders_.size()]);
        const int row = 2 * static_cast<int>(sliders_.size() + (isIdle ? configured_.size() : 0));
        auto* swatch = new QLabel;
        swatch->setPixmap(swatchOf(seriesColour(sliders_.size())).pixmap(fontMetrics().height()));
        QLabel* name = newPlainLabel(toQt(shortNameOf(plugin)));
        name->setWordWrap(false);
        name->setForegroundRole(isIdle ? QPalette::PlaceholderText : QPalette::WindowText);
        auto* value = new QLabel(QString("×%1").arg(weight));
        value->setMinimumWidth(fontMetrics().horizontalAdvance("×10"));
        QSlider* slider = sliders_.emplace_back(new QSlider(Qt::Horizontal));
        slider->setObjectName(toQt(plugin));
        slider->setAccessibleName(tr("Weight of %1").arg(toQt(plugin)));
        slider->setRange(std::min<int>(0, weight), std::max<int>(10, weight));
        slider->setPageStep(1);
        slider->setValue(static_cast<int>(weight));
        connect(slider, &QSlider::valueChanged, this, [this, value](int chosen) {
            value->setText(QString("×%1").arg(chosen));
            Q_EMIT changed();
        });
        grid->addWidget(swatch, row, 0);
        grid->addWidget(name, row, 1, 1, 2);
        grid->addWidget(slider, row + 1, 1);
        grid->addWidget(value, row + 1, 2);
    }
}

std::vector<std::int64_t> WeightSliders::weights() const {
    std::vector<std::int64_t> weights;
    std::ranges::transform(sliders_, std::back_inserter(weights), &QSlider::value);
    return weights;
}

void WeightSliders::reset() {
    for (std::size_t index = 0; index < sliders_.size(); ++index) {
        sliders_[index]->setValue(static_cast<int>(configured_[index].second));
    }
}

} // namespace schedscope::views
