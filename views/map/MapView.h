#pragma once

#include "common/Page.h"
#include "map/CardModel.h"
#include "map/EvictionTimeline.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTableView>

namespace schedscope::views {

/// The nodes as cards by zone, each with its verdict on the selected pod, which can be dragged here from the queue.
class MapView : public Page {
    Q_OBJECT

public:
    explicit MapView(Session& session);

    /// For a lesson's manifest. It stands left of the cards.
    void setBeside(QWidget* manifest);

Q_SIGNALS:
    /// By a click, or by Enter.
    void nodeChosen(const schedscope::Symbol& node);

private:
    void present() override;
    void presentWithoutVerdicts() override { present(); }
    void showSelection() override;
    void fitCards(const ScenePtr& scene);
    Symbol nodeAt(const QModelIndex& index) const;
    bool eventFilter(QObject* viewport, QEvent* event) override;
    void drag(QDropEvent& event);
    /// Binds the selected pod as a what-if, if it fits the selected node. Elsewhere it says why not.
    void bindSelected();

    CardModel* model_;
    QTableView* cards_;
    QPushButton* edit_;
    QPushButton* bind_;
    EvictionTimeline* timeline_;
    QHBoxLayout* columns_;
    QSize size_;
    Symbol highlighted_;
};

} // namespace schedscope::views
