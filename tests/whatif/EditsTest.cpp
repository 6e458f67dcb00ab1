#include "support/Worlds.h"
#include "whatif/Patches.h"
#include "whatif/ShellWords.h"

#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr std::string_view stored = "uid: u, creationTimestamp: '2026-01-01T00:00:00Z'";

/// A stored pod whose owner, as in most dumps, is not there.
std::string ownedPod(std::string_view name, Kind kind, std::string_view owner, std::string_view spec,
                     std::string_view labels = "app: web") {
    return pod(name, spec, "cpu: 1",
               fmt::format("{}, labels: {{{}}}, ownerReferences: [{{apiVersion: apps/v1, kind: {}, name: {}, uid: o, "
                           "controller: true}}]",
                           stored, labels, infoOf(kind).name, owner));
}

std::string webPod(std::string_view name, std::string_view spec) {
    return ownedPod(name, Kind::ReplicaSet, "web-abc", spec, "app: web, pod-template-hash: abc");
}

Workspace edited(const std::string& text, std::vector<std::string> edits) {
    return worldOf(text, {.edits = std::move(edits)});
}

std::string consequencesOf(const Workspace& world) {
    return Text::join(world.edits.back().consequences, "\n").str();
}

std::string taintsOf(const Workspace& world, const char* name) {
    return Text::join(textsOf(world.cluster->find<Node>(Symbol(name))->taints, &Taint::str), " ").str();
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void wordsSurviveAShellAndOurOwnReading() {
        const std::vector<std::string> words = {"plain", "",     "a b", "it's", "$(touch made)", "`x`;|&", "\"\\", "*",
                                                "~",     "a\nb", "=x",  "é"};
        QCOMPARE(splitShellWords(joinShellWords(words)), words);
        Scratch scratch;
        QCOMPARE(scratch.shell("printf '[%s]' " + joinShellWords(words)), 0);
        COMPARE_TEXT(scratch.out, fmt::format("[{}]", fmt::join(words, "][")));
        COMPARE_TEXT(Text::join(textsOf(splitShellWords("a\\ b \"c\\\"d\"'e' \\\n f")), "|"), "a b|c\"de|f");
    }

    void taintsAsKubectlDoes() {
        const std::string nodes = node("a", "pool: x", "taints: [{key: old, value: v, effect: NoSchedule}]") +
                                  node("b", "pool: x") + node("c");
        const std::pair<const char*, const char*> cases[] = {
            {"kubectl taint nodes a k=v:NoSchedule", "old=v:NoSchedule k=v:NoSchedule"},
            {"taint node/a old-", ""},
            {"taint no a old=v:NoSchedule- k:PreferNoSchedule", "k:PreferNoSchedule"},
            {"taint nodes -l pool=x old=w:NoSchedule --overwrite", "old=w:NoSchedule"},
            {"taint nodes --all old:NoSchedule-", ""},
            {"cordon a", "old=v:NoSchedule node.kubernetes.io/unschedulable:NoSchedule"}};
        for (const auto& [edit, taints] : cases) {
            COMPARE_TEXT(taintsOf(edited(nodes, {edit}), "a"), taints);
        }
        COMPARE_TEXT(taintsOf(edited(nodes, {"cordon -l pool", "uncordon node/b"}), "b"), "");
    }

    void labelsAndAnnotates() {
        const std::string text = node("a", "disk: hdd") + node("b") + pod("p", "nodeSelector: {disk: ssd}");
        const auto fitsOn = [&](std::vector<std::string> edits) {
            const TracePtr trace = judged(edited(text, std::move(edits)), "p");
            return namesOf(*trace, trace->feasible);
        };
        COMPARE_TEXT(fitsOn({"label node b disk=ssd"}), "b");
        COMPARE_TEXT(fitsOn({"label nodes --all disk=ssd --overwrite"}), "a b");
        COMPARE_TEXT(fitsOn({"label nodes -ldisk disk=ssd --overwrite", "label node/a disk-"}), "");
        const Workspace world = edited(text, {"-n default annotate pod p volume.kubernetes.io/selected-node='a b'"});
        COMPARE_TEXT(describe(world.edits.back().changes.front()),
                     "pod/default/p: metadata.annotations.volume.kubernetes.io/selected-node gains a b");
    }

    void refusesWhatKubectlWould() {
        const std::string text =
            node("worker", "disk: hdd", "taints: [{key: k, effect: NoSchedule}]") + workload(Kind::Deployment, "web");
        const std::pair<const char*, const char*> cases[] = {
            {"reboot worker", "an edit starts with one of taint, label"},
            {"cordon wroker", "there is no Node named wroker"},
            {"cordon worker --now", "unknown flag `--now`"},
            {"label node worker disk=ssd", "has disk=hdd already: add --overwrite"},
            {"label node worker 'a b=c'", "metadata.labels"},
            {"taint nodes worker k=v:NoSchedule", "add --overwrite"},
            {"taint nodes worker j=v:noschedule", "write `NoSchedule`"},
            {"taint nodes worker j-", "there is no taint `j` to remove"},
            {"scale deploy/web --replicas=-1", "`--replicas` takes a number from 0"},
            {"set resources deploy web --requests=memory=1GB", "`1GB` is not a quantity"},
            {"set resources deploy web -c nope --requests=cpu=1", "no container named nope"},
            {"patch deploy web -p '{\"spec\":{\"replica\":2}}'", "write `replicas`"},
            {"patch deploy web --type=json -p '[{\"op\":\"remove\",\"path\":\"/spec/x\"}]'",
             "there is nothing at `/spec/x`"},
            {"patch node worker -p '{\"metadata\":{\"name\":\"x\"}}'", "cannot change"},
            {"delete secret s", "not a kind that scheduling reads"},
            {"cordon 'worker", "is not closed"},
            {"cordon worker; rm x", "needs a shell"},
            {"add-node worker --like worker", "already"}};
        for (const auto& [edit, cause] : cases) {
            const std::string error = errorOf([&, line = edit] { edited(text, {line}); });
            // What is in quotes may be left out.
            const std::string_view line = edit;
            VERIFY_HAS(error, fmt::format("cannot apply `{}", line.substr(0, line.find('\''))));
            VERIFY_HAS(error, cause);
        }
    }

    void drainsAndNamesWhatStandsInTheWay() {
        const std::string text =
            node("a") + node("b") + webPod("web-1", "nodeName: a") +
            ownedPod("db-0", Kind::StatefulSet, "db", "nodeName: a", "app: db") +
            ownedPod("logs-a", Kind::DaemonSet, "logs", "nodeName: a", "app: logs") + pod("bare", "nodeName: a") +
            object(Kind::PodDisruptionBudget, "db", "spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}");
        const Workspace world = edited(text, {"drain a --ignore-daemonsets"});
        COMPARE_TEXT(namesOf(world.queue()), "web-1");
        COMPARE_TEXT(namesOf(world.cluster->byIndex<Pod>(Symbol("a"))), "db-0 logs-a");
        VERIFY_HAS(consequencesOf(world), "Held back for now by the budget default/db: default/db-0");
        VERIFY_HAS(consequencesOf(world), "kubectl would want --force, because of default/bare");
        VERIFY_HAS(summaryOf(*judged(world, "web-1")), "It fits only on b");
        COMPARE_TEXT(namesOf(edited(text, {"drain a --disable-eviction"}).queue()), "db-0 web-1");

        const Workspace deleted = edited(text, {"delete node a"});
        COMPARE_TEXT(namesOf(deleted.cluster->all<Pod>()), "db-0 web-1");
        QCOMPARE(deleted.queue().size(), 2U);
        QCOMPARE(deleted.unedited->count(Kind::Pod), 4U);
    }

    void aNoExecuteTaintSaysWhoLeavesAndWhen() {
        const std::string text =
            node("a") + webPod("now", "nodeName: a") +
            webPod("later",
                   "nodeName: a, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]") +
            webPod("never", "nodeName: a, tolerations: [{operator: Exists}]");
        const Workspace world = edited(text, {"taint nodes a k:NoExecute"});
        const auto show = [](const Eviction& each) { return Text::join({each.pod.second, each.afterSeconds}, "@"); };
        COMPARE_TEXT(Text::join(textsOf(world.edits.back().evictions, show), " "), "now@0 later@60");
        COMPARE_TEXT(namesOf(world.queue()), "now");
    }

    void aNewNodeGetsItsDaemonSetPods() {
        const std::string text =
            node("a", "zone: z",
                 "unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]") +
            ownedPod("logs-x", Kind::DaemonSet, "logs", "nodeName: a") +
            workload(Kind::DaemonSet, "gpu", {}, "nodeSelector: {gpu: 'yes'}", "cpu: 500m") + pod("p", {}, "cpu: 3");
        const Workspace world =
            edited(text, {"add-node --like a", "add-node big --like a --label gpu=yes --allocatable cpu=8"});
        COMPARE_TEXT(namesOf(world.cluster->byIndex<Pod>(Symbol("new-node-1"))), "logs-new-node-1");
        COMPARE_TEXT(namesOf(world.cluster->byIndex<Pod>(Symbol("big"))), "gpu-big logs-big");
        COMPARE_TEXT(LabelSelector::of(world.cluster->find<Node>(Symbol("big"))->labels).str(),
                     "gpu=yes,kubernetes.io/hostname=big,zone=z");
        QCOMPARE(judged(world, "p")->feasible.size(), 2U);
        VERIFY_HAS(consequencesOf(edited(text, {"label node a gpu=yes"})),
                   "The DaemonSet default/gpu now wants a pod on a");
        QCOMPARE(edited(text, {"label node a gpu=yes", "label node a gpu-"}).queue().size(), 1U);
    }

    void scalesAndRollsOutAWorkloadThatTheDumpLacks() {
        const std::string text = node("a") + webPod("web-1", "nodeName: a") + webPod("web-2", "nodeName: a");
        QCOMPARE(edited(text, {"scale deployment web --replicas 5"}).queue().size(), 3U);
        COMPARE_TEXT(
            namesOf(
                edited(text, {"scale deploy/web --replicas=5", "scale deploy/web --replicas=1"}).cluster->all<Pod>()),
            "web-1");
        QCOMPARE(edited(text, {"delete deployment web"}).cluster->count(Kind::Pod), 0U);

        const Workspace world = edited(text, {"set resources deployment/web --requests=cpu=3"});
        VERIFY_HAS(consequencesOf(world), "restarts its 2 pods");
        QCOMPARE(world.queue().size(), 1U);
        VERIFY_HAS(summaryOf(*judged(world, "deployment/web")), "The rollout is deadlocked");
    }

    void aStatefulSetGrowsByOrdinalWithClaimsOfItsOwn() {
        const Workspace world = edited(
            node("a") + workload(Kind::StatefulSet, "db", "volumeClaimTemplates: [{metadata: {name: data}, spec: {}}]"),
            {"scale sts db --replicas=3"});
        COMPARE_TEXT(namesOf(world.queue()), "db-0 db-1 db-2");
        COMPARE_TEXT(podNamed(world, "db-2").claimedVolumes.front().claim, "data-db-2");
        QCOMPARE(world.cluster->count(Kind::PersistentVolumeClaim), 3U);
    }

    void appliesFilesAndCreatesQuotas() {
        const Scratch scratch;
        const std::string first =
            scratch.write("a b.yaml", workload(Kind::Deployment, "web", "replicas: 3", {}, "cpu: 1"));
        const std::string second = scratch.write("b.yaml", workload(Kind::Deployment, "web", {}, {}, "cpu: 500m"));
        std::vector<std::string> edits = {"create quota team --hard=cpu=2,pods=10",
                                          fmt::format("apply -f '{}'", first)};
        QCOMPARE(edited(node("a"), edits).queue().size(), 3U);
        const auto countRefused = [&] {
            const Workspace world = edited(node("a"), edits);
            return std::ranges::count_if(world.queue(), [](const Pod* each) { return !each->refusal().empty(); });
        };
        QCOMPARE(countRefused(), 1);
        edits.push_back("apply -f " + second);
        QCOMPARE(countRefused(), 0);
        edits.back() = "delete quota team";
        QCOMPARE(countRefused(), 0);
        edits.back() = "delete -f " + second;
        QVERIFY(edited(node("a"), edits).queue().empty());
    }

    void patchesInAllThreeWays() {
        const Document spec =
            yaml("{containers: [{name: a, image: x}, {name: b, image: y}], tolerations: [{key: k}], n: 1}");
        const Document patch = yaml("{containers: [{name: b, image: z}], n: null}");
        QCOMPARE(applyStrategicPatch(spec, patch),
                 yaml("{containers: [{name: a, image: x}, {name: b, image: z}], tolerations: [{key: k}]}"));
        QCOMPARE(applyMergePatch(spec, patch)["containers"], patch["containers"]);
        const Document operations =
            yaml("[{op: add, path: /tolerations/-, value: {key: j}}, {op: move, from: /containers/0, path: /a~1b}, "
                 "{op: test, path: /containers/0/name, value: b}]");
        const Document result = applyJsonPatch(spec, operations);
        QCOMPARE(result["tolerations"].items().size(), 2U);
        QCOMPARE(result["a/b"], spec["containers"].items().front());
        for (const char* target : {"{containers: [{name: b}, {name: c, image: q}]}",
                                   "{containers: [{name: a}, {name: a, image: q}], x: {z: []}}"}) {
            QCOMPARE(applyStrategicPatch(spec, strategicDiff(spec, yaml(target))), yaml(target));
        }
    }

    void comparesTwoConfigurations() {
        const std::string text = node("empty") + node("half") + pod("old", "nodeName: half", "cpu: 2, memory: 4Gi") +
                                 pod("p", {}, "cpu: 1, memory: 2Gi");
        const Workspace spreading = worldOf(text);
        const Workspace packing = worldOf(text + configuration("profiles: [{pluginConfig: [{name: NodeResourcesFit, "
                                                               "args: {scoringStrategy: {type: MostAllocated}}}]}]"));
        const Comparison comparison = Comparison::of(spreading.side(), packing.side());
        COMPARE_TEXT(describe(comparison), "1 pod would go elsewhere");
        COMPARE_TEXT(comparison.rows.front().cause,
                     "the lead of half over empty in NodeResourcesFit goes from -50 to 50");
        const Workspace cordoned = spreading.withEdits(std::vector<std::string>{"cordon empty"}, {});
        VERIFY_HAS(Comparison::of(spreading.side(), cordoned.side()).rows.front().cause,
                   "now on empty: the node is cordoned");
    }
};

REGISTER_TEST(EditsTest, QCoreApplication)
#include "EditsTest.moc"
