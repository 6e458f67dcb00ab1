#pragma once

#include "session/Session.h"

#include <QAction>
#include <QTabWidget>

namespace schedscope::desktop {

/// Back and Forward, through the views and selections that the user has been at.
class Trail : public QObject {
    Q_OBJECT

public:
    Trail(views::Session& session, QTabWidget* tabs);

    QList<QAction*> actions() const { return {back_, forward_}; }
    /// A lesson has the same keys for its steps.
    void setEnabled(bool isEnabled);

private:
    struct Place {
        int view = 0;
        views::Target target;

        bool operator==(const Place&) const = default;
    };

    void notePlace();
    void move(int step);
    void offerMoves();

    views::Selection& selection_;
    QTabWidget* tabs_;
    QAction* back_;
    QAction* forward_;
    std::vector<Place> places_;
    std::size_t position_ = 0;
    bool isEnabled_ = true;
    /// One click may change both the selection and the view.
    QTimer noting_;
};

} // namespace schedscope::desktop
