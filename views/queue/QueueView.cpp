#include "queue/QueueView.h"

#include "common/Controls.h"
#include "common/Disposal.h"
#include "queue/EntryPainter.h"

#include <QAction>

namespace schedscope::views {

namespace {

/// The workload, or else the pod.
Target subjectOf(const Selection& selection) {
    return selection.workload() ? Target{selection.workload()} : Target{.pod = selection.pod()};
}

} // namespace

QueueView::QueueView(Session& session)
    : Page(session), search_(new QLineEdit), order_(new QTabBar),
      list_(new RowView(session, tr("Queue"), {tr("Name"), "#", tr("Cause")})),
      place_(new TextPanel(session, tr("Its place in the queue"))) {
    search_->setPlaceholderText(tr("Search workloads, pods and nodes"));
    search_->setAccessibleName(tr("Search"));
    search_->setClearButtonEnabled(true);
    order_->setObjectName("order");
    order_->setAccessibleName(tr("Order"));
    order_->setExpanding(false);
    order_->setUsesScrollButtons(false);
    order_->addTab(tr("By workload"));
    order_->addTab(tr("Queue order"));
    list_->setDragEnabled(true);
    list_->setItemDelegate(new EntryPainter(list_));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHeaderHidden(true);
    list_->hideColumn(1);
    list_->hideColumn(2);
    place_->fitToText(gap(3));
    addAction(tr("&Find"), QKeySequence::Find, search_, qOverload<>(&QWidget::setFocus));

    auto* above = new QVBoxLayout;
    above->setSpacing(0);
    above->addWidget(search_);
    above->addWidget(order_);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    layout->addWidget(newSurface(above));
    above->setContentsMargins(gap(3), gap(2), gap(3), 0);
    layout->addWidget(list_, 1);
    layout->addWidget(place_);
    setContent(widgetOf(layout));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    follow(session.scenes);
    connect(order_, &QTabBar::currentChanged, this, &QueueView::invalidate);
    connect(search_, &QLineEdit::textChanged, this, &QueueView::invalidate);
    connect(search_, &QLineEdit::textChanged, &session.notifier, &Notifier::recovered);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        wantsMatch_ = true;
        invalidate();
    });
    connect(list_, &RowView::chosen, this, [this](const Row& row) { choose(row.target); });
    connect(list_, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        index.parent().isValid() ? choose(list_->rowAt(index).target)
                                 : list_->setExpanded(index, !list_->isExpanded(index));
    });
}

void QueueView::choose(const Target& target) {
    session().selection.select(target);
    highlighted_ = subjectOf(session().selection);
    if (target.workload || !target.pod.second.empty()) {
        Q_EMIT session().notifier.explanationWanted();
    }
}

void QueueView::present() {
    showContent();
    jobs().start({}, [this, scene = session().scenes.current(), search = search_->text().toStdString(),
                      isInOrder = order_->currentIndex() == 1](const Progress&) {
        return [this, listing = shareLarge(
                          Listing{scene, QueueOutline::of(*scene->survey, scene->overview, scene->bypassed, search),
                                  isInOrder})] { showListing(listing); };
    });
}

void QueueView::showListing(const std::shared_ptr<const Listing>& listing) {
    const bool keepsPlace =
        listing_ && listing_->scene != listing->scene && listing->scene->isRefresh && !sections_.empty();
    const std::size_t sectionsBefore = sections_.size();
    listing_ = listing;
    sections_ = sectionsOf(listing);
    const auto heading = [sections = sections_](std::size_t index) {
        return Row{{sections[index].title, sections[index].rows.count}};
    };
    list_->setRows(
        {sections_.size(), heading, [sections = sections_](std::size_t index) { return sections[index].rows; }},
        keepsPlace);
    list_->setRootIsDecorated(false);
    for (std::size_t section = 0; section < sections_.size(); ++section) {
        if ((!keepsPlace || sections_.size() != sectionsBefore) &&
            (sections_[section].isOpenAtFirst || !search_->text().isEmpty())) {
            list_->expand(list_->indexOfPath({section}));
        }
    }
    highlighted_ = keepsPlace ? highlighted_ : Target();
    list_->setCurrentQuietly(indexOf(highlighted_), false);
    if (std::exchange(wantsMatch_, false)) {
        goToMatch();
    }
    showSelection();
}

void QueueView::goToMatch() {
    const std::string typed = search_->text().trimmed().toStdString();
    const auto isNamed = [&](const Pod* pod) { return pod->name.view() == typed || pod->key() == typed; };
    const auto& waiting = listing_->scene->overview.rows;
    const auto& placed = listing_->outline.pods;
    if (const auto row = std::ranges::find_if(waiting, isNamed, &OverviewRow::pod); row != waiting.end()) {
        choose({.pod = row->pod->id()});
    } else if (const auto pod = std::ranges::find_if(placed, isNamed); pod != placed.end()) {
        choose({.pod = (*pod)->id()});
    } else if (!sections_.empty()) {
        choose(sections_.front().rows.at(0).target);
    } else if (!typed.empty()) {
        session().cycle.selectTarget({typed});
    }
    highlighted_ = {};
}

QModelIndex QueueView::indexOf(const Target& subject) const {
    const Cluster& cluster = *listing_->scene->workspace.cluster;
    const Pod* pod = cluster.find<Pod>(subject.pod.first, subject.pod.second);
    // A pod without a row of its own is shown by its workload's.
    for (const Target& target : {subject, pod == nullptr ? subject : Target{Owner::orSelf(*pod, cluster)}}) {
        for (std::size_t section = 0; section < sections_.size(); ++section) {
            if (const auto row = sections_[section].find(target)) {
                return list_->indexOfPath({section, *row});
            }
        }
    }
    return {};
}

void QueueView::showSelection() {
    if (!listing_) {
        return;
    }
    if (const Target subject = subjectOf(session().selection); std::exchange(highlighted_, subject) != subject) {
        list_->setCurrentQuietly(indexOf(subject));
    }
    const Scene& scene = *listing_->scene;
    const OverviewRow* row = listing_->isInQueueOrder ? scene.overview.rowOf(session().selection.pod()) : nullptr;
    const Text note = row != nullptr
                          ? describePlace(scene.overview, row - scene.overview.rows.data(),
                                          scene.workspace.scheduler->configuration().profiles.front().queueSort().name)
                      : !sections_.empty()        ? Text()
                      : search_->text().isEmpty() ? Text::tr("No pod is waiting for a node.")
                                                  : Text::tr("Nothing has that in its name.");
    place_->setVisible(!note.empty());
    place_->write({}, [&] { place_->faint(note, Type::Small); });
}

} // namespace schedscope::views
