#include "common/Controls.h"
#include "look/Theme.h"

#include <QListView>
#include <QSplitter>

namespace schedscope::views {

QComboBox* newCombo(const char* name, const QString& title, const QStringList& items) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setAccessibleName(title);
    combo->setToolTip(title);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    combo->setMinimumContentsLength(3);
    qobject_cast<QListView*>(combo->view())->setUniformItemSizes(true);
    combo->addItems(items);
    return combo;
}

QPushButton* newButton(const char* name, const QString& text, std::function<void()> action) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

QHBoxLayout* newRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        widget == nullptr ? row->addStretch() : row->addWidget(widget);
    }
    return row;
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

QWidget* newSurface(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins(gap(3), gap(2), gap(3), gap(2));
    widget->setLayout(layout);
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
    return widget;
}

QWidget* newStack(QWidget* upper, int upperShare, QWidget* lower, int lowerShare) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(upper);
    splitter->addWidget(lower);
    splitter->setSizes({1000 * upperShare, 1000 * lowerShare});
    return splitter;
}

} // namespace schedscope::views
