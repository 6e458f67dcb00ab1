#pragma once

#include "common/Page.h"

#include <array>

namespace schedscope {
struct CheckReport;
struct Growth;
struct Shrinkage;
} // namespace schedscope

namespace schedscope::views {

/// Whether the cluster survives each outage and each drain, and how many nodes it needs. A failure can be played.
class ChecksView : public Page {
    Q_OBJECT

public:
    explicit ChecksView(Session& session);

    bool isUpToDate() const override { return Page::isUpToDate() && !checking_.isBusy(); }

private:
    enum Question : std::uint8_t { Outages, Drains, Size };
    /// Writes one answer. It keeps what it points into.
    using Answer = std::function<void()>;

    void present() override;
    void run(Question question);
    Answer answerTo(Question question, const ScenePtr& scene, const Progress& progress);
    void addSection(Question question, const Text& title);
    void addReport(const CheckReport& report);
    void addSizing(const Growth& growth, const Shrinkage& shrinkage);

    TextPanel* panel_;
    ScenePtr scene_;
    std::array<Answer, 3> answers_;
    std::optional<Question> running_;
    int percent_ = 0;
    /// A small cluster's checks run by themselves, until one is cancelled.
    bool runsAll_ = false;
    JobRunner checking_;
};

} // namespace schedscope::views
