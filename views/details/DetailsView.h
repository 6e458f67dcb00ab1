#pragma once

#include "common/Page.h"
#include "common/TextPanel.h"
#include "diagnosis/Excerpt.h"

namespace schedscope::views {

/// The selected node: each rule of the selected pod that fails there beside the node's values, then the node itself.
class DetailsView : public Page {
    Q_OBJECT

public:
    explicit DetailsView(Session& session);

Q_SIGNALS:
    void closed();

private:
    void present() override;
    void showSelection() override;
    void resizeEvent(QResizeEvent* event) override;

    void addVerdict(const Story& story, NodeIndex node);
    void addRefusal(const Decision& decision, NodeIndex node, std::size_t filter);
    void addExcerpts(std::span<const Excerpt> excerpts);
    void addScores(const Decision& decision, NodeIndex node);
    void addRequests(const Cluster& cluster, NodeIndex node);
    void addNode(const Cluster& cluster, NodeIndex node);
    void addList(const std::string& key, const Text& title, const std::vector<Text>& items, Type type);

    TextPanel* panel_;
    ScenePtr scene_;
    /// Null while no pod is selected.
    StoryPtr story_;
};

} // namespace schedscope::views
