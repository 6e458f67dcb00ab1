#pragma once

#include "common/Page.h"

class QTreeView;

namespace schedscope::views {

class PreemptionModel;

class PreemptionView : public Page {
    Q_OBJECT

public:
    explicit PreemptionView(Session& session);

private:
    void tell(const Story& story);
    static QString whyNoPlan(const Story& story);

    PreemptionModel* model_;
    QLabel* caption_;
    QTreeView* tree_;
};

} // namespace schedscope::views
