#include "checks/ChecksView.h"
#include "desktop/WindowFixture.h"
#include "overview/PoolGrid.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "why/WhyView.h"

#include <QCompleter>
#include <QMessageBox>

using namespace schedscope;
using namespace schedscope::testing;

/// Edits in the window: the bar, the menus, the editor, Checks and Changes.
class WhatIfWindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void setsAGateWithThoseThatItNeeds() {
        openShop();
        trigger("DRAAdminAccess");
        QVERIFY(!session().scenes.current()->workspace.cluster->release().deviceAdminAccess);
        trigger("DynamicResourceAllocation");
        trigger("DRAAdminAccess");
        const Release release = session().scenes.current()->workspace.cluster->release();
        QVERIFY(release.deviceAdminAccess && release.dynamicResources && !release.deviceAlternatives);
    }

    void playsUndoesAndRedoesAWhatIf() {
        openShop();
        showView("changes");
        enterEdit("kubectl drain worker-a1");
        QCOMPARE(input()->text(), "");
        QCOMPARE(mode(), "What-if");
        followIn<ChangesView>("What each edit did");
        VERIFY_HAS(textOf<ChangesView>(), "node/worker-a1: spec.unschedulable is now true");
        const ClusterPtr drained = session().scenes.current()->workspace.cluster;
        enterEdit("cordon nowhere");
        VERIFY_HAS(banner("error"), "there is no Node named nowhere");
        QCOMPARE(input()->text(), "cordon nowhere");
        QCOMPARE(session().scenes.current()->workspace.cluster, drained);

        input()->clear();
        type(input(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(mode(), "Snapshot");
        const QList<QAction*> actions = window_->findChild<WhatIfBar*>()->actions();
        actions.at(1)->trigger();
        settle();
        VERIFY_HAS(window_->findChild<QLabel*>("result")->text(), "1 edit: ");
        actions.at(2)->trigger();
        settle();
        const Scene& scene = *session().scenes.current();
        QVERIFY(scene.settings.edits.empty() && scene.history.canUndo() && !scene.history.canRedo());
    }

    void completesAndRecallsEdits() {
        openShop();
        input()->setFocus();
        QTest::keyClicks(input(), "cordon c1");
        QAbstractItemView* popup = input()->completer()->popup();
        QTRY_VERIFY(popup->isVisible());
        QTest::keyClick(popup, Qt::Key_Down);
        QCOMPARE(input()->text(), "cordon worker-c1");
        popup->hide();
        type(input(), Qt::Key_Return);
        enterEdit("cordon worker-a1");
        type(input(), Qt::Key_Up);
        type(input(), Qt::Key_Up);
        QCOMPARE(input()->text(), "cordon worker-c1");
    }

    void theMenuOffersWhatFits() {
        drop(pathOf("../samples/4-incident.yaml"));
        auto* grid = window_->findChild<PoolGrid*>();
        chooseFromMenu(grid, grid->boxOf(Symbol("data-a")).center(), "Cordon");
        QCOMPARE(session().scenes.current()->settings.edits, std::vector<std::string>{"cordon data-a"});
        chooseFromMenu(grid, grid->boxOf(Symbol("data-a")).center(), "Uncordon");
        QCOMPARE(session().scenes.current()->settings.edits.size(), 2U);
        chooseFromMenu(queue()->viewport(), queue()->visualRect(queue()->indexOfPath({0, 0})).center(), "Scale…");
        QCOMPARE(input()->text(), "scale deployment/search -n shop --replicas ");
    }

    void editsAnyObjectAndShowsAFaultOrTheDifference() {
        openShop();
        choosePod("data/report");
        type(input(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(editor()->isVisible() && editor()->find("cpu: 2"));
        const int line = editor()->textCursor().blockNumber();
        QTest::keyClicks(editor(), "cpu: 1x");
        type(editor(), Qt::Key_Return, Qt::ControlModifier);
        VERIFY_HAS(editor()->parent()->findChild<QLabel*>("fault")->text(),
                   fmt::format("YAML:{}: spec.containers[0].resources.requests.cpu", line + 1));
        QCOMPARE(editor()->extraSelections().front().cursor.blockNumber(), line);
        QVERIFY(editor()->find("1x"));
        QTest::keyClicks(editor(), "1");
        type(editor(), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(editor()->parent()->findChild<QPlainTextEdit*>("differences")->toPlainText().simplified(),
                 "- cpu: 2 + cpu: 1");
        VERIFY_HAS(textOf<WhyView>(), "-1 Schedulable");
    }

    void aFailedCheckIsPlayedWithAClick() {
        drop(pathOf("data/workloads/healthy-40.yaml.gz"));
        showView("checks");
        VERIFY_HAS(textOf<ChecksView>(), "outages strand pods");
        VERIFY_HAS(textOf<ChecksView>(), "No node needs to be added.");
        followIn<ChecksView>("us-east-1a");
        QCOMPARE(currentView(), "changes");
        VERIFY_HAS(textOf<ChangesView>(), "fail -l topology.kubernetes.io/zone=us-east-1a");
        VERIFY_HAS(textOf<ChangesView>(), "Pods without a node\n0 → ");
    }

    void asksBeforeItDropsEdits() {
        openShop();
        enterEdit("cordon worker-a1");
        QVERIFY(!window_->close());
        QTest::mouseClick(window_->findChild<QMessageBox*>()->button(QMessageBox::Yes), Qt::LeftButton);
        QTRY_VERIFY(!window_->isVisible());
    }

private:
    QLineEdit* input() { return part<WhatIfBar, QLineEdit>(); }
};

REGISTER_TEST(WhatIfWindowTest, QApplication)

#include "WhatIfWindowTest.moc"
