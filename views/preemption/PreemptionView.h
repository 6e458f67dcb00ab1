#pragma once

#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "presentation/PreemptionPlan.h"

#include <QSpinBox>

namespace schedscope::views {

/// The candidates in upstream's order, and for the selected one who goes, who stays and what room that leaves.
class PreemptionView : public Page {
    Q_OBJECT

public:
    explicit PreemptionView(Session& session);

private:
    void present() override;
    void showSelection() override;
    void addPlan(const PreemptionPlan& plan);
    void addVictim(const Preemption::Victim& victim);
    void tryPriority(const SymbolPair& pod, std::int32_t priority);

    TextPanel* caption_;
    QSpinBox* priority_;
    RowView* list_;
    TextPanel* plan_;
    QWidget* figures_;
    StoryPtr story_;
};

} // namespace schedscope::views
