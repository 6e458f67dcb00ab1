#include "common/YamlText.h"

#include "look/Theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace schedscope::views {

namespace {

class Highlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression comment(R"((^|\s)#[^"']*$)");
        setFormat(0, static_cast<int>(keyLengthOf(line)), inkOf(Tone::Accent));
        const QRegularExpressionMatch found = comment.match(line);
        setFormat(static_cast<int>(found.capturedStart()), static_cast<int>(found.capturedLength()),
                  inkOf(Tone::Faint));
    }
};

} // namespace

qsizetype keyLengthOf(const QString& line) {
    static const QRegularExpression key(R"(^[ -]*[^\s#{\[]+:(?=\s|$))");
    return key.match(line).capturedLength();
}

YamlText::YamlText() : gutter_(new QWidget(this)) {
    setAccessibleName("YAML");
    setFont(fontOf(Type::Code));
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setTabChangesFocus(true);
    new Highlighter(document());
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &YamlText::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

void YamlText::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void YamlText::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(10, blockCount()))) + gap(3);
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry({contentsRect().topLeft(), QSize(width, contentsRect().height())});
}

bool YamlText::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        drawNumbers();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void YamlText::drawNumbers() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().base());
    painter.setFont(font());
    painter.setPen(tintOf(inkOf(Tone::Faint), 0.7F));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > gutter_->height()) {
            break;
        }
        painter.drawText(QRectF(0, top, gutter_->width() - gap(1), fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace schedscope::views
