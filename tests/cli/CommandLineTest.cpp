#include "model/Json.h"
#include "support/Worlds.h"
#include "whatif/ShellWords.h"

using namespace schedscope;
using namespace schedscope::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsThePodsWithoutANode() {
        QCOMPARE(run("explain"), 0);
        VERIFY_HAS(scratch_.out, "Kubernetes 1.34.3 (from the kubelets), 4 nodes, 13 pods");
        VERIFY_HAS(shown(scratch_.out).simplified(), "shop/pod/checkout 0/1 0s It fits on 2 of 4 nodes");
        QCOMPARE(run("explain -o wide"), 0);
        VERIFY_HAS(shown(scratch_.out).simplified(), "node-a2 (2 fit)");
        COMPARE_TEXT(scratch_.err, "");
    }

    void tellsOnePodsStoryInEightyColumns() {
        QCOMPARE(run("explain data/report"), 0);
        VERIFY_HAS(scratch_.out, "node-a2 and node-b1: cpu: asks 2.5, 1.67 of 3.92 free (lacks 830m)");
        VERIFY_HAS(scratch_.out, "does not tolerate dedicated=batch:NoSchedule");
        for (const QString& line : shown(scratch_.out).split('\n')) {
            QVERIFY2(line.size() <= 80, qPrintable(line));
        }
    }

    void picksPodsAsKubectlDoes() {
        const std::pair<const char*, std::size_t> cases[] = {
            {"-n data", 2},  {"-n data -A", 3},         {"-l app=db", 1},
            {"checkout", 1}, {"pod/report -n data", 1}, {"-n default", 0}};
        for (const auto& [arguments, count] : cases) {
            QCOMPARE(run(fmt::format("explain -o json {}", arguments)), 0);
            QCOMPARE(yaml(scratch_.out)["pods"].items().size(), count);
        }
    }

    void hasAnExitStatusForEachEnd() {
        QCOMPARE(run("explain checkout --exit-code"), 0);
        QCOMPARE(run("explain report --exit-code"), 3);
        QCOMPARE(run("explain nobody"), 1);
        VERIFY_HAS(scratch_.err, "no pod matches nobody");
        QCOMPARE(run("explain -o xml"), 2);
        QCOMPARE(run("explain --kube-version new"), 2);
        QCOMPARE(run("explain > /dev/full"), 1);
    }

    void readsStandardInputAndEndsWithTimings() {
        QCOMPARE(scratch_.shell(
                     "cat $DATA/layouts/get.json.gz | kubectl-schedscope explain -f - --kube-version 1.29 --timings"),
                 0);
        const QStringList lines = shown(scratch_.err).trimmed().split('\n');
        VERIFY_HAS(lines.front(), "using the nearest release, 1.30.0");
        const Document timings = yaml(lines.back().toStdString());
        QCOMPARE(timings["pods"].integer(), 3);
        QVERIFY(timings.has("loadSeconds") && timings.has("explainSeconds"));
    }

    void addsManifestsAsADryRun() {
        scratch_.write("new.yaml", workload(Kind::Deployment, "new", "replicas: 3", {}, "cpu: 1500m"));
        QCOMPARE(run("simulate deployment/new --with new.yaml -o json"), 0);
        const Document report = yaml(scratch_.out);
        // A pod that is not listed is ahead of them in the queue.
        QCOMPARE(report["bound"].members().size(), 1U);
        QCOMPARE(report["totals"]["bound"].integer(), 2);
        QCOMPARE(report["pending"].items().size(), 2U);
        QCOMPARE(run("simulate"), 0);
        VERIFY_HAS(scratch_.out, "1 bound, 0 preempted, 2 still pending");
    }

    void aFixsEditsCanBeGivenBack() {
        QCOMPARE(run("fix report -o json --exit-code"), 3);
        const Document fix = yaml(scratch_.out)["fixes"].items().front();
        std::vector<std::string> words;
        std::ranges::for_each(fix["edits"].items(), [&](const Document& edit) {
            words.insert(words.end(), {"--edit", std::string(edit.text())});
        });
        QCOMPARE(run("explain report -o json --exit-code " + joinShellWords(words)), 0);
        QCOMPARE(yaml(scratch_.out)["pods"].items().front()["selectedNode"], fix["nodes"].items().front());
        QCOMPARE(run("compare " + joinShellWords(words)), 0);
        VERIFY_HAS(scratch_.out, "1 pod can now be placed");
        QCOMPARE(run("explain --edit 'cordon nowhere'"), 1);
        QCOMPARE(run("compare"), 2);
        QCOMPARE(run("fix"), 0);
        VERIFY_HAS(scratch_.out, "data/pod/report");
    }

    void comparesReleasesAndCountsCopies() {
        QCOMPARE(scratch_.shell("kubectl-schedscope compare -f $DATA/reports/balanced-allocation-no-requests.yaml "
                                "--kube-version 1.32 --against-version 1.33"),
                 0);
        VERIFY_HAS(scratch_.out, "Schedulable on worker-2, was Schedulable on worker-1");
        VERIFY_HAS(scratch_.out, "NodeResourcesBalancedAllocation");
        scratch_.write("new.yaml", workload(Kind::Deployment, "new", "replicas: 3", {}, "cpu: 1500m"));
        QCOMPARE(run("capacity deployment/new --with new.yaml -o json"), 0);
        QCOMPARE(yaml(scratch_.out)["copies"].integer(), 2);
        QCOMPARE(run("explain checkout --node node-b1"), 0);
        VERIFY_HAS(scratch_.out, "About node-b1");
    }

    void namesStayTextInDocuments() {
        scratch_.write("odd.yaml", pod("odd", "schedulerName: '<script>[a](http://b)|```*'", {}, "uid: u"));
        QCOMPARE(run("explain odd -f odd.yaml -o html"), 0);
        VERIFY_HAS(scratch_.out, "&lt;script&gt;[a](http://b)");
        VERIFY_HAS(scratch_.out, "Install or start the scheduler &lt;script&gt;");
        for (const char* part : {"<script", " src=", " href="}) {
            VERIFY_LACKS(scratch_.out, part);
        }
        QCOMPARE(run("explain odd -f odd.yaml -o markdown"), 0);
        VERIFY_HAS(scratch_.out, "\\<script\\>\\[a\\](http\\://b)\\|\\`\\`\\`\\*");
        VERIFY_LACKS(scratch_.out, "<script>");
    }

    void aDocumentOfTheQueueExplainsEachStuckGroupOnce() {
        scratch_.write("queue.yaml",
                       node("a") + pod("fits") + workload(Kind::Deployment, "web", "replicas: 3", {}, "cpu: 5"));
        QCOMPARE(run("explain -f queue.yaml -o markdown"), 0);
        QCOMPARE(QString::fromStdString(scratch_.out).count("--edit 'add-node"), 1);
        VERIFY_LACKS(scratch_.out, "default/pod/fits: ");
        QCOMPARE(run("explain -f queue.yaml"), 0);
        VERIFY_LACKS(scratch_.out, "--edit 'add-node");
    }

    void coloursOnlyATerminal() {
        const std::string onTerminal = "script -qec 'kubectl-schedscope explain -f $DATA/layouts/get.yaml' /dev/null";
        QCOMPARE(scratch_.shell("NO_COLOR= " + onTerminal), 0);
        VERIFY_HAS(scratch_.out, "\x1b[");
        QCOMPARE(scratch_.shell("NO_COLOR=1 " + onTerminal), 0);
        VERIFY_LACKS(scratch_.out, "\x1b");
        QCOMPARE(run("explain"), 0);
        VERIFY_LACKS(scratch_.out, "\x1b");
    }

    void neverSendsAClustersTextAsControlCodes() {
        scratch_.write("odd.yaml", pod("odd", "schedulerName: \"\\e[2J\\u009b\"", {}, "uid: u"));
        QCOMPARE(run("explain odd -f odd.yaml"), 0);
        VERIFY_HAS(scratch_.out, "[2J");
        VERIFY_LACKS(scratch_.out, "\x1b");
        VERIFY_LACKS(scratch_.out, "\u009b");
    }

    void linksNoQt() {
        QCOMPARE(scratch_.shell("ldd $(which kubectl-schedscope)"), 0);
        VERIFY_LACKS(scratch_.out, "libQt");
    }

private:
    int run(std::string_view arguments) {
        return scratch_.shell(fmt::format("kubectl-schedscope {} -f $DATA/layouts/get.yaml", arguments));
    }

    Scratch scratch_;
};

REGISTER_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
