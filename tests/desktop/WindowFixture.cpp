#include "desktop/WindowFixture.h"
#include "whatif/WhatIfBar.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace schedscope::testing {

WindowFixture::WindowFixture() {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, shown(scratch_.path("settings")));
}

void WindowFixture::init() {
    QSettings(QSettings::IniFormat, QSettings::UserScope, "schedscope", "schedscope").clear();
    Preferences().setLanguage("en");
    openWindow();
    for (QAbstractItemModel* model : window_->findChildren<QAbstractItemModel*>()) {
        if (QByteArray(model->metaObject()->className()).startsWith("schedscope")) {
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
        }
    }
}

void WindowFixture::openWindow() {
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 768);
    window_->show();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
}

bool WindowFixture::isIdle() {
    return !session().isBusy() && std::ranges::all_of(window_->findChildren<Page*>(), &Page::isUpToDate);
}

void WindowFixture::settle() {
    // One thing may be queued by another.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QVERIFY(QTest::qWaitFor([this] { return isIdle(); }, 60'000));
    }
}

QString WindowFixture::rowText(const QModelIndex& index) {
    QStringList cells;
    for (int column = 0; column < index.model()->columnCount(); ++column) {
        cells.push_back(index.siblingAtColumn(column).data().toString());
    }
    return cells.join('|');
}

void WindowFixture::openShop() {
    QTest::mouseClick(button("1-shop"), Qt::LeftButton);
    settle();
}

void WindowFixture::openProduction() {
    QTest::mouseClick(button("0-production"), Qt::LeftButton);
    settle();
}

void WindowFixture::openLesson(const QString& name, std::size_t step) {
    trigger(name);
    if (step > 0) {
        window_->lessons().goTo(step);
        settle();
    }
    if (session().question.isOpen()) {
        window_->lessons().reply({});
        settle();
    }
}

void WindowFixture::drop(const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(shown(path))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_.get(), &enter);
    QCoreApplication::sendEvent(window_.get(), &drop);
    settle();
}

void WindowFixture::showView(const QString& name) {
    const auto* tabs = window_->findChild<QTabWidget*>();
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                      tabs->tabBar()->tabRect(tabs->indexOf(tabs->findChild<Page*>(name + "View"))).center());
    settle();
}

void WindowFixture::chooseRow(const QString& name) {
    click(queue(),
          queue()->model()->match(queue()->indexOfPath({0, 0}), wholeTextRole, name, 1, Qt::MatchStartsWith).value(0));
}

void WindowFixture::choosePod(const QString& name) {
    auto* order = part<QueueView, QTabBar>();
    order->setCurrentIndex(1);
    settle();
    chooseRow(name);
    order->setCurrentIndex(0);
    settle();
}

void WindowFixture::search(const QString& text) {
    part<QueueView, QLineEdit>()->clear();
    QTest::keyClicks(part<QueueView, QLineEdit>(), text);
    settle();
}

void WindowFixture::enterEdit(const QString& line) {
    part<WhatIfBar, QLineEdit>()->setText(line);
    type(part<WhatIfBar, QLineEdit>(), Qt::Key_Return);
}

void WindowFixture::chooseFromMenu(QWidget* widget, const QPoint& place, const QString& item) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, place, widget->mapToGlobal(place));
    QCoreApplication::sendEvent(widget, &event);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, item, [](const QAction* each) { return each->text().remove('&'); });
    QVERIFY2(found != actions.end(), qPrintable(item));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    settle();
}

void WindowFixture::click(QAbstractItemView* view, const QModelIndex& index) {
    QVERIFY(index.isValid());
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

void WindowFixture::type(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    widget->setFocus();
    QTest::keyClick(widget, key, modifiers);
    settle();
}

void WindowFixture::press(const QString& name) {
    QAbstractButton* target = button(name);
    QVERIFY2(target->isEnabled() && target->isVisible(), qPrintable(name));
    QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2}); // A check box ends with its text.
    settle();
}

void WindowFixture::trigger(const QString& action) {
    for (QMenu* menu : window_->findChildren<QMenu*>()) {
        if (menu->isEnabled()) {
            Q_EMIT menu->aboutToShow();
        }
    }
    window_->findChild<QAction*>(action)->trigger();
    settle();
}

void WindowFixture::follow(QTextBrowser* panel, const QString& text, qsizetype from) {
    QTextCursor place = panel->document()->find(text, static_cast<int>(from), QTextDocument::FindCaseSensitively);
    while (!place.isNull() && !place.charFormat().isAnchor()) {
        place = panel->document()->find(text, place, QTextDocument::FindCaseSensitively);
    }
    QVERIFY2(!place.isNull(), qPrintable(panel->toPlainText()));
    place.setPosition(place.selectionStart() + 1);
    panel->setTextCursor(place);
    for (QWidget* above = panel; above != nullptr; above = above->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(above)) {
            scroller->ensureVisible(0, panel->mapTo(scroller->widget(), panel->cursorRect().center()).y());
        }
    }
    QTest::mouseClick(panel->viewport(), Qt::LeftButton, {}, panel->cursorRect().center());
    settle();
}

} // namespace schedscope::testing
