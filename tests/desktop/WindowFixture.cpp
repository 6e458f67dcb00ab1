#include "desktop/WindowFixture.h"

#include "preemption/PreemptionView.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace schedscope::testing {

void WindowFixture::init() {
    window_ = std::make_unique<MainWindow>();
    for (QAbstractItemModel* model :
         {queue()->model(), matrix()->model(), part<PreemptionView, QTreeView>()->model()}) {
        new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
    }
    window_->show();
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
}

QString WindowFixture::rowText(const QModelIndex& index) {
    QStringList cells;
    for (int column = 0; column < index.model()->columnCount(); ++column) {
        cells.push_back(index.siblingAtColumn(column).data().toString());
    }
    return cells.join('|');
}

void WindowFixture::settle() {
    QCoreApplication::processEvents();
    QTRY_VERIFY_WITH_TIMEOUT(!session().isBusy(), 60'000);
    QCoreApplication::processEvents();
}

void WindowFixture::press(const QString& name) {
    QVERIFY2(button(name)->isEnabled() && button(name)->isVisible(), qPrintable(name));
    QTest::mouseClick(button(name), Qt::LeftButton);
    settle();
}

void WindowFixture::trigger(const QString& action) {
    for (QMenu* menu : window_->findChildren<QMenu*>()) {
        Q_EMIT menu->aboutToShow();
    }
    window_->findChild<QAction*>(action)->trigger();
    settle();
}

void WindowFixture::openShop() {
    QTest::mouseClick(window_->findChild<QAbstractButton*>("1-shop"), Qt::LeftButton);
    settle();
}

void WindowFixture::click(QAbstractItemView* view, const QModelIndex& index) {
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

void WindowFixture::choosePod(const QString& name) {
    click(queue(), queue()->model()->match(queue()->model()->index(0, 0), Qt::DisplayRole, name).value(0));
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

} // namespace schedscope::testing
