#include "desktop/FileMenu.h"
#include "desktop/WindowFixture.h"
#include "lessons/LessonPanel.h"
#include "map/MapView.h"
#include "overview/OverviewView.h"
#include "support/Worlds.h"
#include "workspace/lessons/Outcomes.h"

using namespace schedscope;
using namespace schedscope::testing;

/// Lessons, and building a cluster from nothing.
class TeachingTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void playsEveryLessonToItsEnd() {
        QCOMPARE(builtInLessons().size(), 19);
        const LessonPlayer& player = window_->lessons();
        trigger("01-pipeline");
        for (const QString& path : builtInLessons()) {
            QCOMPARE(player.path(), path);
            for (std::size_t left = player.lesson()->steps.size(); left > 0; --left) {
                playStep(player.step());
                QCOMPARE(banner("warnings") + banner("error"), "");
                QCOMPARE(button("next")->isEnabled(), left > 1 || path != builtInLessons().back());
                QTest::mouseClick(button("next"), Qt::LeftButton);
                settle();
            }
        }
    }

    void saysSoWhenAnAnswerIsWrong() {
        trigger("09-spread");
        cards()->setCurrentIndex(cardOf(Symbol("a1")));
        type(cards(), Qt::Key_Return);
        VERIFY_HAS(textOf<LessonPanel>(), "Not quite. web-6 lands on c1.");
        drop(pathOf("data/layouts/get.yaml"));
        QVERIFY(!window_->findChild<LessonPanel*>()->isVisible());
    }

    void aQuestionHidesAPodThatHasItsNodeAndNextRevealsIt() {
        trigger("02-manual");
        press("next");
        const Pod& pinned = podNamed(session().scenes.current()->workspace, "pinned");
        QVERIFY(static_cast<CardModel*>(cards()->model())->isGone(pinned));
        type(window_.get(), Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(currentView(), "map");
        press("next");
        QCOMPARE(window_->lessons().position(), 1U);
        VERIFY_HAS(textOf<LessonPanel>(), "pinned lands on closed.");
        VERIFY_LACKS(textOf<LessonPanel>(), "Not quite");
    }

    void aStudentReachesAGoalByEditingTheManifest() {
        openLesson("04-node-affinity", 5);
        VERIFY_HAS(textOf<LessonPanel>(), "Make selector land on bare");
        auto* manifest = part<MapView, YamlText>();
        const auto replace = [&](const QString& old, const QString& text) {
            manifest->moveCursor(QTextCursor::Start);
            QVERIFY(manifest->find(old));
            QTest::keyClicks(manifest, text);
            type(manifest, Qt::Key_Return, Qt::ControlModifier);
        };
        replace("disk: ssd", "disk: hdd");
        QVERIFY(window_->lessons().isWaiting());
        replace("disk: hdd", "kubernetes.io/hostname: bare");
        VERIFY_HAS(textOf<LessonPanel>(), "selector lands on bare.");
    }

    void whatWasBuiltSavesAsALesson() {
        trigger("new");
        QVERIFY(session().scenes.current()->workspace.warnings.empty());
        followIn<OverviewView>("add-node");
        enterEdit("kubectl create namespace shop");
        enterEdit("kubectl create deployment web --image=nginx --replicas=2 -n shop");
        enterEdit("kubectl run probe --image=busybox");
        VERIFY_HAS(textOf<OverviewView>(), "Every waiting pod fits");
        window_->findChild<FileMenu*>()->saveLesson(shown(scratch_.path("mine.yaml")));
        settle();
        window_->lessons().open(shown(scratch_.path("mine.yaml")));
        settle();
        window_->lessons().goTo(3);
        settle();
        QCOMPARE(banner("error"), "");
        QCOMPARE(session().scenes.current()->overview.rows.size(), 3U);
        VERIFY_HAS(textOf<LessonPanel>(), "kubectl run probe");
    }

private:
    QTableView* cards() { return part<MapView, QTableView>(); }
    QModelIndex cardOf(const Symbol& node) { return static_cast<CardModel*>(cards()->model())->indexOf(node); }

    void playStep(const Lesson::Step& step) {
        QCOMPARE(session().question.isOpen(), step.asks());
        if (!step.goal.empty()) {
            press("next");
            VERIFY_HAS(textOf<LessonPanel>(), "lands on " + step.goal.str());
            return;
        }
        if (step.asks()) {
            QVERIFY(!queue()->isVisible() && !window_->findChild<QTabWidget*>()->tabBar()->isVisible());
            const auto landings = landingsOf(session().scenes.current()->workspace, step.pod);
            landings.empty() ? followIn<LessonPanel>("Nowhere") : click(cards(), cardOf(landings.front()));
            VERIFY_HAS(textOf<LessonPanel>(), "Right.");
        }
        COMPARE_TEXT(currentView(), step.view);
    }
};

REGISTER_TEST(TeachingTest, QApplication)

#include "TeachingTest.moc"
