#include "desktop/FileMenu.h"
#include "desktop/Samples.h"
#include "desktop/WindowFixture.h"
#include "overview/OverviewView.h"
#include "support/LoopbackServer.h"
#include "support/Recording.h"
#include "why/WhyView.h"

#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QSemaphore>
#include <QTabWidget>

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
            sample.openIn(session().opener);
            settle();
            QCOMPARE(window_->windowTitle(), sample.title);
            QCOMPARE(banner("warnings") + banner("error"), "");
            QVERIFY(std::ranges::none_of(session().scenes.current()->overview.rows, &OverviewRow::isUncertain));
        }
    }

    void opensPastedText() {
        QGuiApplication::clipboard()->setText(shown(node("a") + pod("p", {}, "cpu: 9")));
        type(window_.get(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(window_->windowTitle(), "Pasted text");
        QCOMPARE(session().scenes.current()->overview.rows.size(), 1U);
    }

    void offersNoEditWhileNothingIsOpen() {
        const QList<QAction*> actions = window_->menuBar()->actions().at(2)->menu()->actions();
        QCOMPARE(std::ranges::count_if(actions, &QAction::isEnabled), 0);
        openShop();
        QCOMPARE(std::ranges::count_if(actions, &QAction::isEnabled), 3);
    }

    void opensADroppedDumpToTheRecordedVerdicts() {
        const Recording expected = Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front();
        for (const std::string name : {"get.yaml", "get.json"}) {
            drop(pathOf("data/layouts/" + name));
            COMPARE_TEXT(window_->windowTitle(), name);
            COMPARE_TEXT(expected.differencesIn(session().scenes.current()->workspace), "");
            choosePod("data/report");
            VERIFY_HAS(textOf<WhyView>(), "the cluster agrees");
            followIn<WhyView>("What kube-scheduler says");
            VERIFY_HAS(textOf<WhyView>(), "1 node(s) had untolerated taint(s), 3 Insufficient cpu");
            followIn<WhyView>("What kube-scheduler says");
        }
    }

    void judgesAPodUnderAnotherProfile() {
        openShop();
        choosePod("ml/sweep");
        trigger("default-scheduler");
        VERIFY_HAS(textOf<WhyView>(), "ml/sweep Schedulable");
    }

    void changesItsLanguageAndThemeAndRemembersThem() {
        drop(pathOf("data/layouts/get.yaml"));
        choosePod("data/report");
        trigger("ko");
        trigger("dark");
        VERIFY_HAS(textOf<WhyView>(), "가장 많아야 1.67입니다");
        VERIFY_HAS(textOf<WhyView>(), "3 Insufficient cpu");
        showView("pipeline");
        openWindow();
        QCOMPARE(window_->findChild<QTabWidget*>()->currentWidget()->objectName(), "pipelineView");
        QVERIFY(window_->palette().base().color().lightness() < 64);
        Q_EMIT window_->findChild<FileMenu*>()->aboutToShow();
        window_->findChild<QMenu*>("recent")->actions().front()->trigger();
        settle();
        QCOMPARE(window_->windowTitle(), "get.yaml");
        QCOMPARE(mode(), "스냅샷");
    }

    void fitsAProjectorAndNamesEveryControl() {
        openShop();
        choosePod("shop/cache");
        trigger("presentation");
        for (const char* language : {"en", "ko"}) {
            trigger(language);
            for (const std::string_view view : Lesson::viewNames) {
                showView(shown(view));
                QVERIFY(QRect(0, 0, 1280, 720).contains(QRect({}, window_->minimumSizeHint())));
            }
        }
        for (QWidget* widget : window_->centralWidget()->findChildren<QWidget*>()) {
            const bool isReachable = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                                     widget->window() == window_.get();
            if (isReachable && !widget->inherits("QTabBar") && !widget->inherits("QScrollArea") &&
                !widget->parent()->inherits("QTabBar") && !widget->inherits("QAbstractButton")) {
                QVERIFY2(!widget->accessibleName().isEmpty(), widget->metaObject()->className());
            }
        }
    }

    void worksAt960Pixels() {
        openProduction();
        session().selection.selectNode(session().scenes.current()->room.rows.front().tiles.front().front().node);
        for (const std::string_view view : Lesson::viewNames) {
            Q_EMIT session().notifier.viewWanted(shown(view));
            QCoreApplication::processEvents();
            QVERIFY2(window_->minimumSizeHint().width() <= 960,
                     qPrintable(QString::number(window_->minimumSizeHint().width())));
        }
    }

    void aBadFileLeavesWhatWasOpen() {
        openShop();
        drop(pathOf("data/typed/mem-1GB.yaml"));
        VERIFY_HAS(banner("error"),
                   "mem-1GB.yaml:14: spec.containers[0].resources.requests.memory: `1GB` is not a quantity");
        QCOMPARE(session().scenes.current()->overview.rows.size(), 8U);
    }

    void cancelStopsALoadAndLeavesWhatWasOpen() {
        openShop();
        const auto stopped = std::make_shared<QSemaphore>();
        session().opener.open("endless", [stopped](const Progress& progress) -> Dump {
            const QSemaphoreReleaser signal(*stopped);
            for (;; QThread::msleep(1)) {
                progress(0.5);
            }
        });
        QTRY_COMPARE(window_->findChild<QProgressBar*>()->value(), 45);
        QTest::mouseClick(window_->findChild<QPushButton*>("cancel"), Qt::LeftButton);
        stopped->acquire();
        QVERIFY(!session().isBusy());
        QCOMPARE(session().scenes.current()->overview.rows.size(), 8U);
    }

    void savesWhatIsOpen() {
        const Scratch scratch;
        openShop();
        session().saver.save(shown(scratch.path("shop.yaml.gz")));
        settle();
        COMPARE_TEXT(allReportsOf(Workspace::open({.files = {scratch.path("shop.yaml.gz")}})),
                     allReportsOf(session().scenes.current()->workspace));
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
        showView("why");
        VERIFY_HAS(textOf<WhyView>(), "1 no licence");
    }

    void neverReadsAClustersTextAsMarkup() {
        const Scratch scratch;
        drop(scratch.write("a.yaml", node("a") + pod("'<b>p</b>'", "schedulerName: '<img src=x>'", {}, "uid: u")));
        VERIFY_HAS(textOf<OverviewView>(), "<b>p</b>");
        choosePod("default/<b>p</b>");
        VERIFY_HAS(textOf<WhyView>(), "default/<b>p</b>");
        type(part<QueueView, QTabBar>(), Qt::Key_Right);
        VERIFY_HAS(queue()->currentIndex().data(Qt::ToolTipRole).toString(), "&lt;img src=x&gt;");
        for (const QLabel* label : window_->findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        }
    }
};

REGISTER_TEST(WindowTest, QApplication)
#include "WindowTest.moc"
