// The situations of tests/data/reports.

#include "fixes/Fixes.h"
#include "model/Strings.h"
#include "presentation/Story.h"
#include "support/Worlds.h"

#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

struct Situation {
    const char* file;
    const char* pod;
    /// Of the summary, or of the details and the chain that follow it.
    std::vector<const char*> parts;
    /// Of the fix that the real scheduler confirmed: a part of its title, and its best node.
    const char* fix;
    const char* node;
    /// A part of the title that the useless change would have.
    const char* wrongFix = nullptr;
    const char* version = "1.34";
};

const Situation situations[] = {
    {"stacked-zone-and-anti-affinity",
     "ledger-4",
     {"Its disk is in north-b", "may not share a node with app=ledger", "data/pod/ledger-0: It runs on worker-2",
      "its own anti-affinity binds too"},
     "Add 1 node like worker-2, in north-b",
     "new-node-1",
     "anti-affinity"},
    {"volumes-in-two-zones",
     "flow-0",
     {"no node reaches both", "pv-journal-flow-0", "pv-content-flow-0", "north-a", "north-b", "Immediate"},
     "WaitForFirstConsumer binding, which LOSES",
     "worker-1",
     "Add 1 node"},
    {"attach-limit-leftovers",
     "search-0",
     {"4 of 4 volume slots", "2 by attachments that no pod there uses", "attach-scratch-old-0"},
     "Detach the leftover",
     "worker-1"},
    {"daemonset-max-pods",
     "log-agent-p9x2w",
     {"worker-2 is at its limit of 8 pods", "the same priority"},
     "higher PriorityClass",
     "worker-2",
     "request"},
    {"init-container-request",
     "orders-0",
     {"No node has 1.6 cpu free: the most is 1.53", "1500m for the init container unpack + 100m for the sidecar proxy"},
     "request of unpack to 1400m",
     "worker-2",
     "request of orders"},
    {"memory-in-millibytes", "build-17", {"512m of memory, a few bytes at most", "512Mi"}, "Write 512Mi", "worker-3"},
    {"rollout-deadlock",
     "deployment/gateway",
     {"its old pods are in the way", "25% of 3 replicas rounds down to 0", "waiting never helps",
      "of the old revision"},
     "maxUnavailable to 1 in the Deployment gateway",
     "worker-3",
     "anti-affinity"},
    {"spread-min-domains",
     "compute-2",
     {"minDomains 3", "can reach only north-a and north-b", "each takes at most 1 pod"},
     "minDomains to 2",
     "worker-2",
     "Add 1 node"},
    {"nominated-pod-holds-room",
     "mailer-0",
     {"free cpu on worker-1 is promised to ml/train-0", "nominated",
      "will fit on worker-1 once the terminating ml/crawl-0"},
     "Force-delete the terminating ml/crawl-0",
     "worker-1"},
    {"preemption-breaks-pdb",
     "checkout-0",
     {"evict data/quorum-2", "youngest", "data/quorum (0 disruptions allowed)", "every candidate breaks one"},
     "Add 1 node",
     "new-node-1",
     "udget"},
    {"gpu-resource-renamed",
     "infer-0",
     {"No node offers nvidia.com/gpu.", "The nearest is nvidia.com/gpu.shared", "offers 4 nvidia.com/gpu.shared"},
     "Ask for nvidia.com/gpu.shared",
     "gpu-1",
     "Add 1 node"},
    {"image-locality-scores-zero",
     "resize-0",
     {"worker-1 has its image", "ImageLocality is 0 on every node", "floor of 23Mi"},
     "preferred node affinity",
     "worker-1"},
    {"balanced-allocation-no-requests",
     "chore-10",
     {"no requests", "CPU-to-memory ratio", "1.33", "worker-2 wins"},
     nullptr,
     nullptr,
     nullptr,
     "1.32"},
};

} // namespace

class SituationsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void namesTheCauseAndOffersTheFix_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < std::size(situations); ++index) {
            QTest::newRow(situations[index].file) << index;
        }
    }

    void namesTheCauseAndOffersTheFix() {
        QFETCH(std::size_t, index);
        const Situation& situation = situations[index];
        const Workspace world =
            worldOf(contentOf(pathOf(fmt::format("data/reports/{}.yaml", situation.file))), release(situation.version));
        const TracePtr trace = judged(world, situation.pod);
        const std::string told = Story(trace).account.whole().str() + '\n' + chainOf(*trace);
        for (const char* part : situation.parts) {
            VERIFY_HAS(told, part);
        }
        QVERIFY2(shown(summaryOf(*trace)).count(". ") < 3, summaryOf(*trace).c_str());
        const Advice advice = findFixes(*world.scheduler, trace);
        std::vector<Fix> fixes = advice.fixes;
        fixes.insert(fixes.end(), advice.lastResorts.begin(), advice.lastResorts.end());
        QCOMPARE(fixes.empty(), situation.fix == nullptr);
        std::string titles;
        for (const Fix& fix : fixes) {
            titles += fmt::format("{}\n", fix.title.str());
            const TracePtr after = judged(world.withEdits(fix.edits, {}), trace->pod.key());
            COMPARE_TEXT(after->nameOf(after->selectedNode().value()), fix.nodes.front());
            if (hasPart(fix.title.str(), situation.fix)) {
                COMPARE_TEXT(fix.nodes.front(), situation.node);
            }
        }
        if (situation.fix != nullptr) {
            VERIFY_HAS(titles, situation.fix);
            QVERIFY(std::ranges::none_of(advice.fixes, &Fix::isDangerous));
        }
        if (situation.wrongFix != nullptr) {
            VERIFY_LACKS(titles, situation.wrongFix);
        }
    }
};

REGISTER_TEST(SituationsTest, QCoreApplication)
#include "SituationsTest.moc"
