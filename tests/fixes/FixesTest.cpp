#include "fixes/Fixes.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/PodCause.h"
#include "model/Names.h"
#include "support/RandomWorld.h"
#include "support/Worlds.h"

#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

constexpr const char* cordon = "unschedulable: true";
constexpr const char* controlPlaneTaint = "taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]";
constexpr const char* notReadyTaint = "taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]";

Advice adviceIn(const std::string& text, const std::string& target = "p", const char* wantedNode = "") {
    const Workspace world = worldOf(text);
    return findFixes(*world.scheduler, judged(world, target), {.wantedNode = Symbol(wantedNode)});
}

std::vector<Fix> withLastResorts(Advice advice) {
    std::ranges::move(advice.lastResorts, std::back_inserter(advice.fixes));
    return std::move(advice.fixes);
}

std::string commandsOf(const Fix& fix) {
    return Text::join(textsOf(fix.commands), "\n").str();
}

std::string pinned(std::string_view nodeName) {
    return fmt::format("affinity: {{nodeAffinity: {{{}: {{nodeSelectorTerms: [{{matchFields: [{{key: metadata.name, "
                       "operator: In, values: [{}]}}]}}]}}}}}}",
                       requiredKey, nodeName);
}

/// Edits that give one plugin a reason to refuse every node.
struct Injection {
    std::string_view plugin;
    CauseCode code;
    std::vector<std::string> edits;
    std::string objects = {};
};

Injection drawInjection(RandomWorld& random, std::size_t nodeCount) {
    const auto patchingSpec = [](std::string_view fields) {
        return fmt::format("patch pod p -p '{{spec: {{{}}}}}'", fields);
    };
    const auto onEachNode = [&](std::string_view spec) {
        std::string pods;
        for (std::size_t number = 0; number < nodeCount; ++number) {
            pods += pod(fmt::format("extra{}", number), fmt::format("{}, nodeName: n{}", spec, number), {},
                        "uid: u, labels: {app: extra}");
        }
        return pods;
    };
    const auto term = [](std::string_view side, std::string_view app) {
        return fmt::format("affinity: {{{}: {{{}: [{{topologyKey: kubernetes.io/hostname, labelSelector: "
                           "{{matchLabels: {{app: {}}}}}}}]}}}}",
                           side, requiredKey, app);
    };
    const std::string port = "containers: [{name: app, image: app, ports: [{containerPort: 9, hostPort: 9}]}]";
    const std::string volume = patchingSpec("volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]");
    const auto boundClaim = [](std::string_view volumeSpec, std::string_view labels) {
        return object(Kind::PersistentVolumeClaim, "data", "spec: {volumeName: disk}",
                      "annotations: {pv.kubernetes.io/bind-completed: 'yes'}") +
               object(Kind::PersistentVolume, "disk", fmt::format("spec: {{{}}}", volumeSpec), labels);
    };
    const Injection injections[] = {
        {"NodeUnschedulable", CauseCode::Cordoned, {"cordon -l kubernetes.io/hostname"}},
        {"TaintToleration", CauseCode::Taint, {"taint nodes --all team=x:NoSchedule"}},
        {"NodeAffinity", CauseCode::NodeSelector, {patchingSpec("nodeSelector: {rack: r7}")}},
        {"NodePorts", CauseCode::HostPort, {patchingSpec(port)}, onEachNode(port)},
        {"NodeResourcesFit",
         CauseCode::TooLarge,
         {fmt::format("set resources pod p --requests=cpu={}", 5 + random.below(20))}},
        {"InterPodAffinity", CauseCode::PodAffinity, {patchingSpec(term("podAffinity", "nobody"))}},
        {"InterPodAffinity",
         CauseCode::PodAntiAffinity,
         {patchingSpec(term("podAntiAffinity", "extra"))},
         onEachNode("priority: 500")},
        {"PodTopologySpread",
         CauseCode::Spread,
         {patchingSpec(
             "topologySpreadConstraints: [{maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule}]")}},
        {"VolumeBinding",
         CauseCode::VolumeElsewhere,
         {volume},
         boundClaim("nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, "
                    "values: [far]}]}]}}",
                    {})}};
    return injections[random.below(std::size(injections))];
}

} // namespace

class FixesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aimsAtTheOwnerWithTheLargestRequestThatFits() {
        const std::string nodes = node("a") + pod("q", "nodeName: a", "cpu: 2600m");
        COMPARE_TEXT(
            commandsOf(
                adviceIn(nodes + workload(Kind::Deployment, "web", {}, {}, "cpu: 1500m"), "deploy/web").fixes.at(0)),
            "kubectl set resources deployment web -n default -c app --requests=cpu=1400m");
        VERIFY_HAS(
            commandsOf(adviceIn(nodes + workload(Kind::StatefulSet, "db", {}, {}, "cpu: 1500m"), "sts/db").fixes.at(0)),
            "\nkubectl delete pod db-0 -n default");
        VERIFY_HAS(commandsOf(adviceIn(nodes + pod("p", {}, "cpu: 1500m")).fixes.at(0)),
                   "| kubectl replace -n default --force -f -");
        VERIFY_HAS(
            commandsOf(adviceIn(nodes + workload(Kind::Job, "once", {}, {}, "cpu: 1500m"), "job/once").fixes.at(0)),
            "kubectl get job once -n default");
    }

    void sendsTheChangeOfAScheduledJobToItsCronJob() {
        const auto ownedBy = [](std::string_view kind, std::string_view name) {
            return fmt::format(
                "uid: u, ownerReferences: [{{apiVersion: batch/v1, kind: {}, name: {}, uid: o, controller: true}}]",
                kind, name);
        };
        const std::string run =
            object(Kind::Job, "nightly-1", "spec: {template: {spec: {containers: [{name: app, image: app}]}}}",
                   ownedBy("CronJob", "nightly")) +
            pod("p", {}, "cpu: 1500m", ownedBy("Job", "nightly-1"));
        const auto sideEffectsOn = [&](const std::string& nodes) {
            return Text::join(adviceIn(nodes + run).fixes.at(0).sideEffects, " ");
        };
        VERIFY_HAS(
            sideEffectsOn(node("a", {}, {}, "cpu: 1400m, pods: 9")),
            "That recreates the Job, which starts its work over. Do the same in the template of cronjob/nightly.");
        VERIFY_HAS(sideEffectsOn(node("a", {}, "taints: [{key: k, effect: NoSchedule}]")),
                   "only these pods: do the same in the template of cronjob/nightly");
    }

    void combinesEditsWhereOneIsNotEnough() {
        const Fix fix = adviceIn(node("a", "disk: ssd", "taints: [{key: k, effect: NoSchedule}]") +
                                     workload(Kind::Deployment, "web", {}, "nodeSelector: {disk: sdd}", "cpu: 4100m"),
                                 "deploy/web")
                            .fixes.at(0);
        for (const char* part : {"Tolerate k", "Use ssd instead of sdd", "cpu request to 4"}) {
            VERIFY_HAS(fix.title, part);
        }
        QCOMPARE(fix.commands.size(), 1U);
    }

    void neverLeadsWithWhatDefeatsASafeguard() {
        const std::string full = node("b") + node("c") + pod("q", "nodeName: b, priority: 9", "cpu: 4", "uid: u") +
                                 pod("r", "nodeName: c, priority: 9", "cpu: 4", "uid: v");
        for (const char* spec : {cordon, controlPlaneTaint, notReadyTaint}) {
            const std::string text = node("a", {}, spec) + full + pod("p", {}, "cpu: 3");
            const Advice advice = adviceIn(text);
            VERIFY_HAS(advice.fixes.at(0).title, "Add 1 node");
            QVERIFY(std::ranges::none_of(advice.fixes, [](const Fix& fix) { return fix.nodes.front() == "a"; }));
            const Advice ontoIt = adviceIn(text, "p", "a");
            QVERIFY(ontoIt.fixes.empty() && ontoIt.lastResorts.at(0).isDangerous);
        }
        const Advice alone = adviceIn(node("a", {}, notReadyTaint) + pod("p", pinned("a")));
        QVERIFY(alone.fixes.empty() && alone.lastResorts.at(0).isDangerous);
    }

    void liftsASafeguardThatIsTheCause() {
        VERIFY_HAS(adviceIn(node("a", {}, cordon) + pod("p", pinned("a"))).fixes.at(0).title, "Uncordon a");
        VERIFY_HAS(adviceIn(node("a", {}, controlPlaneTaint) + pod("p", pinned("a"))).fixes.at(0).title,
                   "Tolerate node-role.kubernetes.io/control-plane");
    }

    void saysWhoElseMayLandThere() {
        const Advice advice =
            adviceIn(node("a", {}, "taints: [{key: k, effect: NoSchedule}]") + pod("p") + pod("other"));
        COMPARE_TEXT(commandsOf(advice.fixes.at(1)), "kubectl taint nodes a k:NoSchedule-");
        VERIFY_HAS(Text::join(advice.fixes.at(1).sideEffects, " "), "able to land on a: default/other");
    }

    void getsAPodTried() {
        VERIFY_HAS(adviceIn(node("a") + pod("p", "schedulingGates: [{name: wait}]")).lastResorts.at(0).title,
                   "Remove the scheduling gate wait");
        VERIFY_HAS(adviceIn(node("a") + pod("p", "schedulerName: default-schedular")).fixes.at(0).title,
                   "Name the scheduler default-scheduler");
        VERIFY_HAS(
            adviceIn(node("a") + object(Kind::ResourceQuota, "team", "spec: {hard: {cpu: 1}}") + pod("p", {}, "cpu: 2"))
                .fixes.at(0)
                .title,
            "Raise the quota team to 2 cpu");
    }

    void steersAPodToTheNodeThatIsAskedFor() {
        const std::string text = node("a") + node("b", {}, "taints: [{key: k, effect: NoSchedule}]") +
                                 pod("q", "nodeName: b", "cpu: 2") + pod("p", {}, "cpu: 1");
        VERIFY_HAS(adviceIn(text).note, "nothing to fix");
        const Fix fix = adviceIn(text, "p", "b").lastResorts.at(0);
        COMPARE_TEXT(fix.nodes.front(), "b");
        VERIFY_HAS(fix.title, "preferred node affinity for b");
    }

    void namesStayWordsInCommands() {
        Scratch scratch;
        const std::string stored = "uid: u, namespace: \"x'; touch made; '\"";
        const Advice advice = adviceIn(node("a") + pod("'$(touch made)'", {}, "cpu: 4100m", stored), "$(touch made)");
        QCOMPARE(scratch.shell("kubectl() { printf '[%s]' \"$@\" >&2; }\n" + commandsOf(advice.fixes.at(0)) +
                               "\ntest ! -e made"),
                 0);
        VERIFY_HAS(scratch.err, "[$(touch made)][-n][x'; touch made; ']");

        const std::string likeAFlag =
            object(Kind::Node, "--all", "spec: {unschedulable: true}, status: {allocatable: {pods: 9}}", "uid: u");
        for (const Advice other = adviceIn(likeAFlag + pod("p"));
             const auto* list : {&other.fixes, &other.lastResorts}) {
            QVERIFY(std::ranges::all_of(*list, [](const Fix& fix) { return fix.commands.empty(); }));
        }
    }

    void oneInjectedCauseIsNamedAndUndoneByOneEdit() {
        std::set<std::string_view> seen;
        QVERIFY(holdsForSeeds(150, [&](std::uint32_t seed) -> std::string {
            constexpr std::size_t nodeCount = 8;
            RandomWorld random(seed);
            const std::string cluster = fmt::to_string(fmt::join(random.drawCluster(nodeCount, 8, 0), ""));
            const Injection cause = drawInjection(random, nodeCount);
            const Workspace world =
                worldOf(cluster + cause.objects + pod("p", {}, "cpu: 300m", "uid: u, labels: {app: p}"));
            if (judged(world, "p")->outcome != Outcome::Schedulable) {
                return {};
            }
            const Workspace broken = world.withEdits(cause.edits, names::defaultNamespace);
            const TracePtr trace = judged(broken, "p");
            seen.insert(cause.plugin);
            const Diagnosis diagnosis = Diagnosis::of(*trace).value();
            if (causeOf(*trace).code != cause.code ||
                std::ranges::count(diagnosis.rules.listOf(diagnosis.blockers), cause.plugin, &Rule::plugin) == 0) {
                return fmt::format("{} is not named in: {}", cause.plugin, summaryOf(*trace));
            }
            const std::vector<Fix> fixes = withLastResorts(findFixes(*world.scheduler, trace));
            return !fixes.empty() && fixes.front().edits.size() == 1
                       ? ""
                       : fmt::format("no single edit undoes {}", cause.edits.front());
        }));
        QCOMPARE(seen.size(), 8U);
    }

    void everyFixPlacesItsPod() {
        std::size_t checked = 0;
        QVERIFY(holdsForSeeds(70, [&](std::uint32_t seed) -> std::string {
            const Workspace world = worldOf(fmt::to_string(fmt::join(RandomWorld(seed).drawCluster(4, 14, 4), "")));
            for (const Pod* waiting : world.queue()) {
                for (const Fix& fix : withLastResorts(findFixes(*world.scheduler, judged(world, waiting->key())))) {
                    const TracePtr after = judged(world.withEdits(fix.edits, {}), waiting->key());
                    if (!after->selectedNode() || after->nameOf(*after->selectedNode()) != fix.nodes.front()) {
                        return fix.title.str();
                    }
                    ++checked;
                }
            }
            return {};
        }));
        QVERIFY2(checked > 100, std::to_string(checked).c_str());
    }
};

REGISTER_TEST(FixesTest, QCoreApplication)
#include "FixesTest.moc"
