#include "support/Worlds.h"
#include "whatif/FieldSelector.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Workspace played(const std::string& line) {
    return worldOf(node("a", "disk: hdd") + node("b", {}, "unschedulable: true") + pod("placed", "nodeName: a") +
                       pod("waiting", "schedulerName: other") + workload(Kind::Deployment, "web", "replicas: 2") +
                       workload(Kind::StatefulSet, "db"),
                   {.edits = {line}});
}

std::string refusalOfEdit(const std::string& line) {
    return errorOf([&] { played(line); });
}

std::size_t podCountAfter(const std::string& line) {
    return played(line).cluster->count(Kind::Pod);
}

} // namespace

class KubectlHabitsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fieldSelectorsPickAsTheServerDoes() {
        const Workspace world = played("delete deploy,sts --all");
        const std::pair<const char*, const char*> cases[] = {
            {"", "placed waiting"},
            {"spec.nodeName=a", "placed"},
            {"spec.nodeName=", "waiting"},
            {"spec.nodeName!=,metadata.namespace==default", "placed"},
            {",spec.schedulerName!=default-scheduler,", "waiting"},
            {"spec.hostNetwork=false,metadata.name!=a\\,b", "placed waiting"},
            {"status.phase=Running", ""}};
        for (const auto& [text, names] : cases) {
            std::vector<const Pod*> pods = world.cluster->all<Pod>();
            const FieldSelector selector = FieldSelector::parse(text, Kind::Pod);
            std::erase_if(pods, [&](const Pod* each) { return !selector.matches(*each); });
            COMPARE_TEXT(namesOf(pods), names);
        }
        VERIFY_HAS(errorOf([] { FieldSelector::parse("spec.priority=1", Kind::Pod); }), "only by metadata.name");
        VERIFY_HAS(errorOf([] { FieldSelector::parse("spec.nodeName=a", Kind::Node); }), "`spec.nodeName`");
        VERIFY_HAS(errorOf([] { FieldSelector::parse("status.podIP=1", Kind::Pod); }), "not kept");
        for (const char* text : {"spec.nodeName", "spec.nodeName in (a)", "spec.nodeName=a=b", "spec.nodeName=\\a"}) {
            VERIFY_HAS(errorOf([&] { FieldSelector::parse(text, Kind::Pod); }), "is no field selector");
        }
    }

    void editsTakeFieldSelectors() {
        COMPARE_TEXT(namesOf(played("delete pods --field-selector spec.nodeName=a").cluster->all<Pod>()),
                     namesOf(played("delete pod placed").cluster->all<Pod>()));
        const auto changes = played("label nodes --field-selector=spec.unschedulable=true x=y").edits.back().changes;
        QCOMPARE(changes.size(), 1U);
        COMPARE_TEXT(changes.front().object, "node/b");
        VERIFY_HAS(refusalOfEdit("delete pod placed --field-selector spec.nodeName=a"), "not both");
        VERIFY_HAS(refusalOfEdit("delete pods --field-selector="), "name the pods");
    }

    void cascadeSaysWhatBecomesOfDependents() {
        for (const std::string flag : {"", "--cascade", "--cascade=foreground", "--cascade=true"}) {
            const Workspace world = played("delete " + flag + " deploy web");
            QCOMPARE(world.cluster->count(Kind::Pod), 3U);
            QCOMPARE(world.cluster->count(Kind::ReplicaSet), 0U);
        }
        for (const std::string flag : {"--cascade=orphan", "--cascade=false"}) {
            const Workspace world = played("delete deploy/web sts/db " + flag);
            QCOMPARE(world.cluster->count(Kind::Pod), 5U);
            QVERIFY(podNamed(world, "db-0").controller().isNull());
            QVERIFY(world.cluster->all(Kind::ReplicaSet).at(0)->controller().isNull());
        }
        VERIFY_HAS(refusalOfEdit("delete deploy web --cascade=never"), "orphan");
    }

    void preconditionsMustHold() {
        QCOMPARE(podCountAfter("scale deploy web --current-replicas=2 --replicas=3"), 6U);
        QCOMPARE(podCountAfter("scale deploy web --current-replicas=-1 --replicas=3"), 6U);
        VERIFY_HAS(refusalOfEdit("scale deploy web --current-replicas=0 --replicas=3"), "has 2 replicas");
        VERIFY_HAS(refusalOfEdit("scale deploy web --resource-version=7 --replicas=3"), "resourceVersion 7");
    }

    void flagsAreReadAsGoReadsThem() {
        for (const std::string off : {"False", "FALSE", "f", "0"}) {
            VERIFY_HAS(refusalOfEdit("label node a disk=ssd --overwrite=" + off), "add --overwrite");
        }
        for (const std::string on : {"True", "T", "1"}) {
            COMPARE_TEXT(refusalOfEdit("label node a disk=ssd --overwrite=" + on), "");
        }
        VERIFY_HAS(refusalOfEdit("label node a disk=ssd --overwrite=no"), "takes true or false");
        QCOMPARE(podCountAfter("delete deploy -Al '!x' -o name"), 3U);
        QCOMPARE(podCountAfter("delete deploy --dry-run=none -- web"), 3U);
        QCOMPARE(podCountAfter("delete deploy web --dry-run=server"), 5U);
    }

    void typesHaveAllTheirNames() {
        for (const std::string type : {"deployment.v1.apps", "deployments.apps", "Deployment.v1.apps"}) {
            QCOMPARE(podCountAfter("scale " + type + "/web --replicas=0"), 3U);
        }
        QCOMPARE(kindCalled("pods.v1."), Kind::Pod);
        QCOMPARE(kindCalled("sc.v1.storage.k8s.io"), Kind::StorageClass);
        QVERIFY(!kindCalled("deployment.v9.apps") && !kindCalled("nodes.v1.longhorn.io"));
        QCOMPARE(podCountAfter("scale deploy,sts --all --replicas=0"), 2U);
        QCOMPARE(podCountAfter("delete all --all"), 0U);
        QCOMPARE(played("create pc high --value=9").cluster->count(Kind::PriorityClass), 1U);
    }

    /// What `kubectl set resources --local` picks.
    void containersArePickedByWildcard() {
        const std::string text = pod("p", "containers: [{name: report, image: i}, {name: prepare, image: i}, "
                                          "{name: app, image: i}, {name: app-app, image: i}]");
        const std::pair<const char*, const char*> cases[] = {{"rep*", "report prepare"},
                                                             {"*", "report prepare app app-app"},
                                                             {"app", "app"},
                                                             {"*app", "app"},
                                                             {"r*t", "report"}};
        for (const auto& [pattern, names] : cases) {
            const Workspace world =
                worldOf(text, {.edits = {fmt::format("set resources pod p -c '{}' --requests=cpu=1", pattern)}});
            std::vector<Container> picked = podNamed(world, "p").containers;
            std::erase_if(picked, [](const Container& each) { return each.requests.empty(); });
            COMPARE_TEXT(Text::join(textsOf(picked, &Container::name), " "), names);
        }
    }

    void eachSynopsisStartsWithItsVerb() {
        QCOMPARE(editSynopses().size(), 21U);
        for (const std::string_view line : editSynopses()) {
            QVERIFY(std::ranges::any_of(editVerbs(), [&](std::string_view verb) { return line.starts_with(verb); }));
        }
    }
};

REGISTER_TEST(KubectlHabitsTest, QCoreApplication)
#include "KubectlHabitsTest.moc"
