#include "framework/BindingCycle.h"
#include "plugins/Registry.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// Notes each call of the binding cycle, and asks to wait at Permit.
class Witness final : public Plugin {
public:
    Witness(const Attempt& attempt, std::string& calls) : Plugin(attempt), calls_(calls) {}

    Status reserve(NodeIndex /*node*/) override { return note("reserve"); }
    void unreserve(NodeIndex /*node*/) override { note("unreserve"); }
    PermitResult permit(NodeIndex /*node*/, WaitingPods& /*others*/) override { return {note("permit", Code::Wait)}; }
    Status preBind(NodeIndex /*node*/, ClusterWriter& /*writer*/) override { return note("preBind"); }
    void postBind(NodeIndex /*node*/) override { note("postBind"); }

private:
    Status note(std::string_view call, Code code = Code::Success) {
        calls_ += fmt::format("{} ", call);
        return {code, {}, {}};
    }

    std::string& calls_;
};

class Writer final : public ClusterWriter {
public:
    Writer(std::string& calls, bool fails) : calls_(calls), fails_(fails) {}

    bool isReal() const override { return false; }
    void setStatus(const Pod& /*pod*/, std::string_view /*field*/, const Document& /*value*/) override {
        calls_ += "status ";
    }
    Document fetch(const Object& /*object*/) override { throw Error("unexpected read"); }
    void update(const ObjectChange& /*change*/) override { calls_ += "update "; }
    void bind(const Pod& /*pod*/, const Symbol& nodeName) override {
        if (fails_) {
            throw Error("conflict");
        }
        calls_ += fmt::format("bind:{} ", nodeName.view());
    }

private:
    std::string& calls_;
    bool fails_;
};

/// The calls of a cycle that waits at Permit, is allowed, and then goes on with `resume`.
std::string callsOf(const std::function<void(BindingCycle&, std::string& calls)>& resume) {
    std::string calls;
    const Workspace world = worldOf(node("a") + pod("p"));
    Registry registry = registryFor(world.cluster->release());
    const PluginFactory make = [&](const Attempt& attempt) { return std::make_unique<Witness>(attempt, calls); };
    registry.push_back({{"Witness",
                         {Point::Reserve, Point::Permit, Point::PreBind, Point::PostBind},
                         [&](const Document&) { return make; }}});
    const auto trace = Scheduler(Configuration::read({}, registry), nullptr).judge(world.cluster, podNamed(world, "p"));
    {
        WaitingPods waitingPods;
        BindingCycle cycle(trace, trace->bestNodes.front(), waitingPods);
        calls += fmt::format("({}) ", nameOf(cycle.start().code));
        waitingPods.allow("Witness", [](const Pod&) { return true; });
        cycle.checkPermit({});
        resume(cycle, calls);
    }
    return calls;
}

} // namespace

class CycleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsEachPluginsStatusAtEachPoint() {
        const TracePtr trace = judged(worldOf(node("a") + node("b") + pod("p")), "p");
        QCOMPARE(trace->findStep(Point::PreEnqueue, "SchedulingGates")->status.code, Code::Success);
        QCOMPARE(trace->findStep(Point::PreFilter, "NodePorts")->status.code, Code::Skip);
        QCOMPARE(trace->findStep(Point::Filter, "NodeResourcesFit")->status.code, Code::Success);
        QCOMPARE(trace->findStep(Point::PreScore, "NodeAffinity")->status.code, Code::Skip);
        QCOMPARE(trace->findStep(Point::NormalizeScore, "TaintToleration")->status.code, Code::Success);
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "a b");
    }

    void runsEveryFilterButWordsOnlyTheFirstFailure() {
        const Workspace world =
            worldOf(node("a", {}, "unschedulable: true") + pod("p", "nodeSelector: {disk: ssd}", "cpu: 9"));
        const TracePtr trace = judged(world, "p");
        QCOMPARE(trace->rejections(NodeIndex{}).size(), 3U);
        VERIFY_HAS(trace->message, "available: 1 node(s) were unschedulable. ");
    }

    void holdsAGatedPodAndSaysWhereItWouldGo() {
        const TracePtr trace =
            judged(worldOf(node("a") + pod("p", "schedulingGates: [{name: a.io/x}, {name: a.io/z}]")), "p");
        QCOMPARE(trace->outcome, Outcome::Gated);
        COMPARE_TEXT(trace->message, "waiting for scheduling gates: [a.io/x a.io/z]");
        QCOMPARE(trace->cycleOutcome, Outcome::Schedulable);
    }

    void givesANominatedPodItsNodeWithoutScores() {
        const std::string nominee =
            object(Kind::Pod, "p", "spec: {containers: [{name: a, image: a}]}, status: {nominatedNodeName: b}");
        const TracePtr trace = judged(worldOf(node("a") + node("b") + nominee), "p");
        COMPARE_TEXT(namesOf(*trace, trace->bestNodes), "b");
        QVERIFY(trace->scores.empty());
    }

    void judgesARunningPodWithoutItself() {
        const TracePtr trace = judged(worldOf(node("a") + pod("p", "nodeName: a", "cpu: 3")), "p");
        QCOMPARE(trace->outcome, Outcome::Schedulable);
        VERIFY_HAS(summaryOf(*trace), "It reached a without the scheduler");
    }

    void resumesAfterPermit() {
        COMPARE_TEXT(callsOf([](BindingCycle& cycle, std::string& calls) {
                         Writer writer(calls, false);
                         cycle.finish(writer);
                     }),
                     "reserve permit (Wait) preBind bind:a postBind ");
    }

    void unreservesWhenDroppedOrWhenBindingFails() {
        COMPARE_TEXT(callsOf([](BindingCycle&, std::string&) {}), "reserve permit (Wait) unreserve ");
        COMPARE_TEXT(callsOf([](BindingCycle& cycle, std::string& calls) {
                         Writer writer(calls, true);
                         cycle.finish(writer);
                     }),
                     "reserve permit (Wait) preBind unreserve ");
    }
};

REGISTER_TEST(CycleTest, QCoreApplication)
#include "CycleTest.moc"
