#include "desktop/Banner.h"

#include "common/QtText.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace schedscope::desktop {

Banner::Banner(views::Tone tone, qsizetype mostLines) : mostLines_(mostLines), label_(views::newPlainLabel()) {
    QPalette colours = palette();
    colours.setColor(QPalette::Window, views::washOf(tone));
    setPalette(colours);
    setAutoFillBackground(true);

    auto* more = new QPushButton(tr("Show all"));
    auto* close = new QPushButton(tr("Close"));
    more_ = more;
    connect(more, &QPushButton::clicked, this, &Banner::showAll);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(label_, 1);
    layout->addWidget(more);
    layout->addWidget(close);
    hide();
}

void Banner::setLines(const QStringList& lines) {
    lines_ = lines;
    label_->setText(lines.mid(0, mostLines_).join('\n'));
    more_->setVisible(lines.size() > mostLines_);
    setVisible(!lines.empty());
}

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::showAll() {
    auto* dialog = new QDialog(this);
    auto* text = new QPlainTextEdit(lines_.join("\n\n"));
    text->setReadOnly(true);
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(window()->size() * 0.6);
    dialog->open();
}

} // namespace schedscope::desktop
