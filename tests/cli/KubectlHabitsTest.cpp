#include "support/Worlds.h"

#include <QRegularExpression>

using namespace schedscope;
using namespace schedscope::testing;

class KubectlHabitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesKindsNamesAndFlagsInKubectlsOrder() {
        const std::pair<const char*, const char*> cases[] = {
            {"explain pod report -n data", "pod/report\n"},
            {"explain po checkout", "pod/checkout\n"},
            {"-n shop explain pods", "pod/checkout\n"},
            {"-n=shop -l '!none' explain", "pod/checkout\n"},
            {"explain --field-selector metadata.name=report,status.phase=Pending", "pod/report\n"},
            {"explain cronjobs", ""}};
        for (const auto& [arguments, names] : cases) {
            QCOMPARE(run(fmt::format("{} -o name", arguments)), 0);
            COMPARE_TEXT(scratch_.out, names);
        }
        scratch_.write("new.yaml", workload(Kind::Job, "sweep") + pod("jobs"));
        QCOMPARE(run("explain job --with new.yaml -o name"), 0);
        VERIFY_HAS(scratch_.out, "pod/sweep-");
        QCOMPARE(run("explain jobs --with new.yaml -o name"), 0);
        COMPARE_TEXT(scratch_.out, "pod/jobs\n");
        QCOMPARE(run("explain report checkout"), 2);
        QCOMPARE(run("explain --field-selector spec.priority=1"), 2);
        QCOMPARE(run("explain -w"), 2);
        QCOMPARE(run("capacity pods"), 1);
    }

    void yamlHoldsWhatJsonHolds() {
        QCOMPARE(run("explain -o json"), 0);
        const Document json = yaml(scratch_.out);
        QCOMPARE(run("explain -o yaml"), 0);
        VERIFY_HAS(scratch_.out, "schemaVersion: 1\n");
        QVERIFY(yaml(scratch_.out) == json);
    }

    void wideGivesEachPodALine() {
        scratch_.write("new.yaml", workload(Kind::Deployment, "new", "replicas: 3", {}, "cpu: 50"));
        QCOMPARE(run("explain -n default --with new.yaml -o wide"), 0);
        QCOMPARE(shown(scratch_.out).count(QRegularExpression("\ndefault/new-.* default-scheduler ")), 3);
    }

    void helpsWithVerbs() {
        QCOMPARE(scratch_.shell("kubectl-schedscope version"), 0);
        VERIFY_HAS(scratch_.out, "Schedscope 0.");
        QCOMPARE(scratch_.shell("kubectl-schedscope help"), 0);
        VERIFY_HAS(scratch_.out, "simulate");
        QCOMPARE(scratch_.shell("kubectl-schedscope help compare"), 0);
        VERIFY_HAS(scratch_.out, "--against-config");
        VERIFY_HAS(scratch_.out, "\n  drain ");
        for (const char* typo : {"expalin", "help expalin", "-n shop explian"}) {
            QCOMPARE(scratch_.shell(fmt::format("kubectl-schedscope {}", typo)), 2);
            VERIFY_HAS(scratch_.err, "did you mean `explain`?");
        }
    }

    void eachVerbsHelpHasAnExample() {
        QCOMPARE(scratch_.shell("kubectl-schedscope __complete '' | grep -v '^:' | cut -f 1"), 0);
        const QStringList verbs = shown(scratch_.out).trimmed().split('\n');
        QVERIFY(verbs.size() > 10);
        for (const QString& verb : verbs) {
            QCOMPARE(scratch_.shell(fmt::format("kubectl-schedscope {} --help", verb.toStdString())), 0);
            VERIFY_HAS(scratch_.out, "Examples:\n  kubectl schedscope " + verb.toStdString());
        }
    }

    void followsTheTerminalAndKeepsRowsWholeInAPipe() {
        const std::string name(70, 'x');
        scratch_.write("long.yaml", node("a") + pod(name, "schedulerName: " + name));
        QCOMPARE(scratch_.shell("kubectl-schedscope explain -o wide -f long.yaml | grep ^default/"), 0);
        VERIFY_HAS(scratch_.out, "waits for " + name);
        const auto widestLine = [&](int columns) {
            scratch_.shell(fmt::format("NO_COLOR=1 script -qec 'stty cols {}; kubectl-schedscope explain report -f "
                                       "$DATA/layouts/get.yaml' /dev/null",
                                       columns));
            return std::ranges::max(shown(scratch_.out).split("\r\n"), {}, &QString::size).size();
        };
        QVERIFY(widestLine(60) <= 60);
        QVERIFY(widestLine(140) > 100);
    }

private:
    int run(std::string_view arguments) {
        return scratch_.shell(fmt::format("kubectl-schedscope {} -f $DATA/layouts/get.yaml", arguments));
    }

    Scratch scratch_;
};

REGISTER_TEST(KubectlHabitsTest, QCoreApplication)
#include "KubectlHabitsTest.moc"
