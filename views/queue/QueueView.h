#pragma once

#include "common/Page.h"
#include "common/RowView.h"
#include "common/TextPanel.h"
#include "presentation/QueueOutline.h"

#include <QLineEdit>

namespace schedscope::views {

/// The pods without a node by their state, and why the selected one stands where it does.
class QueueView : public Page {
    Q_OBJECT

public:
    explicit QueueView(Session& session);

private:
    void present() override;
    void showSelection() override;
    QModelIndex indexOf(const SymbolPair& pod) const;

    QLineEdit* search_;
    RowView* list_;
    TextPanel* place_;
    ScenePtr scene_;
    std::shared_ptr<const QueueOutline> outline_;
    SymbolPair highlighted_;
};

} // namespace schedscope::views
