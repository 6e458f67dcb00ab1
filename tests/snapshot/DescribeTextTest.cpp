#include "diagnosis/RecordedMessage.h"
#include "model/Storage.h"
#include "support/Worlds.h"

#include <QRegularExpression>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// A node with 4 CPUs and a GPU. Its rows are "NAME CPU".
std::string describedNode(std::string_view name, const std::vector<std::pair<std::string, int>>& pods = {},
                          int gpusTaken = 0) {
    std::string rows;
    int total = 0;
    for (const auto& [pod, cpu] : pods) {
        rows += fmt::format("  default  {}  {} (0%)  0 (0%)  0 (0%)  0 (0%)  3d4h\n", pod, cpu);
        total += cpu;
    }
    return fmt::format(R"(Name:               {0}
Roles:              <none>
Labels:             kubernetes.io/hostname={0}
Annotations:        <none>
CreationTimestamp:  Thu, 01 Jan 2026 09:00:00 +0900
Taints:             <none>
Allocatable:
  cpu:             4
  nvidia.com/gpu:  1
  pods:            110
Non-terminated Pods:  ({1} in total)
  Namespace  Name  CPU Requests  CPU Limits  Memory Requests  Memory Limits  Age
{2}Allocated resources:
  Resource        Requests  Limits
  cpu             {3} (0%)  0 (0%)
  nvidia.com/gpu  {4}       {4}
Events:  <none>

)",
                       name, pods.size(), rows, total, gpusTaken);
}

/// A pod of the Deployment `web`.
std::string describedPod(std::string_view suffix, std::string_view request, std::string_view node = "<none>",
                         std::string_view refusal = {}, std::string_view more = {}) {
    const std::string events =
        refusal.empty()
            ? "  <none>"
            : fmt::format("\n  Warning  FailedScheduling  90s (x4 over 1h)  default-scheduler  {}", refusal);
    return fmt::format(R"(Name:         web-7d9f8c6b5-{}
Namespace:    default
Priority:     0
Node:         {}
Labels:       app=web
              pod-template-hash=7d9f8c6b5
Annotations:  <none>
Status:       Pending
Controlled By:  ReplicaSet/web-7d9f8c6b5
Containers:
  main:
    Image:  web
    Requests:
      {}
Conditions:
  Type           Status
  PodScheduled   False
{}Node-Selectors:  <none>
Tolerations:     <none>
Events:{}

)",
                       suffix, node, request, more, events);
}

const std::string waitingName = "web-7d9f8c6b5-bbbbb";
const std::string fullCluster =
    describedNode("n1", {{"other", 3}}) +
    describedPod("bbbbb", "cpu: 2", "<none>", "0/1 nodes are available: 1 Insufficient cpu.");

const std::string webManifest = R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 9
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: web, resources: {requests: {cpu: 3}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
)";

std::string withEachLine(const std::string& text, const QString& replacement) {
    static const QRegularExpression line("^(.*)\n", QRegularExpression::MultilineOption);
    return shown(text).replace(line, replacement).toStdString();
}

std::string doubtsAbout(const std::string& text) {
    return doubtsOf(*judged(worldOf(text), waitingName));
}

} // namespace

class DescribeTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTextAsItIsPasted() {
        const std::string expected = allReportsOf(worldOf(fullCluster));
        VERIFY_HAS(expected, "Insufficient cpu");
        for (const std::string& pasted : {
                 "Hi,\nit's stuck: see below.\n```console\n$ kubectl describe no,po\n" + fullCluster +
                     "```\nStatus: sad\n",
                 "me@host:~$ k get po\nNAME  READY\nweb   0/1\nme@host:~$ k describe no,po\n" + fullCluster +
                     "me@host:~$ ",
                 "PS C:\\> kubectl describe no,po\r\n" + withEachLine(fullCluster, "\\1\r\n"),
                 withEachLine(fullCluster, "    \\1\n").substr(4),
                 withEachLine(fullCluster, "> \\1\n"),
                 withEachLine(fullCluster, "\\1\n\n"),
                 withEachLine(fullCluster, "\x1b[33m\\1\x1b[0m\n"),
                 shown(fullCluster).replace("  ", "\u00a0 ").toStdString(),
                 fullCluster + fullCluster,
             }) {
            COMPARE_TEXT(allReportsOf(worldOf(pasted)), expected);
        }
    }

    void readsFoldersAndStandardInput() {
        Scratch scratch;
        QCOMPARE(scratch.shell("mkdir ticket"), 0);
        scratch.write("ticket/nodes.txt", describedNode("n1", {{"other", 3}}));
        scratch.write("ticket/pod", describedPod("bbbbb", "cpu: 2"));
        for (const char* command : {"kubectl-schedscope explain -f ticket -o json",
                                    "kubectl-schedscope explain -f ticket/pod -f ticket/nodes.txt -o json",
                                    "cat ticket/* | kubectl-schedscope explain -f - -o json"}) {
            QCOMPARE(scratch.shell(command), 0);
            VERIFY_HAS(scratch.out, "1 Insufficient cpu");
        }
    }

    void countsAPodOnceThatIsListedAndDescribed() {
        const Workspace world =
            worldOf(describedNode("n1", {{"web-7d9f8c6b5-ccccc", 2}}) + describedPod("ccccc", "cpu: 2", "n1/10.0.0.1") +
                    describedPod("bbbbb", "cpu: 2"));
        QCOMPARE(world.cluster->count(Kind::Pod), 2U);
        QCOMPARE(judged(world, waitingName)->outcome, Outcome::Schedulable);
        COMPARE_TEXT(formatTime(podNamed(world, "web-7d9f8c6b5-ccccc").created), "2025-12-28T20:00:00Z");
    }

    void believesTheTableWhereItShowsMoreThanThePod() {
        const Workspace world = worldOf(describedNode("n1", {{"web-7d9f8c6b5-ccccc", 3}}) +
                                        describedPod("ccccc", "cpu: 2", "n1/") + describedPod("bbbbb", "cpu: 2"));
        QCOMPARE(judged(world, waitingName)->outcome, Outcome::Unschedulable);
    }

    void countsWhatOnlyTheTotalsShow() {
        const Workspace gpu =
            worldOf(describedNode("n1", {{"a", 1}, {"b", 1}}, 1) + describedPod("bbbbb", "nvidia.com/gpu: 1"));
        VERIFY_HAS(judged(gpu, waitingName)->message, "Insufficient nvidia.com/gpu");
        QCOMPARE(gpu.cluster->count(Kind::Pod), 3U);

        const Workspace trimmed =
            worldOf(shown(fullCluster).remove(QRegularExpression("  default  other.*\n")).toStdString());
        VERIFY_HAS(judged(trimmed, waitingName)->message, "Insufficient cpu");
        VERIFY_HAS(doubtsOf(*judged(trimmed, waitingName)), "lacks some or all of the pods on n1");
    }

    void takesNoListedPodForAVictim() {
        const Workspace world = worldOf(shown(fullCluster).replace("Priority:     0", "Priority:     9").toStdString());
        QCOMPARE(judged(world, waitingName)->outcome, Outcome::Unschedulable);
    }

    void takesTheClustersWordFromEvents() {
        const Workspace world = worldOf(fullCluster);
        const auto words = recordedMessagesOf(*judged(world, waitingName));
        QCOMPARE(words.size(), 1U);
        COMPARE_TEXT(describeAgreement(words.front()), "The cluster agrees (FailedScheduling event, 90s old)");
        QCOMPARE(world.cluster->now() - podNamed(world, waitingName).created, std::chrono::hours(1));

        const Workspace other = worldOf(shown(fullCluster).replace("default-scheduler", "volcano").toStdString());
        QCOMPARE(judged(other, waitingName)->outcome, Outcome::NoProfile);
    }

    void readsWhatNewerReleasesPrint() {
        // From 1.35 on an event names its container, and from 1.33 on a pod has its own resources.
        const Workspace world = worldOf(
            describedNode("n1") + describedPod("bbbbb", "cpu: 1", "<none>", "spec.containers{main}: Too large",
                                               "Resources:\n  Requests:\n    cpu:  5\nWorkloadRef:\n  Name:  gang\n"));
        const TracePtr trace = judged(world, waitingName);
        VERIFY_HAS(trace->message, "Insufficient cpu");
        COMPARE_TEXT(recordedMessagesOf(*trace).at(0).message, "Too large");
    }

    void saysWhatIsUnknownInOneSentence() {
        const std::string node = describedNode("n1");
        const std::string lead = "Without a manifest the verdict may be wrong, as kubectl describe omits ";
        COMPARE_TEXT(doubtsAbout(fullCluster), lead + "its affinity");
        VERIFY_HAS(doubtsAbout(node + describedPod("bbbbb", "cpu: 1")), "its affinity and its scheduling gates");
        const char* spread = "Topology Spread Constraints:  zone:DoNotSchedule when max skew 1 is exceeded\n";
        VERIFY_HAS(doubtsAbout(node + describedPod("bbbbb", "cpu: 1", "<none>", "", spread)), "its minDomains");
        VERIFY_HAS(
            doubtsAbout(node + describedPod("bbbbb", "cpu: 1", "<none>",
                                            "0/1 nodes are available: 1 node(s) didn't match pod affinity rules.")),
            "omits the affinity that holds it");
        VERIFY_HAS(doubtsAbout(node + describedPod("bbbbb", "cpu: 5", "<none>",
                                                   "0/24 nodes are available: 24 Insufficient cpu.")),
                   "counted 24 nodes, and the text has only 1");
        VERIFY_HAS(doubtsAbout(fullCluster.substr(0, fullCluster.find("Node-Selectors"))),
                   "ends before its tolerations");
    }

    void doubtsAPendingClaimUntilItsManifestIsGiven() {
        const char* volume =
            "Volumes:\n  data:\n    Type:  PersistentVolumeClaim (a reference)\n    ClaimName:  data\n";
        const std::string pod = describedNode("n1") + describedPod("bbbbb", "cpu: 1", "<none>", "", volume);
        const auto claim = [](std::string_view name) {
            return fmt::format(
                "Name:  {}\nNamespace:  default\nStorageClass:  fast\nStatus:  Pending\nVolume:\nCapacity:\n", name);
        };
        VERIFY_HAS(doubtsAbout(pod + claim("another")), "The claim data was not described, but may exist");
        VERIFY_HAS(doubtsAbout(pod + claim("data")), "the size of the claim data");

        const Workspace world =
            worldOf(pod + claim("data") +
                    "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\n"
                    "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}\n");
        const VolumeClaim& read = *world.cluster->all<VolumeClaim>().at(0);
        COMPARE_TEXT(read.request.value_or(Quantity()).str(), "10Gi");
        COMPARE_TEXT(read.storageClass, "fast");
        VERIFY_LACKS(doubtsOf(*judged(world, waitingName)), "of the claim data");
    }

    void keepsItsDoubtsInASnapshot() {
        const Scratch scratch;
        const Workspace world = worldOf(fullCluster);
        world.save(scratch.path("a.yaml"));
        const Workspace again = Workspace::open({.files = {scratch.path("a.yaml")}});
        VERIFY_HAS(allReportsOf(again), "omits its affinity");
        COMPARE_TEXT(allReportsOf(again), allReportsOf(world));
    }

    void completesPodsFromTheirWorkloadsManifest() {
        const Scratch scratch;
        const std::string text = describedNode("n1", {{"web-7d9f8c6b5-ccccc", 1}}) + describedPod("bbbbb", "cpu: 1");
        QCOMPARE(judged(worldOf(text), waitingName)->outcome, Outcome::Schedulable);
        const std::string fenced = "```yaml\n" + webManifest + "```\nAnd:\n```\n" + text + "```\n";
        const std::string transcript = text + "$ cat web.yaml\n" + webManifest + "$ exit\n";
        for (const Workspace& world :
             {Workspace::open({.files = {scratch.write("web.yaml", webManifest), scratch.write("a.txt", text)}}),
              worldOf(fenced), worldOf(transcript)}) {
            QCOMPARE(world.cluster->count(Kind::Pod), 2U);
            QCOMPARE(world.cluster->count(Kind::Deployment), 1U);
            const TracePtr trace = judged(world, waitingName);
            VERIFY_HAS(trace->message, "1 node(s) didn't match pod anti-affinity rules");
            COMPARE_TEXT(doubtsOf(*trace), "");
        }
    }

    void keepsTheDescribedStatusBesideAManifest() {
        const std::string deployment = R"(Name:       web
Namespace:  shop
Selector:   app=web
Replicas:   3 desired | 0 updated | 0 total | 0 available | 3 unavailable
StrategyType:  Recreate
Pod Template:
  Labels:  app=web
  Containers:
   main:
    Image:  web
  Tolerations:  <none>
Events:  <none>
)";
        const std::string exported =
            shown(webManifest)
                .replace("{name: web}", "{name: web, namespace: shop, uid: u}\nstatus: {replicas: 9}")
                .toStdString();
        for (const std::string& manifest : {webManifest, exported}) {
            const Workspace world = worldOf(deployment + manifest);
            QCOMPARE(world.cluster->count(Kind::Pod), 0U);
            QCOMPARE(world.cluster->count(Kind::Deployment), 1U);
            const Document& read = world.cluster->all(Kind::Deployment).at(0)->document;
            QCOMPARE(read["spec"]["replicas"].integer(), 3);
            QCOMPARE(read["status"]["replicas"].integer(-1), 0);
            QVERIFY(read["spec"]["template"]["spec"].has("affinity"));
        }
    }

    void triesAnUnrelatedManifestAgainstTheNodes() {
        const Workspace world = worldOf(describedNode("n1", {{"other", 3}}) + pod("new", "", "cpu: 1"));
        const TracePtr trace = judged(world, "new");
        QCOMPARE(trace->outcome, Outcome::Schedulable);
        VERIFY_HAS(doubtsOf(*trace), "A node's table omits its pods' labels");
        VERIFY_LACKS(doubtsOf(*trace), "has no pods");
        // The tables cannot show whether any pod waits.
        QVERIFY(!world.cluster->coverage().has(Kind::Pod));
    }

    void keepsADaemonsPodToTheNodeThatLacksOne() {
        const std::string text = describedNode("n1", {{"web-7d9f8c6b5-ccccc", 1}}) +
                                 describedNode("n2", {{"other", 4}}) + describedPod("bbbbb", "cpu: 1");
        const Workspace world = worldOf(shown(text).replace("ReplicaSet/", "DaemonSet/").toStdString());
        QCOMPARE(judged(world, waitingName)->outcome, Outcome::Unschedulable);
    }

    void passesOverOtherKindsAndSaysSo() {
        const Workspace world = worldOf("Name:  notes\nNamespace:  default\n\nData\n====\nfile:\n----\n" + webManifest +
                                        "\nEvents:  <none>\n" + fullCluster);
        QCOMPARE(world.cluster->count(Kind::Deployment), 0U);
        VERIFY_HAS(warningsOf(world), "did not read notes");
    }

    void doubtsATextThatKubectlDidNotFinish() {
        const Workspace world = worldOf(fullCluster + "Unable to connect to the server: EOF\n");
        VERIFY_HAS(warningsOf(world), "kubectl failed here");
        VERIFY_HAS(doubtsOf(*judged(world, waitingName)), "Some objects may be missing");
    }

    void namesTheLineOfAFault() {
        const auto faultIn = [](const QString& text) { return errorOf([&] { worldOf(text.toStdString()); }); };
        COMPARE_TEXT(faultIn(shown(fullCluster).replace("cpu: 2", "cpu: two")),
                     "test.yaml:33: cannot read `cpu: two` as a quantity");
        VERIFY_HAS(faultIn(shown(fullCluster).replace(QRegularExpression("\n +"), "\n")),
                   "test.yaml:1: this node lacks `Taints` or the indented lines");
        VERIFY_HAS(faultIn(shown(fullCluster + webManifest).replace("topologyKey", "topologykey")), "test.yaml:55: ");
    }
};

REGISTER_TEST(DescribeTextTest, QCoreApplication)
#include "DescribeTextTest.moc"
