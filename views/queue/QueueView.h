#pragma once

#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "queue/QueueRows.h"

#include <QLineEdit>
#include <QTabBar>

namespace schedscope::views {

/// The workloads with the problems first, or the pods in the scheduler's order; and the search.
class QueueView : public Page {
    Q_OBJECT

public:
    explicit QueueView(Session& session);

private:
    void present() override;
    void showSelection() override;
    void showListing(const std::shared_ptr<const Listing>& listing);
    void goToMatch();
    void choose(const Target& target);
    QModelIndex indexOf(const Target& subject) const;

    QLineEdit* search_;
    QTabBar* order_;
    RowView* list_;
    TextPanel* place_;
    std::shared_ptr<const Listing> listing_;
    std::vector<QueueSection> sections_;
    Target highlighted_;
    /// Enter was pressed, and the search has yet to end.
    bool wantsMatch_ = false;
};

} // namespace schedscope::views
