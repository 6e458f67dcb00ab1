#include "common/Page.h"

#include "common/QtText.h"
#include "common/TextPanel.h"

#include <QBoxLayout>
#include <QLabel>

namespace schedscope::views {

Page::Page(Session& session)
    : session_(session), notice_(newPlainLabel(tr("Nothing is open."))), content_(new QWidget) {
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(gap(6));
    notice_->setForegroundRole(QPalette::PlaceholderText);
    addWidget(notice_);
    addWidget(content_);
    updates_.setSingleShot(true);
    connect(&updates_, &QTimer::timeout, this, &Page::updateIfVisible);
    connect(&session.selection, &Selection::changed, &updates_, qOverload<>(&QTimer::start));
    connect(&jobs_, &JobRunner::failed, &session.notifier, &Notifier::failed);
    follow(session.question);
}

QString Page::notice() const {
    return currentWidget() == notice_ ? notice_->text() : QString();
}

void Page::invalidate() {
    isStale_ = true;
    updates_.start();
}

void Page::showEvent(QShowEvent* /*event*/) {
    updates_.start();
}

void Page::updateIfVisible() {
    if (!isVisible() || !session_.scenes.current()) {
        return;
    }
    if (std::exchange(isStale_, false)) {
        jobs_.cancel();
        session_.question.isOpen() ? presentWithoutVerdicts() : present();
    }
    if (currentWidget() == content_) {
        showSelection();
    }
}

void Page::presentWithoutVerdicts() {
    showNotice(tr("Hidden until the question is answered."));
}

StoryPtr Page::storyOrNotice() {
    if (session_.cycle.story()) {
        showContent();
    } else {
        showNotice(session_.cycle.isBusy()         ? tr("Judging…")
                   : session_.selection.workload() ? tr("This workload has no pod yet. Why says what holds it.")
                                                   : tr("Choose a workload on the left."));
    }
    return session_.cycle.story();
}

TextPanel* Page::newPanel(const QString& name) {
    auto* panel = new TextPanel(session_, name);
    connect(panel, &TextPanel::foldToggled, this, &Page::invalidate);
    return panel;
}

void Page::setContent(QLayout* layout) {
    layout->setContentsMargins(gap(5), gap(4), gap(5), gap(3));
    layout->setSpacing(gap(2));
    content_->setLayout(layout);
}

void Page::setContent(QWidget* widget) {
    auto* layout = new QVBoxLayout(content_);
    layout->setContentsMargins({});
    layout->addWidget(widget);
}

void Page::showContent() {
    setCurrentWidget(content_);
}

void Page::showNotice(const QString& text) {
    notice_->setText(text);
    setCurrentWidget(notice_);
}

} // namespace schedscope::views
