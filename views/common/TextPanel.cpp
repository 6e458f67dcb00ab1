#include "common/TextPanel.h"

#include "common/Marks.h"
#include "common/QtText.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace schedscope::views {

TextPanel::TextPanel() {
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(12);
    document()->setIndentWidth(20);
    // The view's own cursor would otherwise be pushed along to the end, and scroll there.
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (!textCursor().atStart()) {
            moveCursor(QTextCursor::Start);
        }
    });
    // Queued, because an action may rebuild this very panel.
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        QMetaObject::invokeMethod(this, actions_.at(url.fragment().toULong()), Qt::QueuedConnection);
    });
    restart();
}

void TextPanel::restart(const std::string& subject) {
    if (const int place = verticalScrollBar()->value(); std::exchange(subject_, subject) == subject && place > 0) {
        QMetaObject::invokeMethod(
            this, [this, place] { verticalScrollBar()->setValue(place); }, Qt::QueuedConnection);
    }
    clear();
    actions_.clear();
    cursor_ = QTextCursor(document());
}

TextPanel& TextPanel::line(int indent, int spaceAbove) {
    QTextBlockFormat format;
    format.setIndent(indent);
    format.setTopMargin(spaceAbove);
    if (!cursor_.atStart()) {
        cursor_.insertBlock(format);
    }
    return *this;
}

TextPanel& TextPanel::heading(const Text& text) {
    return line(0, 14).add(text, Style::Strong);
}

TextPanel& TextPanel::add(const Text& text, Style style) {
    QTextCharFormat format;
    if (style == Style::Title || style == Style::Strong) {
        format.setFontWeight(QFont::Bold);
    }
    if (style == Style::Title) {
        format.setProperty(QTextFormat::FontSizeAdjustment, 1);
    } else if (style == Style::Faint) {
        QColor faint = palette().color(QPalette::Text);
        faint.setAlphaF(0.65F);
        format.setForeground(faint);
    } else if (style == Style::Code) {
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    }
    cursor_.insertText(toQt(text), format);
    return *this;
}

TextPanel& TextPanel::mark(Standing standing) {
    const int side = fontMetrics().height();
    QTextImageFormat format;
    format.setName("mark:" + QString::number(static_cast<int>(standing)));
    format.setWidth(side);
    format.setHeight(side);
    format.setVerticalAlignment(QTextCharFormat::AlignBottom);
    document()->addResource(QTextDocument::ImageResource, format.name(),
                            iconOf(standing).pixmap(QSize(side, side), devicePixelRatio()));
    cursor_.insertImage(format);
    return add(" ");
}

TextPanel& TextPanel::link(const Text& text, std::function<void()> action) {
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorHref('#' + QString::number(actions_.size()));
    format.setForeground(palette().link());
    actions_.push_back(std::move(action));
    cursor_.insertText(toQt(text), format);
    return *this;
}

} // namespace schedscope::views
