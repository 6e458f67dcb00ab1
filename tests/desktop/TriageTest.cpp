#include "desktop/ReportWriter.h"
#include "desktop/WindowFixture.h"
#include "details/DetailsView.h"
#include "overview/OverviewView.h"
#include "overview/PoolGrid.h"
#include "support/Worlds.h"
#include "whatif/ChangesView.h"
#include "why/WhyView.h"

#include <QClipboard>
#include <QHeaderView>
#include <QStatusBar>
#include <QTextBlock>

using namespace schedscope;
using namespace schedscope::testing;

/// From a dump to a cause and its fix: Overview, the list on the left, and Why.
class TriageTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void overviewGivesEachCauseAndAFixToCopy() {
        openProduction();
        QCOMPARE(currentView(), "overview");
        VERIFY_HAS(textOf<OverviewView>(), "10 workloads are short of 55 pods");
        VERIFY_HAS(textOf<OverviewView>(),
                   "No node has nodegroup=general-purpose-m6l\nUse general-purpose-m6i instead");
        auto* panel = part<OverviewView, QTextBrowser>();
        follow(panel, "Copy", panel->toPlainText().indexOf("Tolerate dedicated"));
        VERIFY_HAS(QGuiApplication::clipboard()->text(),
                   "kubectl patch deployment kafka-connect-debezium -n data-platform");
        QCOMPARE(window_->statusBar()->currentMessage(), "Copied");

