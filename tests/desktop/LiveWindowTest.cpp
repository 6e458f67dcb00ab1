#include "desktop/ContextPicker.h"
#include "desktop/WindowFixture.h"
#include "history/RecordingFile.h"
#include "support/LiveCluster.h"
#include "support/Worlds.h"
#include "timeline/BacklogChart.h"
#include "whatif/WhatIfBar.h"
#include "why/WhyView.h"

#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace schedscope;
using namespace schedscope::testing;

/// Runs with KUBECONFIG set to an empty cluster.
class LiveWindowTest : public WindowFixture, LiveCluster {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_RUNTIME_DIR", scratch_.path("").c_str());
        create(node("a") + node("b"));
        kubectl("create priorityclass high --value=1000");
    }

    void cleanup() {
        window_.reset();
        kubectl("delete pods --all --force");
        kubectl("uncordon a b");
    }

    void staysCurrentAndKeepsItsSelectionAndEdits() {
        create(pod("one") + pod("two"));
        connectToCluster();
        QCOMPARE(mode(), "Live, read-only");
        QVERIFY(!button("bind")->isVisible());
        choosePod("default/two");
        session().editor.addEdits({"cordon a"});
        settle();
        create(pod("three"));
        kubectl("cordon b");
        QTRY_VERIFY(textOf<WhyView>().contains("default/two Unschedulable"));
        QCOMPARE(session().scenes.current()->overview.rows.size(), 3U);
        QCOMPARE(mode(), "What-if on a live cluster");
        COMPARE_TEXT(kubectl("get node a -o jsonpath={.spec.unschedulable}"), "");
        trigger("scheduling");
        VERIFY_HAS(banner("error"), "Nothing is bound from a what-if");
    }

    void goesBackInTimeAndSavesItsPast() {
        create(pod("brief"));
        connectToCluster();
        const Time connected = currentTime();
        QTRY_VERIFY(currentTime() > connected);
        kubectl("delete pod brief --force");
        QTRY_VERIFY(session().scenes.current()->overview.rows.empty());
        auto* chart = window_->findChild<BacklogChart*>();
        QTRY_VERIFY_WITH_TIMEOUT(chart->describe(currentTime()).size() == 1, patience);
        QTest::mouseClick(chart, Qt::LeftButton, {}, {1, 20});
        QTRY_COMPARE(session().scenes.current()->overview.rows.size(), 1U);
        QCOMPARE(mode(), "Replay");
        trigger("scheduling");
        VERIFY_HAS(banner("error"), "Nothing is bound from the past");
        press("now");
        QCOMPARE(mode(), "Live, read-only");
        session().saver.saveRecording(shown(scratch_.path("hour.rec")));
        settle();
        const history::Recording saved = history::readRecording(scratch_.path("hour.rec"));
        QCOMPARE(Workspace::of(saved.at(saved.begin()), {}).queue().size(), 1U);
        QCOMPARE(Workspace::of(saved.at(saved.end), {}).queue().size(), 0U);
    }

    void refusesToScheduleASnapshot() {
        openShop();
        trigger("scheduling");
        VERIFY_HAS(banner("error"), "Nothing is bound from a snapshot");
    }

    void approvesRedirectsSkipsAndLetsItRun() {
        turnSchedulingOn();
        propose("approved", "waits at Permit, reserved on a");
        COMPARE_TEXT(nodeOf("approved"), "");
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        type(queue(), Qt::Key_F8);
        QTRY_COMPARE(nodeOf("approved"), "a");

        propose("redirected", "waits at Permit");
        const Symbol other(session().selection.node() == "a" ? "b" : "a");
        session().selection.selectNode(other);
        press("redirect");
        QTRY_COMPARE(nodeOf("redirected"), other.str());

        propose("skipped", "waits at Permit");
        press("skip");
        propose("waiting", "waits at Permit");
        press("run");
        create(pod("free", custom));
        QTRY_VERIFY(!nodeOf("waiting").empty() && !nodeOf("free").empty());
        COMPARE_TEXT(nodeOf("skipped"), "");
        QTRY_VERIFY(log().contains("Bound default/free"));
        VERIFY_HAS(log(), "Bound default/approved to a");
        VERIFY_LACKS(log(), "skipped");

        trigger("scheduling");
        QCOMPARE(mode(), "Live, read-only");
        QTRY_VERIFY(log().contains("Released the Lease"));
    }

    void asksBeforeItPreempts() {
        kubectl("cordon b");
        create(pod("victim", "nodeName: a", "cpu: 3"));
        turnSchedulingOn();
        press("run");
        create(pod("urgent", custom + ", priorityClassName: high", "cpu: 3"));
        QTRY_VERIFY_WITH_TIMEOUT(question().contains("fits only by preemption"), patience);
        VERIFY_HAS(question(), "default/victim");
        const std::string deletion = "get pod victim -o jsonpath={.metadata.deletionTimestamp}";
        COMPARE_TEXT(kubectl(deletion), "");
        press("approve");
        QTRY_VERIFY(!kubectl(deletion).empty());
        kubectl("delete pod victim --force");
        QTRY_COMPARE_WITH_TIMEOUT(nodeOf("urgent"), "a", patience);
    }

    void asksBeforeItBindsAgainstAFilter() {
        kubectl("cordon b");
        create(pod("p"));
        turnSchedulingOn();
        session().selection.selectNode(Symbol("b"));
        press("bind");
        QTRY_VERIFY(window_->findChild<QMessageBox*>() != nullptr);
        auto* box = window_->findChild<QMessageBox*>();
        VERIFY_HAS(box->text(), "cordon");
        COMPARE_TEXT(nodeOf("p"), "");
        QTest::mouseClick(box->button(QMessageBox::Yes), Qt::LeftButton);
        QTRY_COMPARE(nodeOf("p"), "b");
    }

    void showsWhatTheCommandLineHandsOver() {
        create(pod("one") + pod("two"));
        window_->listenForRequests();
        QCOMPARE(scratch_.shell("kubectl-schedscope open two"), 0);
        COMPARE_TEXT(scratch_.out, "Handed to the open window.\n");
        QTRY_VERIFY(textOf<WhyView>().contains("default/two"));
    }

private:
    static constexpr int patience = 30'000;
    const std::string custom = "schedulerName: custom-scheduler";

    QString question() { return window_->findChild<QLabel*>("question")->text(); }
    QString log() { return window_->findChild<QPlainTextEdit*>("log")->toPlainText(); }

    void connectToCluster() {
        auto* picker = window_->findChild<ContextPicker*>();
        picker->showPopup();
        picker->hidePopup();
        QTest::keyClick(picker, Qt::Key_Down);
        settle();
        showView("why");
    }

    void turnSchedulingOn() {
        connectToCluster();
        trigger("scheduling");
        QTest::keyClick(window_->findChild<QInputDialog*>(), Qt::Key_Return);
        settle();
        QCOMPARE(mode(), "Scheduling as custom-scheduler");
        VERIFY_LACKS((part<WhatIfBar, QLineEdit>()->placeholderText()), "never touched");
    }

    void propose(const std::string& name, const char* expected) {
        create(pod(name, custom));
        QTRY_VERIFY_WITH_TIMEOUT(question().contains(shown("default/" + name)), patience);
        VERIFY_HAS(question(), expected);
        QTRY_VERIFY_WITH_TIMEOUT(textOf<WhyView>().contains(shown("default/" + name)), patience);
    }
};

REGISTER_TEST(LiveWindowTest, QApplication)

#include "LiveWindowTest.moc"
