#pragma once

#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "presentation/PreemptionPlan.h"

#include <QComboBox>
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
    void resizeEvent(QResizeEvent* event) override;
    void addPlan(const PreemptionPlan& plan);
    void addVictim(const Preemption::Victim& victim);
    void offerClasses(const Decision& decision);
    void tryPriority(const SymbolPair& pod, std::int32_t priority);

    TextPanel* caption_;
    QComboBox* classes_;
    QSpinBox* priority_;
    RowView* list_;
    TextPanel* plan_;
    QWidget* figures_;
    StoryPtr story_;
};

} // namespace schedscope::views
