#include "support/Testing.h"
#include "workspace/lessons/Outcomes.h"

#include <fmt/format.h>

#include <filesystem>

using namespace schedscope;
using namespace schedscope::testing;

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyClaimOfEveryLessonHolds() {
        int lessons = 0;
        for (const auto& file : std::filesystem::directory_iterator(pathOf("../samples/lessons"))) {
            const Lesson lesson = Lesson::read(readDocumentFile(file.path()));
            for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
                const Lesson::Step& step = lesson.steps[index];
                COMPARE_TEXT(Text::join(checkStep(lesson, index), "\n"), "");
                QVERIFY(!step.expected.isNull());
                QVERIFY(step.text.versions.contains("ko") &&
                        step.answer.versions.contains("ko") == !step.answer.empty());
            }
            ++lessons;
        }
        QCOMPARE(lessons, 19);
    }

    void namesTheLineOfWhatIsWrong_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("fault");
        QTest::newRow("a false claim") << "expect: {p: {lands: []}}"
                                       << "a.yaml:9: steps[0]: `lands` of p is [\"a\"], not []";
        QTest::newRow("a false message") << "expect: {p: {says: Insufficient}}"
                                         << "`says` of p is";
        QTest::newRow("a pod that is not there") << "expect: {q: {fits: []}}"
                                                 << "`fits` of q is null";
        QTest::newRow("an unknown claim") << "expect: {p: {land: [a]}}"
                                          << "a.yaml:10: steps[0].expect.p.land: unknown field: write `lands`";
        QTest::newRow("an unknown view") << "view: graph"
                                         << "a.yaml:10: steps[0].view: `graph` is not one of";
        QTest::newRow("a question without a pod") << "answer: Here."
                                                  << "`pod` is required";
        QTest::newRow("a goal without a solution") << "pod: p\n  goal: a"
                                                   << "`solution` is required";
        QTest::newRow("a goal that is reached already") << "pod: p\n  goal: a\n  solution: []"
                                                        << "p lands on a before anything is done";
        QTest::newRow("a solution that is none")
            << "pod: p\n  edits: [cordon a]\n  goal: a\n  solution: [label node a x=y]"
            << "after the `solution`, p does not land on a";
        QTest::newRow("an edit that fails") << "edits: [cordon b]"
                                            << "a.yaml:9: steps[0]: cannot apply `cordon b`";
        QTest::newRow("a bad configuration") << "configuration: {profile: []}"
                                             << "a.yaml:10: profile: unknown field";
    }

    void namesTheLineOfWhatIsWrong() {
        QFETCH(QString, step);
        QFETCH(QString, fault);
        VERIFY_HAS(faultsIn("schedscope.io/v1", step.toStdString()), fault);
    }

    void refusesANewerFormat() {
        VERIFY_HAS(faultsIn("schedscope.io/v2", ""),
                   "a.yaml:1: apiVersion: this Schedscope reads lessons of schedscope.io/v1");
    }

private:
    static std::string faultsIn(std::string_view version, std::string_view step) {
        const std::string text = fmt::format("apiVersion: {}\nkind: Lesson\ntitle: A\nkubeVersion: '1.34'\ncluster:\n"
                                             "- {{kind: Node, metadata: {{name: a}}}}\n- {{kind: Pod, metadata: "
                                             "{{name: p}}}}\nsteps:\n- text: Look.\n  {}\n",
                                             version, step);
        std::string faults;
        const std::string error = errorOf(
            [&] { faults = Text::join(checkStep(Lesson::read(parseDocument("a.yaml", text)), 0), "\n").str(); });
        return error + faults;
    }
};

REGISTER_TEST(LessonsTest, QCoreApplication)

#include "LessonsTest.moc"