        follow(panel, "Try", panel->toPlainText().indexOf("Tolerate dedicated"));
        QCOMPARE(currentView(), "changes");
        VERIFY_HAS(textOf<ChangesView>(), "6 pods can now be placed");
    }

    void aHealthyClusterShowsItsRoomAndAnyNode() {
        drop(pathOf("data/workloads/healthy-40.yaml.gz"));
        VERIFY_HAS(textOf<OverviewView>(), "Every workload has all its pods");
        QVERIFY(!window_->findChild<DetailsView*>()->isVisible());
        auto* grid = window_->findChild<PoolGrid*>();
        const std::vector<PoolRoom::Tile>& tiles = session().scenes.current()->room.rows.front().tiles.front();
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->boxOf(tiles[0].node).center());
        settle();
        VERIFY_HAS(textOf<DetailsView>(), "Requested");
        type(grid, Qt::Key_Right);
        QCOMPARE(session().selection.node(), tiles[1].node);
        followIn<DetailsView>("Close");
        QVERIFY(!window_->findChild<DetailsView*>()->isVisible());
    }

    void aDumpWithoutPodsIsNoAllClear() {
        drop(scratch_.write("a.yaml", node("a")));
        VERIFY_HAS(textOf<OverviewView>(), "nothing was judged");
    }

    void aWorkloadThatPreemptsShowsTheCycleThatEvicts() {
        openProduction();
        search("fraud");
        type(part<QueueView, QLineEdit>(), Qt::Key_Return);
        QCOMPARE(session().cycle.story()->decision->outcome, Outcome::Preempts);
    }

    void aWorkloadWithoutAPodIsExplainedToo() {
        drop(pathOf("../samples/4-incident.yaml"));
        followIn<OverviewView>("worker");
        QCOMPARE(currentView(), "why");
        VERIFY_HAS(textOf<WhyView>(), "team-a/deploy/worker 2 of 3 ready");
        VERIFY_HAS(textOf<WhyView>(), "Quota compute");
        VERIFY_HAS(textOf<WhyView>(), "places it");
    }

    void whyMarksANearMissAndOpensItsFunnel() {
        openProduction();
        chooseRow("checkout-session-cache");
        QStringList marked;
        for (QTextBlock line = part<WhyView, QTextBrowser>()->document()->begin(); line.isValid(); line = line.next()) {
            for (const QTextLayout::FormatRange& range : line.textFormats()) {
                if (range.format.hasProperty(QTextFormat::BackgroundBrush)) {
                    marked << line.text().mid(range.start, range.length);
                }
            }
        }
        QCOMPARE(marked.join(' '), "l i");
        followIn<WhyView>("node affinity");
        VERIFY_HAS(textOf<DetailsView>(), "NodeAffinity");

        followIn<WhyView>("Markdown");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "```");
        window_->findChild<ReportWriter*>()->exportTo(shown(scratch_.path("report.html")));
        settle();
        VERIFY_HAS(contentOf(scratch_.path("report.html")),
                   "<h1>checkout-production/deploy/checkout-session-cache: 0 of 5");
    }

    void linksWorkByKeys() {
        openShop();
        choosePod("data/report");
        auto* panel = part<WhyView, QTextBrowser>();
        for (int tabs = 0; tabs < 20 && !panel->textCursor().selectedText().contains("Try"); ++tabs) {
            type(panel, Qt::Key_Tab);
        }
        type(panel, Qt::Key_Return);
        QCOMPARE(mode(), "What-if");
    }

    void namesAreShownShortAndCopiedWhole() {
        openProduction();
        search("149-190");
        QCOMPARE(rowText(queue()->indexOfPath({0, 0})), "ip-10-0-149-190||");
        type(queue(), Qt::Key_C, Qt::ControlModifier);
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "ip-10-0-149-190.eu-west-1.compute.internal");
        type(part<QueueView, QLineEdit>(), Qt::Key_Return);
        VERIFY_LACKS(textOf<DetailsView>().left(60), "internal");
        part<DetailsView, QTextBrowser>()->selectAll();
        part<DetailsView, QTextBrowser>()->copy();
        VERIFY_HAS(QGuiApplication::clipboard()->text().left(60), "ip-10-0-149-190.eu-west-1.compute.internal");
    }

    void noTwoObjectsShareALabel() {
        openProduction();
        const auto verifyDistinct = [](QStringList labels, qsizetype least) {
            QVERIFY(labels.size() >= least);
            QCOMPARE(labels.removeDuplicates(), 0);
        };
        for (const Qt::Key order : {Qt::Key_Right, Qt::Key_Left}) {
            type(part<QueueView, QTabBar>(), order);
            QStringList names;
            for (const QModelIndex& index : queue()->model()->match(queue()->indexOfPath({0}), Qt::DisplayRole, "", -1,
                                                                    Qt::MatchContains | Qt::MatchRecursive)) {
                names << index.data().toString();
            }
            verifyDistinct(names, 50);
        }
        showView("matrix");
        type(part<MatrixView, QComboBox>("rows"), Qt::Key_Down);
        type(part<MatrixView, QComboBox>("columns"), Qt::Key_Up);
        const MatrixLabels& labels = static_cast<MatrixModel*>(matrix()->model())->labels();
        verifyDistinct(labels.rows, 50);
        verifyDistinct(labels.columns, 200);
        part<MatrixView, QSlider>()->setValue(3);
        const QFontMetrics metrics(fontOf(Type::Label));
        const auto drawn = [&](QStringList names, int room) {
            std::ranges::for_each(
                names, [&](QString& name) { name = metrics.elidedText(name, Qt::ElideMiddle, room - gap(2)); });
            return names;
        };
        verifyDistinct(drawn(labels.rows, matrix()->verticalHeader()->width()), 50);
        verifyDistinct(drawn(labels.columns, matrix()->columnWidth(0)), 200);
    }

    void theListHasProblemsFirstAndTheTrueOrderAClickAway() {
        openShop();
        VERIFY_HAS(rowText(queue()->indexOfPath({0})), "Short of pods");
        auto* order = part<QueueView, QTabBar>();
        QTest::mouseClick(order, Qt::LeftButton, {}, order->tabRect(1).center());
        settle();
        VERIFY_HAS(rowText(queue()->indexOfPath({0, 0})), "shop/checkout|#1|");
        click(queue(), queue()->indexOfPath({0, 1}));
        VERIFY_HAS(textOf<QueueView>(), "It follows shop/checkout: that pod has priority 1000");
        type(queue(), Qt::Key_Down);
        VERIFY_HAS(textOf<WhyView>(), "data/report-…-1 Unschedulable");
        search("data noderesourcesfit");
        QCOMPARE(rowText(queue()->indexOfPath({0})), "Queue|1|");
    }

    void aWorkloadOpensDownToItsPods() {
        drop(
            scratch_.write("a.yaml", node("a") + workload(Kind::StatefulSet, "db",
                                                          "replicas: 3, podManagementPolicy: Parallel", {}, "cpu: 9")));
        VERIFY_HAS(rowText(queue()->indexOfPath({0, 0})), "db|0/3|");
        type(queue(), Qt::Key_Right);
        type(queue(), Qt::Key_Down);
        QVERIFY(!session().selection.workload());
        VERIFY_HAS(session().selection.pod().second.str(), "db-");
    }

    void searchPrefersAWholeNameAndForgetsItsFailure() {
        drop(scratch_.write("a.yaml", node("a") + pod("a-z", {}, "cpu: 9") + pod("z")));
        search("z");
        type(part<QueueView, QLineEdit>(), Qt::Key_Return);
        COMPARE_TEXT(session().selection.pod().second, "z");
        search("nothing");
        type(part<QueueView, QLineEdit>(), Qt::Key_Return);
        VERIFY_HAS(banner("error"), "nothing");
        search("a");
        QCOMPARE(banner("error"), "");
    }

    void backAndForwardFollowLinks() {
        drop(pathOf("../samples/4-incident.yaml"));
        followIn<OverviewView>("worker");
        chooseRow("connect");
        type(window_.get(), Qt::Key_Left, Qt::AltModifier);
        VERIFY_HAS(textOf<WhyView>(), "team-a/deploy/worker");
        type(window_.get(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(currentView(), "overview");
        type(window_.get(), Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(currentView(), "why");
        VERIFY_HAS(textOf<WhyView>(), "team-a/deploy/worker");
    }
};

REGISTER_TEST(TriageTest, QApplication)

#include "TriageTest.moc"
