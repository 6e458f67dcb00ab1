#include "common/QtText.h"

#include <QCoreApplication>
#include <QLabel>

namespace schedscope::views {

QString toQt(const Text& text) {
    return QString::fromStdString(text.str(
        [](const char* source) { return QCoreApplication::translate("schedscope::Text", source).toStdString(); }));
}

QString asMarkup(const QString& plain) {
    return "<span>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</span>";
}

QLabel* newPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace schedscope::views
