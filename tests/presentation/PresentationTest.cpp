#include "diagnosis/RuleExcerpts.h"
#include "model/Names.h"
#include "presentation/Differences.h"
#include "presentation/DomainTable.h"
#include "presentation/Matrix.h"
#include "presentation/Replay.h"
#include "presentation/Reweighing.h"
#include "presentation/Survey.h"
#include "simulation/Judge.h"
#include "support/Recording.h"
#include "support/Testing.h"
#include "support/Worlds.h"
#include "whatif/EditLines.h"

#include <filesystem>

using namespace schedscope;
using namespace schedscope::testing;

class PresentationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditIsPreviewedOnlyInTheRowsAskedFor() {
        const Workspace world = worldOf(node("a") + node("b") + pod("p") + pod("q") + pod("r"));
        const Matrix matrix = Matrix::ofQueue(Overview::of(*world.scheduler, world.cluster), nullptr, {});
        const auto fittingAfter = [&](const std::string& edit) {
            const Workspace edited = world.withEdits({&edit, 1}, names::defaultNamespace);
            std::string counts;
            for (const Matrix::Row& row : matrix.withRowsJudged(edited.side(), 1, 9).rows) {
                counts += std::to_string(row.verdicts->fitting());
            }
            return counts;
        };
        COMPARE_TEXT(fittingAfter("cordon a"), "211");
        COMPARE_TEXT(fittingAfter("delete node a"), "222");
    }

    void aComparisonCountsWhatIsGainedAndGone() {
        const Workspace world = worldOf(node("a") + node("b") + pod("p", "nodeSelector: {pool: x}") +
                                        pod("q", {}, "cpu: 99") + pod("r", {}, "cpu: 99"));
        const Workspace edited =
            world.withEdits(std::vector<std::string>{"label node b pool=x", "delete pod r"}, names::defaultNamespace);
        const Comparison comparison = Comparison::of(world.side(), edited.side());
        COMPARE_TEXT(describe(comparison), "1 pod can now be placed, 1 pod would be gone");
        QCOMPARE(comparison.unchanged, 1U);
    }

    void aLabelIsAsShortAsTellsWorkloadsApart() {
        const Workspace world = worldOf(node("a") + workload(Kind::Deployment, "web") +
                                        workload(Kind::Deployment, "db") + workload(Kind::StatefulSet, "db"));
        const Survey survey(world.scheduler, world.cluster);
        const auto labelOf = [&](Kind kind, const char* name) {
            return survey.labelOf(Owner::named(kind, names::defaultNamespace, Symbol(name)));
        };
        COMPARE_TEXT(labelOf(Kind::Deployment, "web"), "web");
        COMPARE_TEXT(labelOf(Kind::StatefulSet, "db"), "default/sts/db");
    }

    void differencesAreAsSmallAsTheyCanBe() {
        QCOMPARE(splitAtDifference("general-v2", "general"), (std::array<std::string, 3>{"general", "-v2", ""}));
        QCOMPARE(splitAtDifference("aa", "aaa"), (std::array<std::string, 3>{"aa", "", ""}));
        QCOMPARE(changedLines("a\nb\nc\nd\n", "a\nx\nc\nd\ne\n"), (std::vector<std::string>{"- b", "+ x", "+ e"}));
    }

    /// The corpus has every plugin's refusals and scores.
    void agreeWithEveryCycleOfTheCorpus() {
        std::set<std::string> marking;
        for (const auto& file : std::filesystem::directory_iterator(pathOf("corpus/1.34"))) {
            for (const Recording& recording : Recording::readAll(file.path())) {
                const Workspace world = recording.open(Recording::Form::Stored);
                for (const Pod* pod : world.queue()) {
                    const TracePtr trace = judge(*world.scheduler, world.cluster, *pod);
                    checkExcerpts(*trace, marking);
                    checkDomains(*trace);
                    QVERIFY(!Replay::ofCycle(*world.scheduler, world.cluster, *pod).cycles.front().frames.empty());
                    const Reweighing same(*trace, Reweighing::weightsOf(*trace));
                    QVERIFY(std::ranges::all_of(
                        trace->feasible, [&](NodeIndex node) { return same.totals[node] == trace->totals[node]; }));
                    for (const ScoreRun& run : trace->scores) {
                        const NodeIndex node = trace->feasible.front();
                        QVERIFY(run.raw[node] == 0 || !formulaOf(*trace, run, node).raw.empty());
                    }
                }
            }
        }
        COMPARE_TEXT(Text::join(textsOf(marking), " "),
                     "DynamicResources InterPodAffinity NodeAffinity NodePorts NodeResourcesFit NodeUnschedulable "
                     "NodeVolumeLimits "
                     "PodTopologySpread TaintToleration VolumeBinding VolumeRestrictions VolumeZone");
    }

    void marksAValueWithAllThatIsUnderIt() {
        const Document fields = yaml("{a: [{x: 1, z: [2, 3]}, {x: 4}], b: {c: [5], d: 6}, e: 7}");
        std::string marked;
        for (const auto& line :
             Excerpt::of({}, fields, std::array{fields["a"].items().data(), &fields["b"]["c"]}).lines) {
            marked += line.isMarked ? line.text + '|' : "";
        }
        COMPARE_TEXT(marked, "- x: 1|  z:|  - 2|  - 3|  c:|  - 5|");
    }

    void turnsEditedTaintsAndLabelsIntoEdits() {
        const Workspace world =
            worldOf(node("a", "disk: ssd, rack: r1", "taints: [{key: k, value: v, effect: NoSchedule}]"));
        const std::string wanted = "k:NoExecute\ndisk=hdd\nkubernetes.io/hostname=a\n";
        const Workspace edited = world.withEdits(
            editsToTaintsAndLabels(*world.cluster->find<Node>(Symbol("a")), wanted + " \n"), names::defaultNamespace);
        COMPARE_TEXT(taintsAndLabelsOf(*edited.cluster->find<Node>(Symbol("a"))), wanted);
    }

private:
    static void checkExcerpts(const Trace& trace, std::set<std::string>& marking) {
        const auto hasMark = [](const Excerpt& excerpt) {
            return std::ranges::any_of(excerpt.lines, &Excerpt::Line::isMarked);
        };
        for (std::size_t filter = 0; filter < trace.filters.size(); ++filter) {
            for (const NodeIndex node : trace.cluster->nodes().all()) {
                if (!trace.filters[filter].verdicts[node].passed()) {
                    const RuleExcerpts sides = RuleExcerpts::of(trace, node, filter);
                    if (std::ranges::any_of(sides.demands, hasMark) || std::ranges::any_of(sides.supplies, hasMark)) {
                        marking.insert(trace.filters[filter].name);
                    }
                }
            }
        }
    }

    /// No node of a domain that is shown as refused may fit, if the profile filters by it.
    static void checkDomains(const Trace& trace) {
        for (const DomainTable& table : DomainTable::allOf(trace, *trace.cluster)) {
            for (const DomainTable::Row& row : table.rows) {
                const bool fits = contains(trace.feasible, *trace.cluster->nodes().find(row.someNode));
                QVERIFY2(row.standing != DomainTable::Standing::Refused || !fits ||
                             !trace.profile.runs("PodTopologySpread", Point::Filter) ||
                             !trace.profile.runs("InterPodAffinity", Point::Filter),
                         (trace.pod.key() + ' ' + table.title.str()).c_str());
            }
        }
    }
};

REGISTER_TEST(PresentationTest, QCoreApplication)

#include "PresentationTest.moc"
