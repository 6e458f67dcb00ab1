#pragma once

#include "common/Page.h"
#include "common/RowView.h"

namespace schedscope::views {

/// The job queues as a tree with their quotas, and the groups that wait in them.
class QueuesView : public Page {
    Q_OBJECT

public:
    explicit QueuesView(Session& session);

private:
    void present() override;

    RowView* quotas_;
    RowView* waiting_;
};

} // namespace schedscope::views
