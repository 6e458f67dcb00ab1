#pragma once

#include "session/Session.h"

class QAbstractItemView;

namespace schedscope::views {

/// Pops up what can be done with the target, and then the widget's own actions.
void showObjectMenu(Session& session, const Target& target, QWidget* widget, const QPoint& globalPlace);

/// Gives each item of the view such a menu.
void offerObjectMenu(Session& session, QAbstractItemView* view, std::function<Target(const QModelIndex&)> targetOf);

} // namespace schedscope::views
