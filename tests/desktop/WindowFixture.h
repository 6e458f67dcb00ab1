#pragma once

#include "common/BarChart.h"
#include "common/QtText.h"
#include "common/RowView.h"
#include "common/YamlText.h"
#include "desktop/Banner.h"
#include "desktop/MainWindow.h"
#include "matrix/MatrixView.h"
#include "queue/QueueView.h"
#include "support/Testing.h"

#include <QAbstractBarSeries>
#include <QAbstractButton>
#include <QChart>
#include <QLabel>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTextBrowser>

namespace schedscope::testing {

using namespace desktop;
using namespace views;

/// A new window with new preferences for each test, and what a user does to it.
class WindowFixture : public QObject {
    Q_OBJECT

public:
    WindowFixture();

private Q_SLOTS:
    void init();
    void cleanup() { window_.reset(); }

protected:
    void openWindow();
    /// Waits until all work has ended and every view shows its result.
    void settle();
    bool isIdle();

    Session& session() { return window_->session(); }
    RowView* queue() { return part<QueueView, RowView>(); }
    QTableView* matrix() { return part<MatrixView, QTableView>(); }
    QPlainTextEdit* editor() { return window_->findChild<QWidget*>("editor")->findChild<YamlText*>(); }
    QString banner(const char* name) { return window_->findChild<Banner*>(name)->text(); }
    QString mode() { return window_->findChild<QLabel*>("mode")->text(); }
    QAbstractButton* button(const QString& name) { return window_->findChild<QAbstractButton*>(name); }
    template <class View, class Part>
    Part* part(const QString& name = {}) {
        return window_->findChild<View*>()->template findChild<Part*>(name);
    }
    /// Of all its panels.
    template <class View>
    QString textOf() {
        QString text;
        for (const QTextBrowser* panel : window_->findChild<View*>()->template findChildren<QTextBrowser*>()) {
            text += panel->toPlainText() + '\n';
        }
        return text.remove(QChar(0x2060)).replace(QRegularExpression(" +"), " ");
    }
    template <class View>
    QList<QBarSet*> barsOf() {
        return qobject_cast<QAbstractBarSeries*>(part<View, BarChart>()->chart()->series().front())->barSets();
    }
    template <class View>
    void followIn(const QString& text) {
        follow(part<View, QTextBrowser>(), text);
    }
    QString currentView() { return window_->findChild<QTabWidget*>()->currentWidget()->objectName().remove("View"); }
    static QString rowText(const QModelIndex& index);

    /// Both end on the first view.
    void openShop();
    void openProduction();
    void openLesson(const QString& name, std::size_t step = 0);
    void drop(const std::string& path);
    void showView(const QString& name);
    /// In the first section of the list on the left.
    void chooseRow(const QString& name);
    void choosePod(const QString& name);
    void search(const QString& text);
    void enterEdit(const QString& line);
    void click(QAbstractItemView* view, const QModelIndex& index);
    void type(QWidget* widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void press(const QString& name);
    void trigger(const QString& action);
    /// Opens the context menu there, and chooses the item with this text.
    void chooseFromMenu(QWidget* widget, const QPoint& place, const QString& item);
    /// Clicks the first link with this text.
    void follow(QTextBrowser* panel, const QString& text, qsizetype from = 0);

    std::unique_ptr<MainWindow> window_;
    Scratch scratch_;
};

} // namespace schedscope::testing
