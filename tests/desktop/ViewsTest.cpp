#include "common/Export.h"
#include "desktop/WindowFixture.h"
#include "details/DetailsView.h"
#include "jobqueues/QueuesView.h"
#include "map/MapView.h"
#include "pipeline/PipelineView.h"
#include "preemption/PreemptionView.h"
#include "scores/ScoresView.h"
#include "support/Worlds.h"
#include "topology/TopologyView.h"
#include "why/WhyView.h"

#include <QBarSet>
#include <QChartView>
#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineSeries>
#include <QMimeData>
#include <QTextBlock>

using namespace schedscope;
using namespace schedscope::testing;

class ViewsTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void showsAnAutoscalersPools() {
        openLesson("18-autoscalers", 2);
        const QAbstractItemModel& model = *matrix()->model();
        const int last = model.columnCount() - 1;
        VERIFY_HAS(model.headerData(last, Qt::Horizontal).toString(), "new in general");
        QString cells;
        for (int row = 0; row < model.rowCount(); ++row) {
            cells += model.index(row, last).data(Qt::AccessibleTextRole).toString() + '\n';
        }
        VERIFY_HAS(cells, "would add");
        VERIFY_HAS(cells, "It does not declare the label team.");
        click(matrix(), model.index(0, last));
        QVERIFY(session().selection.node().empty());
        COMPARE_TEXT(session().scenes.current()->room.rows.front().bounds, "8 of 16 cpu");
    }

    void matrixSelectsThePodAndTheNodeInEveryView() {
        openShop();
        showView("matrix");
        click(matrix(), matrix()->model()->index(2, 5));
        VERIFY_HAS(queue()->currentIndex().data().toString(), "report");
        QCOMPARE(matrix()->currentIndex().data().toString(), "taints");
        VERIFY_HAS(textOf<DetailsView>(), "does not tolerate dedicated=gpu:NoSchedule");
        type(matrix(), Qt::Key_Home);
        type(matrix(), Qt::Key_Right);
        VERIFY_HAS(textOf<DetailsView>(), "cpu: asks 2, 1.4 of 4 free");
        choosePod("shop/cache");
        QCOMPARE(matrix()->currentIndex(), matrix()->model()->index(5, 1));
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
        type(part<MatrixView, QComboBox>("columns"), Qt::Key_Down);
        QCOMPARE(matrix()->model()->columnCount(), 2);
        VERIFY_HAS(tableText(*matrix()->model(), true),
                   "NodeResourcesFit (fits on 2)\tresources on all 4\tfits on all 2");

        type(part<MatrixView, QComboBox>("columns"), Qt::Key_Down);
        VERIFY_HAS(titleOf(0), "zone-a");
        type(part<MatrixView, QSlider>(), Qt::Key_Home);
        auto* map = part<MatrixView, HeatMap>();
        QVERIFY(map->isVisible());
        QTest::mouseClick(map, Qt::LeftButton, {}, map->rect().bottomRight() - QPoint(2, 2));
        COMPARE_TEXT(session().selection.node(), "worker-c1");
        COMPARE_TEXT(session().selection.plugin(), "NodeResourcesFit");
    }

    void matrixOpensFromWorkloadsAndPoolsDownToPodsAndNodes() {
        openProduction();
        showView("matrix");
        const Matrix& first = static_cast<MatrixModel*>(matrix()->model())->matrix();
        const auto kafka =
            std::ranges::find(first.rows, Text("data-platform/deploy/kafka-connect-debezium"), &Matrix::Row::title) -
            first.rows.begin();
        QStringList causes;
        for (std::size_t column = 0; column < first.columns.size(); ++column) {
            if (const Matrix::Cell cell = first.cell(kafka, column); cell.isCause) {
                causes << shown(Text::join({first.columns[column].title, cell.verdict, cell.extent}, " ").str());
            }
        }
        QCOMPARE(causes, {"memory-optimized-r6i taints on all 30"});
        const QSize closed(matrix()->model()->columnCount(), matrix()->model()->rowCount());

        QTest::mouseClick(matrix()->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 9});
        settle();
        QVERIFY(matrix()->model()->columnCount() > closed.width() + 50);
        VERIFY_HAS(matrix()->model()->headerData(1, Qt::Horizontal).toString(), "ip-10-0-");
        click(matrix(), matrix()->model()->index(static_cast<int>(kafka), 0));
        type(matrix(), Qt::Key_R);
        QCOMPARE(matrix()->model()->rowCount(), closed.height() + 6);
        type(matrix(), Qt::Key_C);
        QCOMPARE(matrix()->model()->columnCount(), closed.width());
        VERIFY_LACKS(tableText(*matrix()->model(), true), "sharing");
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
        VERIFY_HAS(editor()->toPlainText(), "kind: PersistentVolume\n");
        openLesson("06-resources");
        session().selection.selectNode(Symbol("worker"));
        settle();
        follow(part<DetailsView, QTextBrowser>(), "default/idle");
        COMPARE_TEXT(session().selection.pod().second, "idle");
    }

    void scoresRerankAtOnceAndExportTheirWeights() {
        openShop();
        choosePod("data/db-3");
        showView("scores");
        VERIFY_HAS(window_->findChild<ScoresView*>()->notice(), "none is scored");
        choosePod("shop/cache");
        double topBar = 0;
        std::ranges::for_each(barsOf<ScoresView>(), [&](const QBarSet* set) { topBar += set->at(3); });
        const auto highestTotal = [this] {
            const Decision& trace = *session().cycle.story()->decision;
            return trace.totals[trace.bestNodes.front()];
        };
        // TaintToleration gives every node 300.
        QCOMPARE(topBar + 300, highestTotal());
        VERIFY_HAS(textOf<ScoresView>(), "equal on every node: TaintToleration");
        VERIFY_HAS(textOf<ScoresView>(), "worker-a2 wins with 428 points");
        VERIFY_HAS(textOf<ScoresView>(),
                   "raw 53: the mean of cpu 100 × (4 − 2.85) / 4 → 28; memory 100 × (16Gi − 3.5Gi) / 16Gi → 78");

        type(part<ScoresView, QSlider>("NodeResourcesFit"), Qt::Key_Home);
        type(part<ScoresView, QSlider>("NodeResourcesBalancedAllocation"), Qt::Key_Right);
        const QString reranked = textOf<ScoresView>();
        Settings settings = session().scenes.current()->settings;
        settings.configurationFile = scratch_.path("weights.yaml");
        window_->findChild<ScoresView*>()->exportTo(shown(settings.configurationFile));
        settle();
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

    void theMapExportsWhatIsOutOfSightToo() {
        openProduction();
        showView("map");
        auto* cards = part<MapView, QTableView>();
        const QSize size = cards->size();
        QVERIFY(saveChart(*cards, shown(scratch_.path("map.svg"))));
        const std::string drawing = contentOf(scratch_.path("map.svg"));
        for (const Node* node : session().scenes.current()->workspace.cluster->all<Node>()) {
            VERIFY_HAS(drawing, session().scenes.current()->names.in(node->name.view()) + '<');
        }
        QCOMPARE(cards->size(), size);
    }

    void topologyGivesEachDomainItsReason() {
        openLesson("09-spread");
        auto* domains = part<TopologyView, RowView>();
        QCOMPARE(rowText(domains->indexOfPath({0})), "a|2|refused|skew 2 + 1 − 1 = 2, over maxSkew|web-1, web-2");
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

    void queuesShowOnlyWhereThereAreSome() {
        openLesson("10-preemption");
        auto* view = window_->findChild<QueuesView*>();
        auto* tabs = qobject_cast<QTabWidget*>(view->parent()->parent());
        QVERIFY(!tabs->isTabVisible(tabs->indexOf(view)));
        openLesson("19-job-queues", 1);
        QVERIFY(tabs->isTabVisible(tabs->indexOf(view)));
        QCOMPARE(rowText(part<QueuesView, RowView>("quotas")->indexOfPath({0})), "team-a|standard: cpu|–|4|–|4|7");
        VERIFY_HAS(rowText(part<QueuesView, RowView>("waiting")->indexOfPath({1})),
                   "|team-a|2|It would fit, but waits");
    }

    void topologyShowsARunningWorkload() {
        drop(scratch_.write("a.yaml",
                            node("a") + node("b") +
                                workload(Kind::StatefulSet, "db", "replicas: 2, podManagementPolicy: Parallel")));
        session().editor.addEdits({"bind db-0 a", "bind db-1 a"});
        settle();
        chooseRow("db");
        showView("topology");
        VERIFY_HAS(textOf<TopologyView>(), "No spread constraint or pod affinity applies");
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
        QTest::keyClicks(part<PreemptionView, QComboBox>("classes"), "c");
        settle();
        VERIFY_HAS(textOf<PreemptionView>(), "It fits by preemption");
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
        VERIFY_HAS(textOf<PipelineView>(), "Filter\n2 left\nScore\n1 left\nBind\n… left");
        press("breakOnFailure");
        press("runBack");
        QCOMPARE(current(), "Filter NodeResourcesFit|UnschedulableAndUnresolvable|refuses 1 node, leaving 2");

        press("breakOnFailure");
        type(part<PipelineView, QComboBox>("scope"), Qt::Key_Down);
        QTest::keyClicks(part<PipelineView, QLineEdit>(), "report");
        type(window_.get(), Qt::Key_F5);
        VERIFY_HAS(textOf<PipelineView>(), "Cycle 2 of 2. default/report, step 1");
        session().selection.selectNode(Symbol("large"));
        settle();
        VERIFY_HAS(textOf<DetailsView>(), "default/web");
        QTest::keyClicks(part<PipelineView, QComboBox>("breakPlugin"), "ImageLocality");
        press("runBack");
        VERIFY_HAS(current(), "Score ImageLocality");
        COMPARE_TEXT(session().selection.pod().second, "web");
        for (int round = 0; round < 4; ++round) {
            press("continue");
        }
        VERIFY_HAS(textOf<PipelineView>(), "In all: 2 placed, 0 of them by preemption, and 0 still pending.");
    }

    void mapShowsVerdictsUnderADraggedPod() {
        openLesson("01-pipeline");
        window_->lessons().close();
        settle();
        type(part<QueueView, QTabBar>(), Qt::Key_Right);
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
        window_->lessons().close();
        settle();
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
