#pragma once

#include "common/Page.h"

namespace schedscope::views {

class TextPanel;

/// The story of the selected pod in words.
class WhyView : public Page {
    Q_OBJECT

public:
    explicit WhyView(Session& session);

private:
    void present() override;
    void showSelection() override;
    void addStory(const Story& story);
    void addConflicts(const Diagnosis& diagnosis);
    void addAdvice(const Advice& advice);
    void addFix(const Fix& fix, std::size_t number);
    void addCopyLink(const std::vector<std::string>& commands);
    void addMessages(const Story& story);
    void addGroup(const Decision& decision, const NodeGroup& group);

    TextPanel* panel_;
    StoryPtr story_;
};

} // namespace schedscope::views
