#pragma once

#include "common/Page.h"

namespace schedscope::views {

class TextPanel;

/// What each plugin says about the selected pod on the selected node.
class DetailsView : public Page {
    Q_OBJECT

public:
    explicit DetailsView(Session& session);

private:
    void tell(const Story& story);
    void addFilters(const Trace& trace, NodeIndex node);
    void addScores(const Trace& trace, NodeIndex node);
    void addNode(const Cluster& cluster, NodeIndex node);

    TextPanel* panel_;
};

} // namespace schedscope::views
