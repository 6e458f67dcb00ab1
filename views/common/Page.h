#pragma once

#include "common/Session.h"

#include <QStackedWidget>

class QLabel;

namespace schedscope::views {

/// A view that shows its content, or else a sentence on why there is none. It is never blank.
class Page : public QStackedWidget {
    Q_OBJECT

public:
    explicit Page(Session& session);

    /// Empty while the content shows.
    QString notice() const;

protected:
    Session& session() const { return session_; }
    void setContent(QLayout* layout);
    /// One widget that fills the page.
    void setContent(QWidget* widget);
    void showContent();
    void showNotice(const QString& text);
    /// Calls `tell` with each new story, and shows a notice while there is none.
    void followStory(std::function<void(const Story&)> tell);

private:
    Session& session_;
    QLabel* notice_;
    QWidget* content_;
};

} // namespace schedscope::views
