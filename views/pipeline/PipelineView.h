#pragma once

#include "common/Controls.h"
#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "presentation/Replay.h"

#include <QCheckBox>
#include <QLineEdit>

namespace schedscope::views {

/// Steps through one cycle, or through the whole queue as `simulate` runs it, like a debugger.
class PipelineView : public Page {
    Q_OBJECT

public:
    explicit PipelineView(Session& session);

private:
    void present() override;
    bool playsQueue() const;
    QWidget* newStepButton(const char* name, const QString& symbol, const QString& title, const QKeySequence& key,
                           bool forward, bool toBreakpoint);
    void start(std::shared_ptr<const Replay> replay);
    void goTo(Replay::Position position);
    void showPlace();
    void showNote(const Text& note);
    /// Has the other views show the cycle of the simulation.
    void shareCycle();

    QComboBox* scope_;
    QLineEdit* breakPod_;
    QComboBox* breakPlugin_;
    QCheckBox* breakOnFailure_;
    TextPanel* place_;
    RowView* points_;
    ScenePtr scene_;
    std::shared_ptr<const Replay> replay_;
    Replay::Position position_;
};

} // namespace schedscope::views
