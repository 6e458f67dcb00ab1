#include "common/BarChart.h"
#include "desktop/Banner.h"
#include "desktop/MainWindow.h"
#include "desktop/Samples.h"
#include "desktop/WindowFixture.h"
#include "details/DetailsView.h"
#include "matrix/MatrixView.h"
#include "preemption/PreemptionView.h"
#include "queue/QueueView.h"
#include "scores/ScoresView.h"
#include "support/LoopbackServer.h"
#include "support/Recording.h"
#include "topology/TopologyView.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "why/WhyView.h"

#include <QAbstractBarSeries>
#include <QAbstractItemModelTester>
#include <QBarSet>
#include <QChart>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QLineSeries>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>

using namespace schedscope;
using namespace schedscope::desktop;
using namespace schedscope::testing;
using namespace schedscope::views;

class WindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void opensEverySampleWithoutAWarningOrADoubt() {
        QVERIFY(!Sample::all().empty());
        for (const Sample& sample : Sample::all()) {
            sample.openIn(session());
            settle();
            QCOMPARE(window_->windowTitle(), sample.title);
            QCOMPARE(banner("warnings") + banner("error"), "");
            QVERIFY(std::ranges::none_of(session().scene()->overview.rows, &OverviewRow::isUncertain));
        }
    }

    void showsTheQueueInOrderAndStartsOnAStuckPod() {
        openShop();
        QCOMPARE(rowText(queue()->model()->index(0, 0)), "shop/checkout|1000|Preempts");
        QCOMPARE(queue()->model()->rowCount(), 8);
        VERIFY_HAS(textOf<WhyView>(), "data/db-3: Unschedulable");
        VERIFY_HAS(textOf<WhyView>(), "6 nodes → taints 4 → pod affinity 0");

        QVERIFY(!(part<WhyView, QTextBrowser>())->textCursor().hasSelection());
        QTest::keyClicks(part<QueueView, QLineEdit>(), "NodeResourcesFit");
        QCOMPARE(queue()->model()->rowCount(), 1);
    }

    void aCellSelectsItsPodAndNodeInEveryView() {
        openShop();
        showTab<MatrixView>();
        const QModelIndex cell = matrix()->model()->index(2, 1);
        QCOMPARE(cell.data().toString(), "taints");
        click(matrix(), cell.siblingAtColumn(0));
        VERIFY_HAS(queue()->currentIndex().data().toString(), "data/report");
        VERIFY_HAS(textOf<DetailsView>(), "does not tolerate node-role.kubernetes.io/control-plane:NoSchedule");
        QTest::keyClick(matrix(), Qt::Key_Right);
        QTest::keyClick(matrix(), Qt::Key_Right);
        VERIFY_HAS(textOf<DetailsView>(), "cpu: asks 2, 1 of 4 free");

        choosePod("shop/cache");
        QCOMPARE(matrix()->currentIndex(), matrix()->model()->index(5, 2));
        VERIFY_HAS(textOf<DetailsView>(), "normalized 100 × weight 3 = 300");
    }

    void stacksEachNodesWeightedScores() {
        openShop();
        VERIFY_HAS(window_->findChild<ScoresView*>()->notice(), "none is scored");
        choosePod("shop/cache");
        showTab<ScoresView>();
        const Trace& trace = *session().story()->trace;
        const QList<QBarSet*> sets = barsOf<ScoresView>();
        QCOMPARE(sets.size(), std::ssize(trace.scores));
        double topBar = 0;
        for (const QBarSet* set : sets) {
            QCOMPARE(set->count(), 4);
            topBar += set->at(3);
        }
        QCOMPARE(topBar, std::ranges::max(trace.totals));
    }

    void drawsTheDomainsAndTheirLimit() {
        Sample::all().at(2).openIn(session());
        settle();
        choosePod("default/web-spread");
        showTab<TopologyView>();
        const auto valuesOf = [](const QBarSet* set) { return QList{set->at(2), set->at(1), set->at(0)}; };
        const QList<QBarSet*> sets = barsOf<TopologyView>();
        QCOMPARE(valuesOf(sets[0]), (QList{0.0, 0.0, 1.0}));
        QCOMPARE(valuesOf(sets[1]), (QList{2.0, 2.0, 0.0}));
        QCOMPARE(valuesOf(sets[3]), (QList{0.0, 0.0, 1.0}));
        QCOMPARE(qobject_cast<QLineSeries*>((part<TopologyView, BarChart>())->chart()->series().back())->at(0).x(),
                 2.0);
    }

    void listsCandidatesVictimsAndBudgets() {
        openShop();
        choosePod("shop/checkout");
        showTab<PreemptionView>();
        auto* tree = part<PreemptionView, QTreeView>();
        const QAbstractItemModel& model = *tree->model();
        QCOMPARE(model.rowCount(), 4);
        QCOMPARE(rowText(model.index(0, 0)), "worker-a1 (chosen)|1|up to 0|none");
        QCOMPARE(rowText(model.index(0, 0, model.index(3, 0))), "data/queue-0||0|data/queue");
        click(tree, model.index(3, 0));
        COMPARE_TEXT(session().selectedNode(), "worker-a2");
    }

    void opensADroppedDumpToTheRecordedVerdicts() {
        const Recording expected = Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front();
        for (const std::string name : {"get.yaml", "get.json"}) {
            drop(pathOf("data/layouts/" + name));
            COMPARE_TEXT(window_->windowTitle(), name);
            COMPARE_TEXT(expected.differencesIn(session().scene()->workspace), "");
            choosePod("data/report");
            VERIFY_HAS(textOf<WhyView>(), "1 node(s) had untolerated taint(s), 3 Insufficient cpu");
            VERIFY_HAS(textOf<WhyView>(), "The cluster agrees");
        }
    }

    void playsUndoesAndRedoesAWhatIf() {
        openShop();
        auto* input = part<WhatIfBar, QLineEdit>();
        const auto type = [&](const QString& line) {
            input->setText(line);
            QTest::keyClick(input, Qt::Key_Return);
            settle();
        };
        const auto trigger = [&](int action) {
            window_->findChild<WhatIfBar*>()->actions().at(action)->trigger();
            settle();
        };
        type("kubectl drain worker-a1");
        QCOMPARE(input->text(), "");
        QCOMPARE(window_->findChild<QLabel*>("mode")->text(), "What-if");
        VERIFY_HAS(textOf<ChangesView>(), "node/worker-a1: spec.unschedulable gains true");
        const ClusterPtr drained = session().scene()->workspace.cluster;
        type("cordon nowhere");
        VERIFY_HAS(banner("error"), "there is no Node named nowhere");
        QCOMPARE(input->text(), "cordon nowhere");
        QCOMPARE(session().scene()->workspace.cluster, drained);
        trigger(0);
        QCOMPARE(window_->findChild<QLabel*>("mode")->text(), "Snapshot");
        trigger(1);
        VERIFY_HAS(window_->findChild<QLabel*>("result")->text(), "1 edit: ");
        trigger(2);
        QVERIFY(session().scene()->settings.edits.empty() && session().canUndo() && !session().canRedo());
    }

    void triesAndCopiesAFix() {
        openShop();
        choosePod("data/report");
        const auto follow = [&](const QString& text) {
            auto* panel = part<WhyView, QTextBrowser>();
            Q_EMIT panel->anchorClicked(panel->document()->find(text).charFormat().anchorHref());
            settle();
        };
        follow("Copy command");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "kubectl ");
        follow("Try");
        VERIFY_HAS(textOf<WhyView>(), ": Schedulable");
        VERIFY_HAS(textOf<ChangesView>(), ": Unschedulable → Schedulable on");
    }

    void aBadFileLeavesWhatWasOpen() {
        openShop();
        drop(pathOf("data/typed/mem-1GB.yaml"));
        VERIFY_HAS(banner("error"),
                   "mem-1GB.yaml:14: spec.containers[0].resources.requests.memory: `1GB` is not a quantity");
        QCOMPARE(queue()->model()->rowCount(), 8);
    }

    void cancelStopsALoadAndLeavesWhatWasOpen() {
        openShop();
        const auto stopped = std::make_shared<QSemaphore>();
        session().open("endless", [stopped](const Progress& progress) -> Dump {
            const QSemaphoreReleaser signal(*stopped);
            for (;; QThread::msleep(1)) {
                progress(0.5);
            }
        });
        QTRY_COMPARE(window_->findChild<QProgressBar*>()->value(), 45);
        QTest::mouseClick(window_->findChild<QPushButton*>("cancel"), Qt::LeftButton);
        stopped->acquire();
        QVERIFY(!session().isBusy());
        QCOMPARE(queue()->model()->rowCount(), 8);
    }

    void savesWhatIsOpen() {
        const Scratch scratch;
        openShop();
        session().save(shown(scratch.path("shop.yaml.gz")));
        settle();
        COMPARE_TEXT(allReportsOf(Workspace::open({.files = {scratch.path("shop.yaml.gz")}})),
                     allReportsOf(session().scene()->workspace));
    }

    void callsExtendersOnlyAfterConsent() {
        const Scratch scratch;
        const LoopbackServer server{{"filter", {R"({"FailedNodes": {"a": "no licence"}})"}}};
        drop(scratch.write("a.yaml", node("a") + pod("p") +
                                         configuration(fmt::format(
                                             "extenders: [{{urlPrefix: '{}', filterVerb: filter}}]", server.url()))));
        trigger("extenders");
        auto* question = window_->findChild<QMessageBox*>();
        VERIFY_HAS(question->text(), server.url());
        QVERIFY(server.received().isNull());
        QTest::mouseClick(question->button(QMessageBox::Yes), Qt::LeftButton);
        settle();
        VERIFY_HAS(textOf<WhyView>(), "1 no licence");
    }

    void neverReadsAClustersTextAsMarkup() {
        const Scratch scratch;
        drop(scratch.write("a.yaml", node("a") + pod("'<b>p</b>'", "schedulerName: '<img src=x>'", {}, "uid: u")));
        VERIFY_HAS(textOf<WhyView>(), "default/<b>p</b>");
        VERIFY_HAS(queue()->currentIndex().data(Qt::ToolTipRole).toString(), "&lt;img src=x&gt;");
        for (const QLabel* label : window_->findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        }
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
