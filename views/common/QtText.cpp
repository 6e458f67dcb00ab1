#include "common/QtText.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>

namespace schedscope::views {

std::string translated(const char* source) {
    return QCoreApplication::translate("Text", source).toStdString();
}

QString toQt(const Text& text) {
    return QString::fromStdString(text.str(translated));
}

Text asLabel(const Text& sentence) {
    const QString text = toQt(sentence);
    return text.chopped(text.endsWith('.') ? 1 : 0).toStdString();
}

QString asMarkup(const QString& plain) {
    return "<span>" + plain.toHtmlEscaped().replace('\n', "<br>") + "</span>";
}

void copyText(const Text& text) {
    QGuiApplication::clipboard()->setText(toQt(text));
}

QLabel* newPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

void ask(QWidget* parent, const QString& title, const QString& question, const std::function<void()>& ifYes) {
    auto* box = new QMessageBox(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, [ifYes](int answer) {
        if (answer == QMessageBox::Yes) {
            ifYes();
        }
    });
    box->open();
}

} // namespace schedscope::views
