// What leaves the program, in a snapshot or a report, is safe to pass on and to print.

#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/OutputFile.h"
#include "snapshot/YamlWriter.h"
#include "support/Worlds.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace schedscope;
using namespace schedscope::testing;

class PassingOnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSnapshotOrReportHoldsASecret() {
        Scratch scratch;
        for (const char* verb : {"snapshot --to -", "snapshot --to - -o json", "explain p", "explain p -o json",
                                 "explain p -o html", "fix p", "fix p -o json", "simulate -o json"}) {
            QCOMPARE(scratch.shell(fmt::format("kubectl-schedscope {} -f $DATA/awkward/secrets.json "
                                               "--config $DATA/awkward/extender.yaml",
                                               verb)),
                     0);
            QVERIFY(!scratch.out.empty());
            VERIFY_LACKS(scratch.out + scratch.err, "CANARY");
        }
    }

    void dropsSecretsFromMessagesVolumesAndForeignPlugins() {
        const Scratch scratch;
        const Workspace world = worldOf(
            node("a") +
            "--- {apiVersion: v1, kind: Pod, metadata: {name: p, namespace: default, uid: u}, spec: {containers: []}, "
            "status: {conditions: "
            "[{type: PodScheduled, status: 'False', message: 'Post \"http://me:CANARY@ext/filter?key=CANARY\": "
            "EOF'}]}}\n" +
            object(Kind::PersistentVolume, "v", "spec: {scaleIO: {gateway: 'https://gw/api?key=CANARY'}}", "uid: v") +
            configuration("profiles: [{pluginConfig: [{name: LoadWatcher, args: {token: CANARY}}]}]"));
        world.save(scratch.path("a.yaml"));
        for (const std::string& text : {contentOf(scratch.path("a.yaml")), allReportsOf(world)}) {
            VERIFY_HAS(text, "http://ext/filter");
            VERIFY_LACKS(text, "CANARY");
        }
    }

    void keepsOnlyThePlaceOfAUrl() {
        for (const char* url : {"https://host:1/x", "https://me:pw@host:1/x?key=a@b#c", "https://me:p/w?@host:1/x",
                                "https://me:p@w@host:1/x#key", "https://me:12/3@host:1/x?key"}) {
            COMPARE_TEXT(withoutUserInfo(url), "https://host:1/x");
        }
        COMPARE_TEXT(withoutUserInfo("me:pw@[::1]:1/x?key"), "[::1]:1/x");
    }

    void escapesWhatSteersATerminal() {
        const Document text("\x1B \x7F \xC2\x9B \xE2\x80\xAE\xE2\x80\xAC \xE2\x81\xA6\xE2\x81\xA9 한글");
        COMPARE_TEXT(toJson(text), R"("\u001B \u007F \u009B \u202E\u202C \u2066\u2069 한글")");
        QCOMPARE(yaml(toYaml(text)), text);
        COMPARE_TEXT(toYaml("a\xE2\x80\x8F"), "\"a\\u200F\"\n");
        COMPARE_TEXT(toJson("a\x9B\xE2"), R"("a\uFFFD\uFFFD")");
    }

    void noFormatPrintsAControlCharacter() {
        Scratch scratch;
        scratch.write("a.yaml", node("a") + pod(R"("x\e\x7f\x9b\u202e")", {}, {}, "uid: u, namespace: default"));
        for (const char* command :
             {"explain", "explain -o json", "explain -o markdown", "explain -o html", "snapshot --to -"}) {
            QCOMPARE(scratch.shell(fmt::format("kubectl-schedscope {} -f a.yaml", command)), 0);
            VERIFY_HAS(lowercased(scratch.out), "7f");
            for (const char16_t control : {0x1B, 0x7F, 0x9B, 0x202E}) {
                QVERIFY2(!shown(scratch.out + scratch.err).contains(QChar(control)), command);
            }
        }
    }

    void aKilledSaveLeavesNothingBehind() {
        Scratch scratch;
        const std::string path = scratch.write("old.yaml", "precious");
        for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
            const pid_t child = fork();
            if (child == 0) {
                OutputFile file(path, false);
                file.write(std::string(100000, 'a'));
                std::signal(signal, SIG_DFL);
                raise(signal);
                _exit(0);
            }
            int status = 0;
            waitpid(child, &status, 0);
            QCOMPARE(WTERMSIG(status), signal);
            QCOMPARE(scratch.shell("ls -A; cat old.yaml"), 0);
            COMPARE_TEXT(scratch.out, "old.yaml\nprecious");
        }
    }

    void savesToStandardOutput() {
        Scratch scratch;
        QCOMPARE(
            scratch.shell("s='kubectl-schedscope snapshot -f '$DATA/layouts/get.json; echo > a.yaml; chmod 640 a.yaml; "
                          "$s --to a.yaml >&2 && $s --to a.json >&2 && $s --to - | cmp - a.yaml && "
                          "$s --to - -o json | cmp - a.json && ls -A && stat -c %a a.yaml"),
            0);
        COMPARE_TEXT(scratch.out, "a.json\na.yaml\n640\n");
        QCOMPARE(scratch.shell("kubectl-schedscope snapshot -f a.json --to - > /dev/full"), 1);
    }

    void saysWhatItKeepsOfOtherNamespaces() {
        Scratch scratch;
        scratch.write("a.yaml", node("a") + pod("p", {}, {}, "namespace: shop") + pod("q", {}, {}, "namespace: data"));
        QCOMPARE(scratch.shell("kubectl-schedscope snapshot -f a.yaml -n shop --to b.yaml"), 0);
        VERIFY_HAS(shown(scratch.out).simplified(), "Of other namespaces (data) it keeps 1 pod");
        QCOMPARE(scratch.shell("kubectl-schedscope snapshot -f a.yaml -n shop --to -"), 0);
        VERIFY_HAS(scratch.err, "take room on the nodes");
        QCOMPARE(scratch.shell("kubectl-schedscope snapshot -f a.yaml --to b.yaml"), 0);
        VERIFY_LACKS(scratch.out, "namespace");
    }
};

REGISTER_TEST(PassingOnTest, QCoreApplication)
#include "PassingOnTest.moc"
