#include "support/Recording.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Workspace reopened(const Workspace& world, const std::string& path) {
    world.save(path);
    return Workspace::open({.files = {path}});
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensToTheSameReportsInEveryFormat() {
        const Scratch scratch;
        const Workspace world =
            Workspace::open({.files = {pathOf("data/layouts/must-gather.tar.gz")}, .kubeVersion = Version{1, 32, 1}});
        for (const char* name : {"a.yaml", "a.json", "a.yaml.gz", "a.json.gz"}) {
            const Workspace again = reopened(world, scratch.path(name));
            COMPARE_TEXT(allReportsOf(again), allReportsOf(world));
            QCOMPARE(again.cluster->coverage(), world.cluster->coverage());
            QCOMPARE(again.cluster->now(), world.cluster->now());
            COMPARE_TEXT(again.cluster->release().version.str(), "1.32.1");
        }
    }

    void keepsEveryKindAndTheConfiguration() {
        const Scratch scratch;
        for (const char* family : {"config", "volumes", "devices", "owners", "preemption", "scenarios"}) {
            for (const Recording& recording :
                 Recording::readAll(pathOf(fmt::format("corpus/1.34/{}.jsonl.gz", family)))) {
                const Workspace world = recording.open(Recording::Form::Typed);
                COMPARE_TEXT(allReportsOf(reopened(world, scratch.path("a.yaml"))), allReportsOf(world));
            }
        }
    }

    void holdsNothingSecret() {
        const Scratch scratch;
        const std::string container = "containers: [{name: a, image: a, command: [CANARY], args: [CANARY], "
                                      "env: [{name: KEY, value: CANARY}]}]";
        const std::string applied = "annotations: {kubectl.kubernetes.io/last-applied-configuration: CANARY}";
        worldOf(node("a") + pod("typed", container, {}, applied) + pod("stored", container, {}, "uid: u, " + applied) +
                workload(Kind::Deployment, "web", {}, container) +
                "--- {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {key: CANARY}}\n" +
                configuration(
                    "extenders: [{urlPrefix: 'http://me:CANARY@example.invalid', tlsConfig: {keyData: CANARYAA}}]"))
            .save(scratch.path("a.yaml"));
        VERIFY_HAS(contentOf(scratch.path("a.yaml")), "name: stored");
        VERIFY_LACKS(contentOf(scratch.path("a.yaml")), "CANARY");
    }

    void aFailedSaveLeavesTheOldFileWhole() {
        Scratch scratch;
        scratch.write("old.yaml", "precious");
        QCOMPARE(scratch.shell(
                     "trap '' XFSZ; ulimit -f 4; kubectl-schedscope snapshot -f $DATA/layouts/get.json --to old.yaml"),
                 1);
        VERIFY_HAS(scratch.err, "old.yaml");
        QCOMPARE(scratch.shell("ls -A; cat old.yaml"), 0);
        COMPARE_TEXT(scratch.out, "old.yaml\nprecious");
    }

    void opensAVersion1File() {
        const Workspace world = Workspace::open({.files = {pathOf("data/snapshot-v1.yaml")}});
        COMPARE_TEXT(Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front().differencesIn(world), "");
        COMPARE_TEXT(world.releaseSource, "from the dump");
        QVERIFY(!world.configuration.isNull());
        QVERIFY(!world.cluster->coverage().has(Kind::ResourceSlice));
    }

    void refusesANewerFormat() {
        const QString text =
            shown(contentOf(pathOf("data/snapshot-v1.yaml"))).replace("formatVersion: \"1\"", "formatVersion: \"2\"");
        VERIFY_HAS(errorOf([&] { readDumpText("a.yaml", text.toStdString()); }), "needs a newer Schedscope");
    }
};

REGISTER_TEST(SaveTest, QCoreApplication)
#include "SaveTest.moc"
