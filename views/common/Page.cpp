#include "common/Page.h"

#include "common/QtText.h"

#include <QBoxLayout>
#include <QLabel>

namespace schedscope::views {

Page::Page(Session& session)
    : session_(session), notice_(newPlainLabel(tr("Nothing is open."))), content_(new QWidget) {
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setMargin(24);
    addWidget(notice_);
    addWidget(content_);
}

QString Page::notice() const {
    return currentWidget() == notice_ ? notice_->text() : QString();
}

void Page::setContent(QLayout* layout) {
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

void Page::followStory(std::function<void(const Story&)> tell) {
    connect(&session_, &Session::storyChanged, this, [this, tell = std::move(tell)] {
        if (const StoryPtr& story = session_.story()) {
            showContent();
            tell(*story);
        } else {
            showNotice(session_.selectedPod().second.empty() ? tr("No pod is waiting for a node.") : tr("Judging…"));
        }
    });
}

} // namespace schedscope::views
