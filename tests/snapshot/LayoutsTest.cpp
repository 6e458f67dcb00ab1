#include "model/Json.h"
#include "snapshot/YamlWriter.h"
#include "support/Recording.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// Empty if the source opens, without a warning, to the one cluster that all the layouts hold.
std::string faultsOf(const std::string& source) {
    static const Recording expected = Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front();
    const Workspace world = Workspace::open({.files = {source}});
    const bool isWhole = world.cluster->count(Kind::Node) == 4 && world.cluster->count(Kind::Pod) == 13;
    return (isWhole ? "" : "objects are missing or added") + warningsOf(world) + expected.differencesIn(world);
}

std::span<const Document> allItems() {
    static const Document list = yaml(contentOf(pathOf("data/layouts/get.json")));
    return list["items"].items();
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensEachLayout_data() { addLayouts("*"); }
    void opensEachLayout() {
        QFETCH(const QString, name);
        COMPARE_TEXT(faultsOf(pathOf("data/layouts/" + name.toStdString())), "");
    }

    void opensEachBundleInEveryContainer_data() { addLayouts("*.tar.gz"); }
    void opensEachBundleInEveryContainer() {
        QFETCH(const QString, name);
        Scratch scratch;
        QCOMPARE(
            scratch.shell("mkdir folder && tar -xf $DATA/layouts/" + name.toStdString() +
                          " -C folder && tar -cf plain.tar folder && cmake -E tar cf packed.zip --format=zip folder"
                          " && tar -czf nested.tgz packed.zip"),
            0);
        for (const char* source : {"folder", "plain.tar", "packed.zip", "nested.tgz"}) {
            COMPARE_TEXT(faultsOf(scratch.path(source)), "");
        }
    }

    void opensEachBundleInTheOtherSyntax_data() { addLayouts("*.tar.gz"); }
    void opensEachBundleInTheOtherSyntax() {
        QFETCH(const QString, name);
        Scratch scratch;
        QCOMPARE(scratch.shell("tar -xf $DATA/layouts/" + name.toStdString() +
                               " && find * -name '*.json' -o -name '*.yaml'"),
                 0);
        for (const QString& file : shown(scratch.out).split('\n', Qt::SkipEmptyParts)) {
            std::string converted;
            for (const QString& text : shown(contentOf(scratch.path(file.toStdString()))).split("\n---\n")) {
                const Document content = yaml(text.toStdString());
                converted += file.endsWith(".json") ? "---\n" + toYaml(content) : toJson(content) + '\n';
            }
            const std::string stem = "other/" + file.chopped(5).toStdString();
            scratch.write(stem + (file.endsWith(".json") ? ".yaml" : ".json"), converted);
        }
        COMPARE_TEXT(faultsOf(scratch.path("other")), "");
    }

    void opensAFolderOfSingleObjects() {
        const Scratch scratch;
        int number = 0;
        for (const Document& item : allItems()) {
            scratch.write(fmt::format("objects/{}.yml", ++number), toYaml(item));
        }
        COMPARE_TEXT(faultsOf(scratch.path("objects")), "");
    }

    void opensAStreamOfDocumentsAsKwokctlSavesIt() {
        const Scratch scratch;
        COMPARE_TEXT(faultsOf(scratch.write("snapshot.yaml", Text::join(textsOf(allItems(), toYaml), "---\n").str())),
                     "");
    }

    void opensFilesAsWindowsSavesThem() {
        Scratch scratch;
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            QCOMPARE(scratch.shell(fmt::format(R"({{ printf '\xef\xbb\xbf'; sed 's/$/\r/' $DATA/layouts/get.yaml; }})"
                                               " | iconv -f UTF-8 -t {} > saved.txt",
                                               encoding)),
                     0);
            COMPARE_TEXT(faultsOf(scratch.path("saved.txt")), "");
        }
    }

    void readsRanchersSpelledOutNulls() {
        const Scratch scratch;
        scratch.write("bundle/yamls/cluster/v1/nodes.yaml",
                      "items:\n- apiVersion: v1\n  kind: Node\n  metadata: {name: a, uid: u}\n  spec: \"null\"\n");
        scratch.write("bundle/yamls/namespaced/x/longhorn.io/v1beta1/nodes.yaml",
                      "items:\n- apiVersion: longhorn.io/v1beta1\n  kind: Node\n  metadata: {name: b, uid: v}\n");
        scratch.write("bundle/yamls/namespaced/x/v1/pods.yaml",
                      "items:\n- apiVersion: v1\n  kind: Pod\n  metadata: {name: p, namespace: x, uid: w}\n"
                      "  spec: {containers: [{name: c}], securityContext: \"null\"}\n");
        const Workspace world = Workspace::open({.files = {scratch.path("bundle")}});
        COMPARE_TEXT(warningsOf(world), "");
        QCOMPARE(world.cluster->count(Kind::Node), 1U);
    }

    void knowsThatInsightsKeepsOnlySomePods() {
        const Scratch scratch;
        scratch.write("config/node/a.json",
                      R"({"metadata": {"name": "a", "uid": "u"}, "status": {"allocatable": {"pods": "9"}}})");
        scratch.write("config/pod/x/p.json",
                      R"({"metadata": {"name": "p", "namespace": "x", "uid": "v"}, "spec": {"containers": []}})");
        VERIFY_HAS(doubtsOf(*judged(Workspace::open({.files = {scratch.path("")}}), "p")), "only a sample of the pods");
    }

    void takesTheSimulatorsConfiguration() {
        const Document exported = yaml(contentOf(pathOf("data/layouts/simulator-export.json")));
        const Workspace world =
            worldOf(toJson(exported.with({"schedulerConfig"}, yaml("{profiles: [{schedulerName: packer}]}"))));
        COMPARE_TEXT(judged(world, "checkout")->profile.schedulerName, "packer");
    }

    void warnsOfOneBrokenFileAndLoadsTheRest() {
        Scratch scratch;
        QCOMPARE(scratch.shell("cp $DATA/layouts/get.yaml . && head -c 300 $DATA/layouts/get.json > cut.json"), 0);
        const Workspace world = Workspace::open({.files = {scratch.path("")}});
        VERIFY_HAS(warningsOf(world), "cut.json:");
        QCOMPARE(world.cluster->count(Kind::Pod), 13U);
        VERIFY_HAS(doubtsOf(*judged(world, "checkout")), "cut.json could not be read");
    }

private:
    static void addLayouts(const QString& pattern) {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(shown(pathOf("data/layouts"))).entryList({pattern}, QDir::Files)) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
};

REGISTER_TEST(LayoutsTest, QCoreApplication)
#include "LayoutsTest.moc"
