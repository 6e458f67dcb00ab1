#include "desktop/Trail.h"

namespace schedscope::desktop {

Trail::Trail(views::Session& session, QTabWidget* tabs)
    : QObject(tabs), selection_(session.selection), tabs_(tabs),
      back_(tabs->addAction(tr("&Back"), Qt::ALT | Qt::Key_Left, this, [this] { move(-1); })),
      forward_(tabs->addAction(tr("F&orward"), Qt::ALT | Qt::Key_Right, this, [this] { move(1); })) {
    noting_.setSingleShot(true);
    connect(&noting_, &QTimer::timeout, this, &Trail::notePlace);
    connect(&selection_, &views::Selection::changed, &noting_, qOverload<>(&QTimer::start));
    connect(tabs, &QTabWidget::currentChanged, &noting_, [this] { noting_.start(); });
    connect(&session.opener, &views::SourceOpener::opened, this, [this] {
        places_.clear();
        noting_.start();
    });
    offerMoves();
}

void Trail::setEnabled(bool isEnabled) {
    isEnabled_ = isEnabled;
    offerMoves();
}

void Trail::notePlace() {
    Place place{tabs_->currentIndex(), selection_.target()};
    // A workload's pod follows by itself.
    place.target.pod = place.target.workload ? SymbolPair() : place.target.pod;
    if (places_.empty() || places_[position_] != place) {
        places_.resize(std::min(places_.size(), position_ + 1));
        places_.push_back(place);
        position_ = places_.size() - 1;
    }
    offerMoves();
}

void Trail::move(int step) {
    position_ += step;
    const Place place = places_[position_];
    selection_.select(place.target);
    selection_.selectNode(place.target.node);
    tabs_->setCurrentIndex(place.view);
    noting_.stop();
    offerMoves();
}

void Trail::offerMoves() {
    back_->setEnabled(isEnabled_ && !places_.empty() && position_ > 0);
    forward_->setEnabled(isEnabled_ && position_ + 1 < places_.size());
}

} // namespace schedscope::desktop
