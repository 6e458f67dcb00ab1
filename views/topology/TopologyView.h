#pragma once

#include "common/Page.h"

class QComboBox;

namespace schedscope::views {

class BarChart;

/// For one spread constraint at a time: the matching pods in each domain, and the limit that maxSkew sets.
class TopologyView : public Page {
    Q_OBJECT

public:
    explicit TopologyView(Session& session);

private:
    void tell(const Story& story);
    const SpreadTable* chosenTable() const;
    void draw(const SpreadTable& table);
    static QString titleOf(const SpreadTable& table);
    static QString captionOf(const SpreadTable& table);

    QComboBox* constraints_;
    QLabel* caption_;
    BarChart* chart_;
};

} // namespace schedscope::views
