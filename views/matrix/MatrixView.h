#pragma once

#include "common/Controls.h"
#include "common/Page.h"
#include "matrix/HeatMap.h"
#include "matrix/MatrixTable.h"

#include <QCheckBox>
#include <QSlider>

namespace schedscope::views {

/// Choosing a cell selects its pod, its node and its plugin, whose details then show.
class MatrixView : public Page {
    Q_OBJECT

public:
    explicit MatrixView(Session& session);

private:
    void present() override;
    void showSelection() override;
    void offerGroupings(const GroupingKeys& keys);
    Matrix::Layout chosenLayout() const;
    void chooseFirstLayout(const Scene& scene);
    void showMatrix(HeatMap::Picture picture, int columnsBefore, bool keepsPlace);
    void toggle(Qt::Orientation orientation, int section);
    Target targetOf(QPoint cell) const;
    void previewVisibleRows(const std::shared_ptr<const Workspace>& edited);
    void resizeEvent(QResizeEvent* event) override;
    void zoomTo(int level);
    void select(QPoint cell);

    QComboBox* rows_;
    QComboBox* columns_;
    QCheckBox* nearest_;
    QSlider* zoom_;
    MatrixModel* model_;
    MatrixTable* table_;
    HeatMap* heatMap_;
    QStackedWidget* zoomPages_;
    std::vector<Symbol> offeredKeys_;
    std::set<std::string> openRows_;
    std::set<std::string> openColumns_;
    /// The source that the first layout was chosen for.
    std::weak_ptr<const void> source_;
    /// The last scene's matrix, if its rows are pods.
    MatrixPtr ofQueue_;
    bool isSettingCurrent_ = false;
};

} // namespace schedscope::views
