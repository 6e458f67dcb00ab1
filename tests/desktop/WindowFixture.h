#pragma once

#include "common/BarChart.h"
#include "desktop/Banner.h"
#include "desktop/MainWindow.h"
#include "matrix/MatrixView.h"
#include "queue/QueueView.h"
#include "support/Testing.h"

#include <QAbstractBarSeries>
#include <QAbstractButton>
#include <QChart>
#include <QLabel>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>

namespace schedscope::testing {

using namespace desktop;
using namespace views;

/// A new window for each test, and what a user does to it.
class WindowFixture : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init();
    void cleanup() { window_.reset(); }

protected:
    Session& session() { return window_->session(); }
    QTreeView* queue() { return part<QueueView, QTreeView>(); }
    QTableView* matrix() { return part<MatrixView, QTableView>(); }
    QString banner(const char* name) { return window_->findChild<Banner*>(name)->text(); }

    template <class View, class Part>
    Part* part() {
        return window_->findChild<View*>()->template findChild<Part*>();
    }

    template <class View>
    QString textOf() {
        return part<View, QTextBrowser>()->toPlainText();
    }

    template <class View>
    QList<QBarSet*> barsOf() {
        return qobject_cast<QAbstractBarSeries*>(part<View, BarChart>()->chart()->series().front())->barSets();
    }

    template <class View>
    void showTab() {
        window_->findChild<QTabWidget*>()->setCurrentWidget(window_->findChild<View*>());
        settle();
    }

    static QString rowText(const QModelIndex& index);
    void settle();
    QString mode() { return window_->findChild<QLabel*>("mode")->text(); }
    QAbstractButton* button(const QString& name) { return window_->findChild<QAbstractButton*>(name); }

    void press(const QString& name);
    void trigger(const QString& action);
    void openShop();
    void click(QAbstractItemView* view, const QModelIndex& index);
    void choosePod(const QString& name);
    void drop(const std::string& path);
    std::unique_ptr<MainWindow> window_;
};

} // namespace schedscope::testing
