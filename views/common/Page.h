#pragma once

#include "common/Session.h"

#include <QStackedWidget>
#include <QTimer>

class QLabel;

namespace schedscope::views {

/// A view that shows its content, or else a sentence on why there is none. It is never blank, and it does no work
/// while it is out of sight. It holds on to what it shows, as the session may have moved on.
class Page : public QStackedWidget {
    Q_OBJECT

public:
    explicit Page(Session& session);

    /// Empty while the content shows.
    QString notice() const;
    bool isUpToDate() const { return !updates_.isActive() && !jobs_.isBusy(); }

protected:
    /// Each is called soon after a change, and only while something is open.
    virtual void present() = 0;
    virtual void showSelection() {}
    /// In the place of `present`, while a lesson's question is open.
    virtual void presentVeiled();

    /// Has `present` called after this signal.
    void follow(void (Session::*signal)());
    void invalidate();
    /// Null, and a notice shows, while there is none.
    StoryPtr storyOrNotice();

    Session& session() const { return session_; }
    JobRunner& jobs() { return jobs_; }
    void setContent(QLayout* layout);
    /// One widget that fills the page.
    void setContent(QWidget* widget);
    void showContent();
    void showNotice(const QString& text);
    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    Session& session_;
    QLabel* notice_;
    QWidget* content_;
    QTimer updates_;
    bool isStale_ = true;
    JobRunner jobs_;
};

} // namespace schedscope::views
