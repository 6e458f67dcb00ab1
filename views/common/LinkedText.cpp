#include "common/LinkedText.h"

#include "common/ObjectMenu.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace schedscope::views {

LinkedText::LinkedText(Session& session, const QString& name) : session_(session) {
    setAccessibleName(name);
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    QAction* copying = addAction(tr("&Copy"), this, &QTextEdit::copy);
    copying->setEnabled(false);
    addAction(tr("Select &all"), this, &QTextEdit::selectAll);
    connect(this, &QTextEdit::copyAvailable, copying, &QAction::setEnabled);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { run(links_.at(url.fragment().toULong()).action); });
}

void LinkedText::clearAll() {
    decorations_.clear();
    links_.clear();
    clear();
}

void LinkedText::makeLink(QTextCharFormat& format, Link link) {
    format.setAnchor(true);
    format.setAnchorHref('#' + QString::number(links_.size()));
    links_.push_back(std::move(link));
}

void LinkedText::run(const std::function<void()>& action) {
    QTimer::singleShot(0, this, action);
}

QPoint LinkedText::scrolled() const {
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

void LinkedText::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.translate(-scrolled());
        std::ranges::for_each(decorations_, [&](const Decoration& each) { each.draw(painter, *document()); });
    }
    QTextBrowser::paintEvent(event);
}

void LinkedText::mouseReleaseEvent(QMouseEvent* event) {
    const auto isHit = [&](const QRectF& box) { return box.contains(event->pos() + scrolled()); };
    if (event->button() == Qt::LeftButton && anchorAt(event->pos()).isEmpty()) {
        for (const Decoration& each : decorations_) {
            if (each.action && std::ranges::any_of(each.boxesIn(*document()), isHit)) {
                run(each.action);
            }
        }
    }
    QTextBrowser::mouseReleaseEvent(event);
}

void LinkedText::contextMenuEvent(QContextMenuEvent* event) {
    const QString anchor = anchorAt(event->pos());
    showObjectMenu(session_, anchor.isEmpty() ? Target() : links_.at(anchor.mid(1).toULong()).target, this,
                   event->globalPos());
}

QMimeData* LinkedText::createMimeDataFromSelection() const {
    const int start = textCursor().selectionStart();
    const int end = textCursor().selectionEnd();
    QStringList lines;
    for (QTextBlock block = document()->findBlock(start); block.isValid() && block.position() < end;
         block = block.next()) {
        QString& line = lines.emplace_back();
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            const int from = std::max(0, start - fragment.position());
            const int to = std::min(fragment.length(), end - fragment.position());
            const QString whole = fragment.charFormat().stringProperty(wholeTextProperty);
            if (from < to) {
                line += whole.isEmpty() || to - from < fragment.length() ? fragment.text().mid(from, to - from) : whole;
            }
        }
    }
    auto* data = new QMimeData;
    data->setText(
        lines.join('\n').replace(QChar::Nbsp, ' ').remove(QChar(0x2060)).remove(QChar::ObjectReplacementCharacter));
    return data;
}

} // namespace schedscope::views
