// The situations of tests/data/reports.

#include "fixes/Fixes.h"
#include "model/Strings.h"
#include "support/Worlds.h"

#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

struct Situation {
    const char* file;
    const char* pod;
    std::vector<const char*> summaryParts;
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
     {"zone=north-b", "only use worker-2 and worker-4", "data/ledger-0", "own rule binds too",
      "4 nodes fail pod anti-affinity", "counts 2"},
     "Add a node like worker-2, in the zone north-b",
     "new-node-1",
     "anti-affinity"},
    {"volumes-in-two-zones",
     "flow-0",
     {"can never fit", "pv-journal-flow-0", "pv-content-flow-0", "north-a", "north-b", "Immediate"},
     "WaitForFirstConsumer binding, which LOSES",
     "worker-1",
     "Add a node"},
    {"attach-limit-leftovers",
     "search-0",
     {"4 of 4 volume slots", "2 by attachments that no pod there uses", "attach-scratch-old-0"},
     "Detach the leftover",
     "worker-1"},
    {"daemonset-max-pods",
     "log-agent-p9x2w",
     {"only use worker-2", "8 of 8 pod slots", "equal priority"},
     "higher PriorityClass",
     "worker-2",
     "request"},
    {"init-container-request",
     "orders-0",
     {"1600m is 1500m for the init container unpack + 100m for the sidecar proxy", "250m", "lacks 70m"},
     "request of unpack to 1430m",
     "worker-2",
     "request of orders"},
    {"memory-in-millibytes", "build-17", {"512m of memory, which is 0.512 bytes", "512Mi"}, "Write 512Mi", "worker-3"},
    {"rollout-deadlock",
     "deployment/gateway",
     {"its own old revision", "25% of 3 replicas rounds down to 0", "Waiting never helps", "Deployment gateway"},
     "maxUnavailable to 1",
     "worker-3",
     "anti-affinity"},
    {"spread-min-domains",
     "compute-2",
     {"node affinity", "minDomains is 3", "only 2", "minimum counts as 0"},
     "minDomains to 2",
     "worker-2",
     "Add a node"},
    {"nominated-pod-holds-room",
     "mailer-0",
     {"shows 2 free", "ml/train-0", "nominated", "by itself on worker-1", "ml/crawl-0"},
     "Force-delete the terminating ml/crawl-0",
     "worker-1"},
    {"preemption-breaks-pdb",
     "checkout-0",
     {"evict data/quorum-2", "youngest", "data/quorum (0 disruptions allowed)", "overrides"},
     "Add a node",
     "new-node-1",
     "udget"},
    {"gpu-resource-renamed",
     "infer-0",
     {"can never fit", "No node advertises any nvidia.com/gpu", "nvidia.com/gpu.shared, 8 are idle"},
     "Ask for nvidia.com/gpu.shared",
     "gpu-1",
     "Add a node"},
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
        for (const char* part : situation.summaryParts) {
            VERIFY_HAS(summaryOf(*trace), part);
        }
        const auto sentences = sentencesInSummary(*trace);
        QVERIFY2(sentences == 2 || sentences == 3, summaryOf(*trace).c_str());
        const std::vector<Fix> fixes = findFixes(*world.scheduler, trace).fixes;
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
            QVERIFY(!fixes.front().isDangerous);
        }
        if (situation.wrongFix != nullptr) {
            VERIFY_LACKS(titles, situation.wrongFix);
        }
    }
};

REGISTER_TEST(SituationsTest, QCoreApplication)
#include "SituationsTest.moc"
