#include "common/Export.h"
#include "desktop/WindowFixture.h"
#include "details/DetailsView.h"
#include "map/MapView.h"
#include "pipeline/PipelineView.h"
#include "preemption/PreemptionView.h"
#include "scores/ScoresView.h"
#include "support/Worlds.h"
#include "topology/TopologyView.h"
#include "whatif/YamlEditor.h"
#include "why/WhyView.h"

#include <QBarSet>
#include <QChartView>
#include <QClipboard>
#include <QDropEvent>
#include <QLineSeries>
#include <QMimeData>
#include <QTextBlock>

using namespace schedscope;
using namespace schedscope::testing;

class ViewsTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void queueSortsPodsByStateAndSaysWhyEachStandsThere() {
        openShop();
        QCOMPARE(rowText(queue()->indexOfPath({0, 0})), "shop/checkout|1|preempts");
        QCOMPARE(queue()->indexOfPath({3}).data().toString(), "Other schedulers (1)");
        VERIFY_HAS(textOf<QueueView>(), "It follows shop/checkout: that pod has priority 1000");
        type(queue(), Qt::Key_Down);
        VERIFY_HAS(textOf<WhyView>(), "data/report");
        type(queue(), Qt::Key_C, Qt::ControlModifier);
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "Gated (1)\t\t\n  shop/migration\t7\t");

        QTest::keyClicks(part<QueueView, QLineEdit>(), "data noderesourcesfit");
        settle();
        QCOMPARE(queue()->indexOfPath({0}).data().toString(), "Unschedulable (1)");
    }

    void queueShowsTheSelectedPodAndFindsOneByItsWholeName() {
        std::string manifests = node("a") + pod("stuck", {}, "cpu: 9") + pod("z");
        for (int number = 0; number < 80; ++number) {
            manifests += pod(fmt::format("a-{}-z", number));
        }
        drop(scratch_.write("a.yaml", manifests));
        COMPARE_TEXT(session().selection.pod().second, "stuck");
        QVERIFY(queue()->viewport()->rect().contains(queue()->visualRect(queue()->currentIndex())));

        QTest::keyClicks(part<QueueView, QLineEdit>(), "z");
        settle();
        type(part<QueueView, QLineEdit>(), Qt::Key_Return);
        COMPARE_TEXT(session().selection.pod().second, "z");
    }

    void queueGroupsReplicas() {
        drop(
            scratch_.write("a.yaml", node("a") + workload(Kind::StatefulSet, "db",
                                                          "replicas: 3, podManagementPolicy: Parallel", {}, "cpu: 9")));
        QCOMPARE(rowText(queue()->indexOfPath({0, 0})), "default/db ×3|1|resources");
        choosePod("default/db-2");
        COMPARE_TEXT(session().selection.pod().second, "db-2");
    }

    void matrixSelectsThePodAndTheNodeInEveryView() {
        openShop();
        showView("matrix");
        click(matrix(), matrix()->model()->index(2, 0));
        QCOMPARE(matrix()->currentIndex().data().toString(), "taints");
        VERIFY_HAS(queue()->currentIndex().data().toString(), "data/report");
        VERIFY_HAS(textOf<DetailsView>(), "does not tolerate node-role.kubernetes.io/control-plane:NoSchedule");
        type(matrix(), Qt::Key_Right);
        type(matrix(), Qt::Key_Right);
        VERIFY_HAS(textOf<DetailsView>(), "cpu: asks 2, 1 of 4 free");
        choosePod("shop/cache");
        QCOMPARE(matrix()->currentIndex(), matrix()->model()->index(5, 2));
    }

    void matrixGroupsSortsAndZooms() {
        openShop();
        showView("matrix");
        choosePod("data/report");
        const auto titleOf = [this](int column) {
            return matrix()->model()->headerData(column, Qt::Horizontal).toString();
        };
        press("nearest");
        QCOMPARE(titleOf(0), "worker-a2\n4 of 8 pass");

        type(part<MatrixView, QComboBox>("rows"), Qt::Key_Down);
        type(part<MatrixView, QComboBox>("columns"), Qt::Key_Down);
        QCOMPARE(matrix()->model()->columnCount(), 2);
        VERIFY_HAS(tableText(*matrix()->model(), true), "NodeResourcesFit (2)\tresources\t2 of 2");

        type(part<MatrixView, QComboBox>("columns"), Qt::Key_Down);
        VERIFY_HAS(titleOf(0), "zone-a");
        type(part<MatrixView, QSlider>(), Qt::Key_Home);
        auto* map = part<MatrixView, HeatMap>();
        QVERIFY(map->isVisible());
        QTest::mouseClick(map, Qt::LeftButton, {}, map->rect().bottomRight() - QPoint(2, 2));
        COMPARE_TEXT(session().selection.node(), "worker-c1");
        COMPARE_TEXT(session().selection.plugin(), "NodeResourcesFit");
    }

    void detailsMarksTheFailingLineAndLinksWhatItNames() {
        openLesson("04-node-affinity", 3);
        QStringList marked;
        for (QTextBlock line = part<DetailsView, QTextBrowser>()->document()->begin(); line.isValid();
             line = line.next()) {
            if (!line.text().isEmpty() &&
                line.begin().fragment().charFormat().hasProperty(QTextFormat::BackgroundBrush)) {
                marked.push_back(line.text().simplified().remove(QRegularExpression("^\\W*")));
            }
        }
        QCOMPARE(marked.join(' '), "key: generation operator: Lt values: 7\"");
        VERIFY_HAS(textOf<DetailsView>(), "generation: \"7\"");

        openLesson("15-volumes");
        follow(part<DetailsView, QTextBrowser>(), "disk-a");
        VERIFY_HAS((part<YamlEditor, QPlainTextEdit>()->toPlainText()), "kind: PersistentVolume\n");
        openLesson("06-resources");
        follow(part<DetailsView, QTextBrowser>(), "default/idle");
        COMPARE_TEXT(session().selection.pod().second, "idle");
    }

    void scoresRerankAtOnceAndExportTheirWeights() {
        openShop();
        showView("scores");
        VERIFY_HAS(window_->findChild<ScoresView*>()->notice(), "none is scored");
        choosePod("shop/cache");
        double topBar = 0;
        std::ranges::for_each(barsOf<ScoresView>(), [&](const QBarSet* set) { topBar += set->at(3); });
        const auto highestTotal = [this] {
            const Decision& trace = *session().cycle.story()->decision;
            return trace.totals[trace.bestNodes.front()];
        };
        QCOMPARE(topBar, highestTotal());
        VERIFY_HAS(textOf<ScoresView>(), "worker-a2 wins with 428 points");
        VERIFY_HAS(textOf<ScoresView>(),
                   "raw 53: the mean of cpu 100 × (4 − 2.85) / 4 → 28; memory 100 × (16Gi − 3.5Gi) / 16Gi → 78");

        type(part<ScoresView, QSlider>("NodeResourcesFit"), Qt::Key_Home);
        type(part<ScoresView, QSlider>("NodeResourcesBalancedAllocation"), Qt::Key_Right);
        const QString reranked = textOf<ScoresView>();
        Settings settings = session().scenes.current()->settings;
        settings.configurationFile = scratch_.path("weights.yaml");
        window_->findChild<ScoresView*>()->exportTo(shown(settings.configurationFile));
        session().editor.applySettings(settings);
        settle();
        const Decision& trace = *session().cycle.story()->decision;
        QVERIFY(trace.nameOf(trace.bestNodes.front()) != "worker-a2");
        VERIFY_HAS(reranked, "With these weights: " + trace.nameOf(trace.bestNodes.front()).str());
        VERIFY_HAS(reranked, fmt::format("with {} points", highestTotal()));
    }

    void chartsExportAsPictures() {
        openLesson("09-spread");
        QVERIFY(saveChart(*part<TopologyView, QChartView>(), shown(scratch_.path("a.svg"))));
        QVERIFY(saveChart(*part<TopologyView, QChartView>(), shown(scratch_.path("a.png"))));
        VERIFY_HAS(contentOf(scratch_.path("a.svg")), "maxSkew limit</text>");
        QCOMPARE(QImage(shown(scratch_.path("a.png"))).size(), (part<TopologyView, QChartView>()->size() * 2));
        QVERIFY(!saveChart(*part<TopologyView, QChartView>(), shown(scratch_.path("no/a.png"))));
    }

    void topologyGivesEachDomainItsReason() {
        openLesson("09-spread");
        auto* domains = part<TopologyView, RowView>();
        QCOMPARE(rowText(domains->indexOfPath({0})), "a|2|refused|skew 2 + 1 − 1 = 2, over maxSkew");
        QCOMPARE(qobject_cast<QLineSeries*>((part<TopologyView, BarChart>())->chart()->series().back())->at(0).x(),
                 2.0);
        click(domains, domains->indexOfPath({1}));
        COMPARE_TEXT(session().selection.node(), "b1");
        press("merge");
        VERIFY_HAS(rowText(domains->indexOfPath({0})), "a and 1 more|2|refused");

        openLesson("09-spread", 2);
        VERIFY_HAS(tableText(*domains->model(), false), "c\t0\tignored\tbehind a taint");
        openLesson("08-pod-affinity", 2);
        VERIFY_HAS(tableText(*domains->model(), false), "b\t1\trefused\ta pod here keeps it out");
    }

    void topologyShowsARunningWorkload() {
        drop(scratch_.write("a.yaml",
                            node("a") + node("b") +
                                workload(Kind::StatefulSet, "db", "replicas: 2, podManagementPolicy: Parallel")));
        session().editor.addEdits({"bind db-0 a", "bind db-1 a"});
        showView("topology");
        type(part<TopologyView, QComboBox>("workloads"), Qt::Key_Down);
        type(part<TopologyView, QComboBox>("rules"), Qt::Key_End);
        VERIFY_HAS((part<TopologyView, QComboBox>("rules")->currentText()), "Running: statefulset/db");
        VERIFY_HAS(rowText(part<TopologyView, RowView>()->indexOfPath({0})), "a|2|");
    }

    void preemptionPlanFollowsPrioritiesAndProtection() {
        openLesson("10-preemption");
        auto* candidates = part<PreemptionView, RowView>();
        QCOMPARE(rowText(candidates->indexOfPath({1})), "west|0|100|1|has a more important victim");
        VERIFY_HAS(textOf<PreemptionView>(), "cpu: 500m of 4 taken, and it asks 2");
        VERIFY_HAS(textOf<PreemptionView>(), "fits beside them\ndefault/logger (10)");
        follow(part<PreemptionView, QTextBrowser>("plan"), "Protect with a budget");
        QCOMPARE(rowText(candidates->indexOfPath({1})), "east|1|10|1|breaks more budgets");
        click(candidates, candidates->indexOfPath({0}));
        follow(part<PreemptionView, QTextBrowser>("plan"), "Raise its priority");
        QCOMPARE(candidates->model()->rowCount(), 1);

        part<PreemptionView, QSpinBox>()->selectAll();
        QTest::keyClicks(part<PreemptionView, QSpinBox>(), "10");
        press("tryPriority");
        VERIFY_HAS(textOf<PreemptionView>(), "No preemption victims found");
    }

    void pipelineStepsAndStopsAtBreakpoints() {
        openLesson("01-pipeline");
        showView("pipeline");
        auto* points = part<PipelineView, RowView>();
        const auto current = [&] {
            return points->currentIndex().parent().data().toString() + ' ' + rowText(points->currentIndex());
        };
        QCOMPARE(points->model()->rowCount(), 13);
        QCOMPARE(current(), "Bind DefaultBinder|Success|binds it to large");
        press("stepBack");
        VERIFY_HAS(current(), "PreBind");
        press("breakOnFailure");
        press("runBack");
        QCOMPARE(current(), "Filter NodeResourcesFit|UnschedulableAndUnresolvable|refuses 1 node, leaving 2");

        press("breakOnFailure");
        type(part<PipelineView, QComboBox>("scope"), Qt::Key_Down);
        QTest::keyClicks(part<PipelineView, QLineEdit>(), "report");
        type(window_.get(), Qt::Key_F5);
        VERIFY_HAS((part<PipelineView, QLabel>("place")->text()), "Cycle 2 of 2. default/report, step 1");
        VERIFY_HAS(textOf<DetailsView>(), "default/web");
        QTest::keyClicks(part<PipelineView, QComboBox>("breakPlugin"), "ImageLocality");
        press("runBack");
        VERIFY_HAS(current(), "Score ImageLocality");
        COMPARE_TEXT(session().selection.pod().second, "web");
    }

    void mapShowsVerdictsUnderADraggedPod() {
        openLesson("01-pipeline");
        auto* cards = part<MapView, QTableView>();
        const std::unique_ptr<QMimeData> pod(queue()->model()->mimeData({queue()->indexOfPath({0, 1})}));
        const auto dragTo = [&](const QString& node, bool drops) {
            const QModelIndex card = static_cast<CardModel*>(cards->model())->indexOf(Symbol(node.toStdString()));
            QDragEnterEvent enter(cards->visualRect(card).center(), Qt::CopyAction, pod.get(), Qt::LeftButton, {});
            QDropEvent drop(enter.position(), Qt::CopyAction, pod.get(), Qt::LeftButton, {});
            QCoreApplication::sendEvent(cards->viewport(), &enter);
            settle();
            if (drops) {
                QCoreApplication::sendEvent(cards->viewport(), &drop);
                settle();
            }
        };
        dragTo("medium", false);
        QCOMPARE(cards->currentIndex().data().toString(), "medium: resources");
        dragTo("medium", true);
        VERIFY_HAS(banner("error"), "medium refuses it");
        dragTo("large", true);
        COMPARE_TEXT(podNamed(session().scenes.current()->workspace, "report").nodeName, "large");
    }

    void mapEditsInPlaceAndPlaysEvictions() {
        openLesson("11-unreachable");
        auto* cards = part<MapView, QTableView>();
        click(cards, cards->model()->index(0, 0));
        type(cards, Qt::Key_F2);
        auto* editor = cards->findChild<QPlainTextEdit*>();
        QTest::keyClicks(editor, "node.kubernetes.io/unreachable:NoExecute");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "rack=7");
        QTest::keyClick(editor, Qt::Key_Return);
        type(editor, Qt::Key_Return, Qt::ControlModifier);
        VERIFY_HAS(textOf<DetailsView>(), "rack=7");

        const auto reading = [this] { return part<MapView, QLabel>("evicted")->text(); };
        QCOMPARE(reading(), "After 0 s: 0 of 2 evicted");
        std::ranges::for_each(std::array{1, 2, 3}, [this](int) { type(part<MapView, QSlider>(), Qt::Key_PageUp); });
        QCOMPARE(reading(), "After 30 s: 1 of 2 evicted");
    }
};

REGISTER_TEST(ViewsTest, QApplication)

#include "ViewsTest.moc"
