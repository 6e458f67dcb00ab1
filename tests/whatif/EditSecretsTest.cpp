#include "report/JsonReport.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

Workspace afterEdit(const std::string& line) {
    return worldOf(node("a") + workload(Kind::Deployment, "web") + pod("p", {}, {}, "annotations: {old: CANARY}"))
        .withEdits(std::vector{line}, Symbol("default"), Workspace::FailedEdit::Keep);
}

/// The JSON has every field of the record that any format prints.
std::string everythingShownOf(const Workspace& world) {
    std::string text = warningsOf(world);
    JsonWriter json([&](std::string_view piece) { text += piece; }, JsonWriter::Style::Compact);
    json.beginObject();
    writeEdits(json.key("edits"), world.edits);
    json.endObject();
    json.flush();
    return text;
}

} // namespace

class EditSecretsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anEditThatIsPlayedShowsNone() {
        const std::string lines[] = {
            "apply -f '" + pathOf("data/edits/env-edit.yaml") + "'",
            ("patch deploy web -p '{spec: {template: {spec: {containers: [{name: app, env: [{name: A, value: "
             "CANARY}]}]}}}}'"),
            "patch deploy/web '-p{spec: {template: {spec: {containers: [{name: b, image: b, args: [CANARY]}]}}}}'",
            "patch pod p --type json --patch='[{op: add, path: /spec/containers/0/command, value: [CANARY]}]'",
            "patch pod p --type json -p '[{op: test, path: /metadata/annotations/old, value: CANARY}]'",
            "patch node a -p 'metadata: {annotations: {token: CANARY}}'",
            "annotate pod p token=CANARY old-",
            "annotate pod p 'token={CANARY}'",
            ("apply --inline '{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s}, provisioner: p, "
             "parameters: {key: CANARY}}'")};
        for (const std::string& line : lines) {
            const Workspace world = afterEdit(line);
            COMPARE_TEXT(warningsOf(world), "");
            VERIFY_LACKS(everythingShownOf(world), "CANARY");
        }
    }

    void anEditThatIsRefusedShowsNone() {
        for (const char* line :
             {"set env deploy/web A=CANARY", "create secret generic s --from-literal=a=CANARY",
              "patch deploy web -p '{spec: {env: CANARY}}'", "patch deploy web -p '{\"a\": \"CANARY\"}",
              "patch deploy web '{a: CANARY}'", "annotate pod p old=new", "annotate pod absent a=CANARY"}) {
            const Workspace world = afterEdit(line);
            VERIFY_HAS(warningsOf(world), "cannot apply");
            VERIFY_LACKS(everythingShownOf(world), "CANARY");
        }
    }

    void whatSchedulingReadsIsStillShown() {
        const std::string plain = R"(patch deploy  web -p '{"spec":{"replicas":2}}')";
        COMPARE_TEXT(afterEdit(plain).edits.back().edit, plain);
        const EditRecord mixed =
            afterEdit("patch deploy web -p '{metadata: {annotations: {a: b}}, spec: {replicas: 2}}'").edits.back();
        COMPARE_TEXT(mixed.edit, "patch deploy web -p ...");
        QCOMPARE(mixed.changes.size(), 1U);
        COMPARE_TEXT(describe(mixed.changes.front()), "deployment/default/web: spec.replicas gains 2");
        VERIFY_HAS(everythingShownOf(afterEdit("annotate pod p a=b")), "Nothing that scheduling reads changes");
    }
};

REGISTER_TEST(EditSecretsTest, QCoreApplication)
#include "EditSecretsTest.moc"
