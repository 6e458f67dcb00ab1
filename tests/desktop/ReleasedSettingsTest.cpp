#include "desktop/FileMenu.h"
#include "desktop/WindowFixture.h"

#include <QApplication>
#include <QSplitter>
#include <QTabWidget>

using namespace schedscope;
using namespace schedscope::testing;

/// The window uses every key of a settings file that a release wrote. No value in the file is a default.
class ReleasedSettingsTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void restoresTheAppearance() {
        installReleasedSettings();
        openWindow();
        openShop();
        QVERIFY(window_->palette().base().color().lightness() < 64);
        QVERIFY(window_->findChild<QAction*>("ko")->isChecked());
        QVERIFY(window_->findChild<QAction*>("presentation")->isChecked());
        QCOMPARE(tabs()->currentWidget()->objectName(), "pipelineView");
    }

    void offersTheRecentFile() {
        installReleasedSettings();
        openWindow();
        Q_EMIT window_->findChild<FileMenu*>()->aboutToShow();
        const QList<QAction*> recent = window_->findChild<QMenu*>("recent")->actions();
        QCOMPARE(recent.size(), 1);
        QCOMPARE(recent.front()->text(), "/tmp/snapshot.yaml");
    }

    void restoresTheWindowsSize() {
        installReleasedSettings();
        // Not openWindow, which sets a size of its own. The saved width is more than the offscreen display has.
        QCOMPARE(MainWindow().height(), 680);
    }

    void restoresTheColumnsOfBothModes() {
        installReleasedSettings();
        openWindow();
        window_->resize(1400, 680);
        openShop();
        QCOMPARE(columns()->sizes().front(), 492);
        QVERIFY(columns()->widget(2)->isVisible());
        trigger("presentation");
        QCOMPARE(columns()->sizes().front(), 372);
        QVERIFY(!columns()->widget(2)->isVisible());
    }

private:
    void installReleasedSettings() {
        window_.reset(); // A window writes its settings as it closes.
        scratch_.write("settings/schedscope/schedscope.ini", contentOf(pathOf("compatibility/d038b1c/settings.ini")));
    }
    QTabWidget* tabs() { return window_->findChild<QTabWidget*>(); }
    QSplitter* columns() { return qobject_cast<QSplitter*>(tabs()->parentWidget()); }
};

REGISTER_TEST(ReleasedSettingsTest, QApplication)
#include "ReleasedSettingsTest.moc"
