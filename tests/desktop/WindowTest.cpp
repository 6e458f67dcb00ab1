#include "desktop/FileMenu.h"
#include "desktop/LessonsMenu.h"
#include "desktop/Samples.h"
#include "desktop/WindowFixture.h"
#include "lessons/LessonPanel.h"
#include "support/LoopbackServer.h"
#include "support/Recording.h"
#include "whatif/ChangesView.h"
#include "whatif/WhatIfBar.h"
#include "whatif/YamlEditor.h"
#include "why/WhyView.h"
#include "workspace/lessons/Outcomes.h"

#include <QClipboard>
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

    void startsOnAStuckPod() {
        openShop();
        VERIFY_HAS(textOf<WhyView>(), "data/db-3: Unschedulable");
        VERIFY_HAS(textOf<WhyView>(), "6 nodes → taints 4 → pod affinity 0");
        QVERIFY(!(part<WhyView, QTextBrowser>())->textCursor().hasSelection());
    }

    void opensADroppedDumpToTheRecordedVerdicts() {
        const Recording expected = Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front();
        for (const std::string name : {"get.yaml", "get.json"}) {
            drop(pathOf("data/layouts/" + name));
            COMPARE_TEXT(window_->windowTitle(), name);
            COMPARE_TEXT(expected.differencesIn(session().scenes.current()->workspace), "");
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
        showView("changes");
        type("kubectl drain worker-a1");
        QCOMPARE(input->text(), "");
        QCOMPARE(window_->findChild<QLabel*>("mode")->text(), "What-if");
        VERIFY_HAS(textOf<ChangesView>(), "node/worker-a1: spec.unschedulable is now true");
        const ClusterPtr drained = session().scenes.current()->workspace.cluster;
        type("cordon nowhere");
        VERIFY_HAS(banner("error"), "there is no Node named nowhere");
        QCOMPARE(input->text(), "cordon nowhere");
        QCOMPARE(session().scenes.current()->workspace.cluster, drained);
        trigger(0);
        QCOMPARE(window_->findChild<QLabel*>("mode")->text(), "Snapshot");
        trigger(1);
        VERIFY_HAS(window_->findChild<QLabel*>("result")->text(), "1 edit: ");
        trigger(2);
        QVERIFY(session().scenes.current()->settings.edits.empty() && session().scenes.current()->history.canUndo() &&
                !session().scenes.current()->history.canRedo());
    }

    void triesAndCopiesAFix() {
        openShop();
        choosePod("data/report");
        follow(part<WhyView, QTextBrowser>(), "Copy command");
        VERIFY_HAS(QGuiApplication::clipboard()->text(), "kubectl ");
        follow(part<WhyView, QTextBrowser>(), "Try");
        VERIFY_HAS(textOf<WhyView>(), ": Schedulable");
        showView("changes");
        VERIFY_HAS(textOf<ChangesView>(), ": Unschedulable → Schedulable on");
    }

    void editsAnyObjectAndMarksTheLineOfAFault() {
        openShop();
        choosePod("data/report");
        follow(part<WhyView, QTextBrowser>(), "YAML");
        auto* text = part<YamlEditor, QPlainTextEdit>();
        QVERIFY(text->find("cpu: 2"));
        const int line = text->textCursor().blockNumber();
        QTest::keyClicks(text, "cpu: 1x");
        press("tryYaml");
        VERIFY_HAS((part<YamlEditor, QLabel>("fault")->text()),
                   fmt::format("YAML:{}: spec.containers[0].resources.requests.cpu", line + 1));
        QCOMPARE(text->extraSelections().front().cursor.blockNumber(), line);
        QVERIFY(text->find("1x"));
        QTest::keyClicks(text, "1");
        press("tryYaml");
        VERIFY_HAS(textOf<WhyView>(), ": Schedulable");
        QCOMPARE(mode(), "What-if");
    }

    void judgesAPodUnderAnotherProfile() {
        openShop();
        choosePod("ml/sweep");
        trigger("default-scheduler");
        VERIFY_HAS(textOf<WhyView>(), "ml/sweep: Schedulable");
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

    void playsEveryLessonToItsEnd() {
        QCOMPARE(LessonsMenu::builtIn().size(), 16);
        for (const QString& path : LessonsMenu::builtIn()) {
            trigger(QFileInfo(path).baseName());
            const LessonPlayer& player = window_->lessons();
            for (const Lesson::Step& step : player.lesson()->steps) {
                QCOMPARE(session().question.isOpen(), step.asks());
                if (step.asks()) {
                    const auto landings = landingsOf(session().scenes.current()->workspace, step.pod);
                    VERIFY_HAS(window_->findChild<QueueView*>()->notice(), "Hidden");
                    auto* panel = part<LessonPanel, QTextBrowser>();
                    follow(panel, landings.empty() ? "Nowhere" : shown(landings.front()),
                           panel->toPlainText().indexOf("land?"));
                    VERIFY_HAS(textOf<LessonPanel>(), "Right.");
                }
                COMPARE_TEXT(window_->findChild<QTabWidget*>()->currentWidget()->objectName(), step.view + "View");
                QCOMPARE(banner("warnings") + banner("error"), "");
                if (&step != &player.lesson()->steps.back()) {
                    press("next");
                }
            }
            QVERIFY(!button("next")->isEnabled());
        }
    }

    void saysSoWhenAnAnswerIsWrong() {
        trigger("09-spread");
        follow(part<LessonPanel, QTextBrowser>(), "a1");
        VERIFY_HAS(textOf<LessonPanel>(), "Not quite. web-6 lands on c1.");
        drop(pathOf("data/layouts/get.yaml"));
        QVERIFY(!window_->findChild<LessonPanel*>()->isVisible());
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

REGISTER_TEST(WindowTest, QApplication)
#include "WindowTest.moc"
