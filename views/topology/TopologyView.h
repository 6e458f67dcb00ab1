#pragma once

#include "common/BarChart.h"
#include "common/Controls.h"
#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "presentation/DomainTable.h"

#include <QCheckBox>

namespace schedscope::views {

/// For one rule at a time: the matching pods in each domain, and why the domain is allowed, refused or ignored.
class TopologyView : public Page {
    Q_OBJECT

public:
    explicit TopologyView(Session& session);

private:
    using Tables = std::shared_ptr<const std::vector<DomainTable>>;

    void present() override;
    void offerTables(Tables tables);
    /// Null if no rule applies to the pod.
    const DomainTable* chosenTable() const;
    const std::vector<DomainTable::Row>& shownRows() const;
    void chooseTable();
    void draw();
    void drawChart(const DomainTable& table);

    QComboBox* rules_;
    QCheckBox* merges_;
    TextPanel* caption_;
    BarChart* chart_;
    RowView* list_;
    QWidget* figures_;
    StoryPtr story_;
    ScenePtr scene_;
    Tables tables_;
    SymbolPair pod_;
};

} // namespace schedscope::views
