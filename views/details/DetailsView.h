#pragma once

#include "common/Page.h"
#include "common/TextPanel.h"
#include "diagnosis/Excerpt.h"

namespace schedscope::views {

/// The selected pod on the selected node: each rule that fails beside the node's values, then the node itself.
class DetailsView : public Page {
    Q_OBJECT

public:
    explicit DetailsView(Session& session);

private:
    void present() override;
    void presentWithoutVerdicts() override;
    void showSelection() override;
    void resizeEvent(QResizeEvent* event) override;

    void addFilters(const Decision& decision, NodeIndex node);
    void addRefusal(const Decision& decision, NodeIndex node, std::size_t filter);
    void addExcerpts(std::span<const Excerpt> excerpts);
    void addScores(const Decision& decision, NodeIndex node);
    void addNode(const Decision& decision, NodeIndex node);

    TextPanel* panel_;
    /// Null while a lesson's question hides the verdicts.
    StoryPtr story_;
};

} // namespace schedscope::views
