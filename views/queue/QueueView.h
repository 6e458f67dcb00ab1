#pragma once

#include "common/Page.h"

class QSortFilterProxyModel;
class QTreeView;

namespace schedscope::views {

class QueueModel;

class QueueView : public Page {
    Q_OBJECT

public:
    explicit QueueView(Session& session);

private:
    void showScene();
    void showSelection();

    QueueModel* model_;
    QSortFilterProxyModel* found_;
    QTreeView* list_;
};

} // namespace schedscope::views
