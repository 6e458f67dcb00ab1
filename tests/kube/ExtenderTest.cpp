#include "framework/BindingCycle.h"
#include "model/Json.h"
#include "simulation/Simulation.h"
#include "support/LoopbackServer.h"
#include "support/Worlds.h"

#include <QSslKey>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string threeNodes() {
    return node("a") + node("b") + node("c");
}

Workspace worldWith(const LoopbackServer& server, std::string_view fields,
                    const std::string& objects = threeNodes() + pod("p"), bool mayCall = true) {
    return worldOf(objects + configuration(fmt::format("extenders: [{{urlPrefix: '{}', {}}}]", server.url(), fields)),
                   {.callExtenders = mayCall});
}

class RealWriter final : public ClusterWriter {
public:
    bool isReal() const override { return true; }
    void setStatus(const Pod& /*pod*/, std::string_view /*field*/, const Document& /*value*/) override {
        throw Error("unexpected status");
    }
    Document fetch(const Object& /*object*/) override { throw Error("unexpected read"); }
    void update(const ObjectChange& /*change*/) override { throw Error("unexpected update"); }
    void bind(const Pod& /*pod*/, const Symbol& /*nodeName*/) override { throw Error("unexpected Binding"); }
};

} // namespace

class ExtenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isNeverCalledWithoutConsent() {
        const LoopbackServer server{{"filter", {R"({"NodeNames": []})"}}};
        const TracePtr trace = judged(worldWith(server, "filterVerb: filter", threeNodes() + pod("p"), false), "p");
        QVERIFY(server.received().isNull());
        QCOMPARE(trace->feasible.size(), 3U);
        VERIFY_HAS(doubtsOf(*trace), server.url() + " was not called");
    }

    void filtersByName() {
        const LoopbackServer server{{"filter", {R"({"nodenames": [], "failedNodes": {"a": "busy", "b": "busy"},
                                           "FailedAndUnresolvableNodes": {"b": "no licence"}})"}}};
        const std::string objects = node("a") + node("b") + node("c", {}, "unschedulable: true") + pod("p");
        const TracePtr trace = judged(worldWith(server, "filterVerb: filter, nodeCacheCapable: true", objects), "p");
        COMPARE_TEXT(toJson(server.received()["filter"]["NodeNames"]), R"(["a","b"])");
        VERIFY_HAS(trace->message, "0/3 nodes are available: 1 busy, 1 no licence, 1 node(s) were unschedulable.");
        const Rejection rejection = trace->rejections(trace->cluster->nodes().byName()[1]).front();
        COMPARE_TEXT(rejection.plugin, "Extender " + server.url());
        QCOMPARE(rejection.code, Code::UnschedulableAndUnresolvable);
    }

    void filtersWholeNodes() {
        const LoopbackServer server{{"filter", {R"({"Nodes": {"items": [{"metadata": {"name": "b"}}]}})"}}};
        const TracePtr trace = judged(worldWith(server, "filterVerb: filter"), "p");
        QCOMPARE(server.received()["filter"]["Nodes"]["items"].items().size(), 3U);
        COMPARE_TEXT(namesOf(*trace, trace->feasible), "b");
    }

    void addsWeightedScores() {
        const LoopbackServer server{{"rank", {R"([{"Host": "c", "Score": 7}])"}}};
        const TracePtr trace = judged(worldWith(server, "prioritizeVerb: rank, weight: 3"), "p");
        QCOMPARE(trace->totals[trace->feasible[2]] - trace->totals[trace->feasible[0]], 7 * 3 * 10);
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "c");
    }

    void narrowsPreemption() {
        const std::string stored = "creationTimestamp: '2026-01-01T00:00:00Z', uid: ";
        const std::string objects = node("a") + node("b") + pod("on-a", "nodeName: a", "cpu: 4", stored + "u-a") +
                                    pod("on-b", "nodeName: b, priority: 5", "cpu: 4", stored + "u-b") +
                                    pod("p", "priority: 9", "cpu: 1", stored + "u-p");
        const LoopbackServer server({{"keep", {R"({"NodeNameToMetaVictims": {"b": {"Pods": [{"UID": "u-b"}]}}})"}},
                                     {"drop", {R"({"NodeNameToMetaVictims": {}})"}}});
        const TracePtr trace = judged(worldWith(server, "preemptVerb: keep, nodeCacheCapable: true", objects), "p");
        QCOMPARE(server.received()["keep"]["NodeNameToMetaVictims"].members().size(), 2U);
        COMPARE_TEXT(reportOf(*trace)["preemption"]["node"].text(), "b");
        VERIFY_HAS(judged(worldWith(server, "preemptVerb: drop", objects), "p")->message,
                   "no candidate node for preemption");
    }

    void seesOnlyPodsWithItsResources() {
        const LoopbackServer server{{"filter", {R"({"NodeNames": ["c"]})"}}};
        const std::string wanting = "containers: [{name: a, image: a, resources: {limits: {example.com/dongle: 1}}}]";
        const Workspace world = worldWith(server,
                                          "filterVerb: filter, nodeCacheCapable: true, "
                                          "managedResources: [{name: example.com/dongle, ignoredByScheduler: true}]",
                                          threeNodes() + pod("plain") + pod("wanting", wanting));
        QCOMPARE(judged(world, "plain")->feasible.size(), 3U);
        QVERIFY(server.received().isNull());
        QCOMPARE(judged(world, "wanting")->feasible.size(), 1U);
    }

    void aBadAnswerEndsTheCycleUnlessIgnorable() {
        const LoopbackServer server({{"slow", {"", 0}},
                                     {"failing", {"", 500}},
                                     {"garbled", {"{\"NodeNames\": ["}},
                                     {"mistyped", {R"({"NodeNames": 7})"}},
                                     {"refusing", {R"({"Error": "out of order"})"}},
                                     {"inventing", {R"({"NodeNames": ["z"]})"}}});
        const std::pair<std::string_view, std::string_view> cases[] = {
            {"slow, httpTimeout: 100ms", "timed out"},
            {"failing", "code 500"},
            {"garbled", "JSON"},
            {"mistyped", "expected a list"},
            {"refusing", "out of order"},
            {"inventing", "not found in the input node list"}};
        for (const auto& [verb, cause] : cases) {
            const std::string fields = fmt::format("nodeCacheCapable: true, filterVerb: {}", verb);
            const TracePtr strict = judged(worldWith(server, fields), "p");
            QCOMPARE(strict->outcome, Outcome::Error);
            VERIFY_HAS(strict->message, cause);
            const TracePtr lenient = judged(worldWith(server, fields + ", ignorable: true"), "p");
            QCOMPARE(lenient->feasible.size(), 3U);
            VERIFY_HAS(doubtsOf(*lenient), cause);
        }
        QCOMPARE(judged(worldWith(server, "prioritizeVerb: failing, weight: 1"), "p")->outcome, Outcome::Schedulable);
    }

    void bindsOnlyWhenReallyBinding() {
        const LoopbackServer server{{"bind", {"{}"}}};
        const Workspace world = worldWith(server, "bindVerb: bind");
        QCOMPARE(placeTogether(*world.scheduler, world.cluster, world.queue()).countOf(Outcome::Schedulable), 1U);
        QVERIFY(server.received().isNull());

        const auto trace = judge(*world.scheduler, world.cluster, podNamed(world, "p"));
        WaitingPods waitingPods;
        BindingCycle cycle(trace, trace->bestNodes.front(), waitingPods);
        RealWriter writer;
        QVERIFY(cycle.start().isSuccess());
        QVERIFY(cycle.finish(writer).isSuccess());
        COMPARE_TEXT(server.received()["bind"]["Node"].text(), "a");
    }

    void speaksTlsWithAClientCertificate() {
        Scratch scratch;
        QCOMPARE(
            scratch.shell("for name in server client; do openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=$name "
                          "-addext subjectAltName=DNS:$name.test -keyout $name.key -out $name.crt; done"),
            0);
        const auto pem = [&](std::string_view name) {
            return QByteArray::fromStdString(contentOf(scratch.path(name)));
        };
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(pem("server.crt")));
        tls.setPrivateKey(QSslKey(pem("server.key"), QSsl::Rsa));
        tls.setCaCertificates({QSslCertificate(pem("client.crt"))});
        tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
        const LoopbackServer server({{"filter", {R"({"NodeNames": ["b"]})"}}}, tls);

        const auto outcomeWith = [&](std::string_view authority, std::string_view name, const std::string& identity) {
            const std::string fields = fmt::format("filterVerb: filter, nodeCacheCapable: true, enableHTTPS: true, "
                                                   "tlsConfig: {{caFile: {}, serverName: {}, {}}}",
                                                   scratch.path(authority), name, identity);
            return judged(worldWith(server, fields), "p")->outcome;
        };
        const std::string identity = fmt::format("certFile: {}, keyData: {}", scratch.path("client.crt"),
                                                 pem("client.key").toBase64().toStdString());
        QCOMPARE(outcomeWith("server.crt", "server.test", ""), Outcome::Error);
        QCOMPARE(outcomeWith("client.crt", "server.test", identity), Outcome::Error);
        QCOMPARE(outcomeWith("server.crt", "other.test", identity), Outcome::Error);
        QVERIFY(server.received().isNull());
        QCOMPARE(outcomeWith("server.crt", "server.test", identity), Outcome::Schedulable);
    }
};

REGISTER_TEST(ExtenderTest, QCoreApplication)
#include "ExtenderTest.moc"
