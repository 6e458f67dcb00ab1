#include "common/CardButton.h"

#include "look/Theme.h"

#include <QPainter>

namespace schedscope::views {

namespace {

int heightOf(const QString& text, Type type, int width) {
    return text.isEmpty() ? 0
                          : QFontMetrics(fontOf(type)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
}

} // namespace

CardButton::CardButton(const QString& title, const QString& description, std::function<void()> action) : title_(title) {
    setAccessibleName(title);
    setAccessibleDescription(description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QAbstractButton::clicked, this, std::move(action));
}

QSize CardButton::sizeHint() const {
    return {gap(60), heightForWidth(gap(60))};
}

int CardButton::heightForWidth(int width) const {
    return heightOf(title_, Type::Strong, width - gap(6)) +
           heightOf(accessibleDescription(), Type::Small, width - gap(6)) + gap(7);
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawCard(painter, rect(), hasFocus() || underMouse() ? fillOf(Tone::Accent) : lineColour());
    const QRect inside = rect().adjusted(gap(3), gap(3), -gap(3), 0);
    painter.setFont(fontOf(Type::Strong));
    painter.drawText(inside, Qt::TextWordWrap, title_);
    painter.setFont(fontOf(Type::Small));
    painter.setPen(inkOf(Tone::Faint));
    painter.drawText(inside.adjusted(0, heightOf(title_, Type::Strong, inside.width()) + gap(1), 0, 0),
                     Qt::TextWordWrap, accessibleDescription());
}

} // namespace schedscope::views
