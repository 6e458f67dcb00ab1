#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void knowsADumpByItsContent() {
        for (const char* make :
             {"cp $DATA/layouts/get.yaml pods.txt", "cp $DATA/layouts/get.json pods",
              "cp $DATA/layouts/get.json.gz pods.out", "cp $DATA/layouts/powershell-utf16le.json catalog.txt",
              "cp $DATA/layouts/velero.tar.gz backup.bin",
              "{ echo '$ kubectl get all -o yaml'; cat $DATA/layouts/get.yaml; } > session.log",
              R"sh({ echo ---; sed -E 's/^( *)"(\w+)":/\1\2:/' $DATA/layouts/get.json; } > pods.kyaml)sh"}) {
            Scratch scratch;
            QCOMPARE(scratch.shell(make), 0);
            const Workspace world = Workspace::open({.files = {scratch.path("")}});
            QCOMPARE(world.cluster->count(Kind::Pod), 13U);
            COMPARE_TEXT(warningsOf(world), "");
        }
    }

    void countsWhatItDoesNotRead() {
        Scratch scratch;
        scratch.write("d/cluster.out", node("a") + pod("web"));
        scratch.write("d/README.md", "Try this:\n```\n" + pod("example") + "```\n");
        scratch.write("d/web.yaml.bak", pod("old"));
        scratch.write("d/operator.log", "2026-01-31 12:00:00 made\n" + pod("logged", {}, {}, "uid: u"));
        scratch.write("d/values.yaml", "replicas: 3\n");
        scratch.write("d/pods.json", "");
        QCOMPARE(scratch.shell("ln -s gone d/link.yaml && tar -cf d.tar d"), 0);
        for (const char* source : {"d", "d.tar"}) {
            const Workspace world = Workspace::open({.files = {scratch.path(source)}});
            COMPARE_TEXT(namesOf(world.queue()), "web");
            QCOMPARE(world.warnings.size(), 1U);
            VERIFY_HAS(warningsOf(world), "6 files were not read");
            VERIFY_HAS(warningsOf(world), "README.md");
        }
    }

    void readsOnlyTheStartOfALog() {
        Scratch scratch;
        // Reading either to its end would pass the limit on one object, or on unpacking.
        QCOMPARE(
            scratch.shell("cp $DATA/layouts/get.yaml . && truncate -s 20G node.log && "
                          R"(echo '{"kind":"Event","apiVersion":"audit.k8s.io/v1"}' > audit && truncate -s 20G audit)"),
            0);
        const Workspace world = Workspace::open({.files = {scratch.path("")}});
        QCOMPARE(world.warnings.size(), 1U);
        VERIFY_HAS(warningsOf(world), "2 files were not read");
    }

    void opensEachCompressionAndSeesItsDamage() {
        for (const char* tool : {"gzip", "xz", "zstd", "bzip2"}) {
            Scratch scratch;
            QCOMPARE(scratch.shell(fmt::format(
                         "cp $DATA/layouts/get.yaml a && {0} < a > one && tar -c a | {0} > all && "
                         "tar -cf nested one && {{ head -c 999 a | {0}; tail -c +1000 a | {0}; }} > parts && "
                         "head -c -3 one > one.cut && head -c -3 all > all.cut",
                         tool)),
                     0);
            for (const char* name : {"one", "all", "nested", "parts"}) {
                QCOMPARE(Workspace::open({.files = {scratch.path(name)}}).cluster->count(Kind::Pod), 13U);
            }
            for (const char* name : {"one.cut", "all.cut"}) {
                VERIFY_HAS(errorOf([&] { readDump({scratch.path(name)}); }), "damaged or cut short");
            }
        }
    }

    void checksTheChecksumOfAGzip() {
        VERIFY_HAS(errorOf([] { readDump({pathOf("data/damaged/bad-checksum.json.gz")}); }), "damaged");
        Scratch scratch;
        QCOMPARE(scratch.shell("f=$DATA/layouts/velero.tar.gz; { head -c -8 $f; printf 0000; tail -c 4 $f; } > a.tgz"),
                 0);
        VERIFY_HAS(errorOf([&] { readDump({scratch.path("a.tgz")}); }), "a.tgz: damaged");
    }

    void aDamagedFileInAnArchiveIsAWarning() {
        Scratch scratch;
        QCOMPARE(scratch.shell("tar -cf a.tar -C $DATA damaged/bad-checksum.json.gz layouts/get.json"), 0);
        const Workspace world = Workspace::open({.files = {scratch.path("a.tar")}});
        VERIFY_HAS(warningsOf(world), "bad-checksum.json.gz: damaged");
        QCOMPARE(world.cluster->count(Kind::Pod), 13U);
    }

    void namesADamagedHeader() {
        VERIFY_HAS(errorOf([] { readDump({pathOf("data/damaged/bad-header.tar")}); }),
                   "bad-header.tar: damaged or cut short: Damaged tar archive");
    }

    void opensAListWithAHugeInteger() {
        const Workspace world = Workspace::open({.files = {pathOf("data/awkward/huge-integer.json")}});
        QCOMPARE(judged(world, "p")->outcome, Outcome::Schedulable);
        VERIFY_HAS(errorOf([] { readDumpText("a", R"({"kind": "Pod", "spec": 01})"); }), "not valid JSON");
    }
};

REGISTER_TEST(FilesTest, QCoreApplication)
#include "FilesTest.moc"
