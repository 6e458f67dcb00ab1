#include "support/Recording.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string layoutText(std::string_view name) {
    return contentOf(pathOf(fmt::format("data/layouts/{}", name)));
}

std::string forbiddenLine(std::string_view resource) {
    return fmt::format("Error from server (Forbidden): {0} is forbidden: User \"viewer\" cannot list resource \"{0}\" "
                       "in API group \"\" at the cluster scope\n",
                       resource);
}

} // namespace

class PastedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void passesOverWhatStandsAroundADump() {
        const std::pair<const char*, const char*> cases[] = {
            {"user@host:~$ kubectl get nodes,pods -A -o yaml\n", "bob@box:~$ "},
            {"[root@node-1 ~]# oc get all -o yaml\n", "[root@node-1 ~]# exit\nlogout\nConnection to node-1 closed.\n"},
            {"PS C:\\Users\\kim> kubectl get all -o yaml\r\n", "PS C:\\Users\\kim> \r\n"},
            {"╭─ ~/work\n╰─❯ k get all -o jsonpath='{@}'\n", "% \n"},
            {"\x1B[01;32mme@box\x1B[00m:~$ kubectl get all\r\n\x1B[?2004l\r", "\x1B[?2004hme@box:~$ exit\r\n"},
            {"Hello,\n\nCluster: prod\n- we tried twice\n```yaml\n", "```\nNote: urgent\n\nKind regards,\n  Kim\n"},
            {"{code:yaml}\n", "{code}\n"},
            {"Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice\n",
             "No resources found in default namespace.\n\nreal\t0m0.412s\nuser\t0m0.120s\n"},
            {"E0131 12:00:00.123456   7 memcache.go:287] \"Unhandled Error\" err=\"couldn't get list: {}\"\n",
             "Let me know if you need more: I am here until five.\n"},
        };
        for (const char* name : {"get.yaml", "get.json", "appended.yaml", "items.jsonl"}) {
            const std::string text = layoutText(name);
            const Dump expected = readDumpText("a", text);
            for (const auto& [before, after] : cases) {
                const Dump dump = readDumpText("a", before + text + after);
                QVERIFY2(std::ranges::equal(dump.stored, expected.stored, {}, &Object::document, &Object::document),
                         before);
                QCOMPARE(dump.coverage, expected.coverage);
                COMPARE_TEXT(Text::join(dump.warnings, "\n"), "");
            }
        }
    }

    void readsEachOutputOfATicket() {
        const Workspace world = Workspace::open({.files = {pathOf("data/pasted/ticket.md")}});
        QCOMPARE(judged(world, "web")->outcome, Outcome::Unschedulable);
        QCOMPARE(world.cluster->count(Kind::Node), 1U);
        VERIFY_HAS(warningsOf(world), "ticket.md:14: the server refused to list persistentvolumes");
    }

    void readsOnAfterAPromptOrAWarning() {
        const std::string text = layoutText("get.yaml");
        const std::size_t count = readDumpText("a", text).stored.size();
        QCOMPARE(readDumpText("a", text + "$ kubectl get all -o yaml\n" + text).stored.size(), 2 * count);
        std::string interrupted = text;
        interrupted.insert(text.find("\n- ", 1000) + 1, "Warning: this API is deprecated\n");
        QCOMPARE(readDumpText("a", interrupted).stored.size(), count);
    }

    void neverTakesDamageForProse() {
        const std::string text = layoutText("get.yaml");
        const std::size_t item = text.find("\n- ", 1000) + 1;
        const std::string lines = layoutText("items.jsonl");
        for (const std::string& damaged : {std::string(text).insert(item, "the rest of a wrapped line\n"),
                                           text.substr(0, item) + "^C\n$ ", text.substr(0, item) + "[snip]\n```\n",
                                           lines + lines.substr(5), text + "> apiVersion: v1\n> kind: Pod\n"}) {
            VERIFY_HAS(errorOf([&] { readDumpText("a", damaged); }), "a:");
        }
        const std::string typed =
            "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}]}\n";
        QVERIFY(readDumpText("a", typed + "NodeName: b\n").typed.front().document.has("NodeName"));
    }

    void aForbiddenKindWasNotCollected() {
        const Dump typed = readDumpText("a", node("a") + forbiddenLine("poddisruptionbudgets.policy"));
        QVERIFY(!typed.coverage.has(Kind::PodDisruptionBudget));
        QVERIFY(typed.coverage.has(Kind::PersistentVolume));

        const Dump empty = readDumpText("a", "apiVersion: v1\nitems: []\nkind: List\n" + forbiddenLine("pods"));
        QVERIFY(!empty.coverage.has(Kind::Pod) && !empty.coverage.has(Kind::Node));

        const Dump retried = readDumpText("a", forbiddenLine("pods") + forbiddenLine("nodes") + layoutText("get.json"));
        QVERIFY(retried.coverage.has(Kind::Node) && retried.coverage.has(Kind::Pod));
        QVERIFY(retried.coverage.podNamespaces.has_value());
    }

    void anotherErrorIsADoubt() {
        const Workspace world =
            worldOf(layoutText("get.yaml") + "Error from server (Timeout): the list took too long\n");
        VERIFY_HAS(warningsOf(world), "kubectl failed here");
        VERIFY_HAS(doubtsOf(*judged(world, "checkout")), "Some objects may be missing");
    }

    void aTableIsTooLittle() {
        const std::string table = contentOf(pathOf("data/pasted/wide.txt"));
        for (const std::string& text : {table, "$ kubectl get po\n" + table, table.substr(table.find('\n')),
                                        std::string("a   Ready   <none>   3d   v1.34.1\n")}) {
            const std::string error = errorOf([&] { readDumpText("a", text); });
            VERIFY_HAS(error, "a table is too little");
            VERIFY_HAS(error, completeDumpCommand);
        }
        VERIFY_HAS(warningsOf(worldOf(layoutText("get.yaml") + table)), "a table is too little");
    }
};

REGISTER_TEST(PastedTest, QCoreApplication)
#include "PastedTest.moc"
