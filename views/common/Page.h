#pragma once

#include "session/Session.h"

#include <QStackedWidget>
#include <QTimer>

class QLabel;

namespace schedscope::views {

class TextPanel;

/// A view that shows its content, or else a sentence on why there is none. It is never blank, and it does no work
/// while it is out of sight. It holds on to what it shows, as the session may have moved on.
class Page : public QStackedWidget {
    Q_OBJECT

public:
    explicit Page(Session& session);

    /// The sentence on show; empty while the content shows.
    QString notice() const;
    virtual bool isUpToDate() const { return !updates_.isActive() && !jobs_.isBusy(); }

protected:
    /// These two are called soon after a change, and only while something is open.
    virtual void present() = 0;
    virtual void showSelection() {}
    /// Called instead of `present` while a lesson's question is open.
    virtual void presentWithoutVerdicts();

    /// Has `present` called whenever this part of the session changes.
    template <class Part>
    void follow(const Part& part) {
        connect(&part, &Part::changed, this, &Page::invalidate);
    }
    void invalidate();
    /// The selected pod's story. While there is none, it shows a notice and returns null.
    StoryPtr storyOrNotice();

    /// A panel that has this page presented again when one of its sections is folded.
    TextPanel* newPanel(const QString& name);

    Session& session() const { return session_; }
    JobRunner& jobs() { return jobs_; }
    void setContent(QLayout* layout);
    /// One widget that fills the page.
    void setContent(QWidget* widget);
    void showContent();
    void showNotice(const QString& text);
    void showEvent(QShowEvent* event) override;

private:
    void updateIfVisible();

    Session& session_;
    QLabel* notice_;
    QWidget* content_;
    QTimer updates_;
    bool isStale_ = true;
    JobRunner jobs_;
};

} // namespace schedscope::views
