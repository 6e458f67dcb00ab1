#include "presentation/Verdicts.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class VerdictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsEveryRefusingFilter_data() {
        QTest::addColumn<int>("count");
        for (const int count : {3, 13, 14, 15, 70}) {
            QTest::addRow("%d", count) << count;
        }
    }

    /// Every filter refuses a, all but the last refuse b, only the last refuses c and d, and none refuses e.
    void keepsEveryRefusingFilter() {
        QFETCH(const int, count);
        const Workspace world = worldOf(node("a") + node("b") + node("c") + node("d") + node("e") + pod("p"));
        const auto trace = std::const_pointer_cast<Trace>(judged(world, "p"));
        const NodeSpan nodes = world.cluster->nodes().byName();
        std::vector<std::string> names;
        for (int filter = 1; filter <= count; ++filter) {
            FilterRun& run = trace->filters.emplace_back();
            run.name = names.emplace_back(fmt::format("Filter{}", filter));
            run.verdicts.resize(nodes.size());
            for (const int refused : filter < count ? std::vector{0, 1} : std::vector{0, 2, 3}) {
                run.overrule(nodes[refused], Verdict::unschedulable());
            }
        }

        const Verdicts verdicts(*trace);
        QCOMPARE(verdicts.refusers(), names);
        QCOMPARE(verdicts.pluginsRefusing(nodes[0]), names);
        QCOMPARE(verdicts.pluginsRefusing(nodes[2]), std::vector{names.back()});
        QCOMPARE(verdicts.firstRefuserOf(nodes[2]).value_or(0), names.size() - 1);
        QVERIFY(!verdicts.firstRefuserOf(nodes[4]));
        QCOMPARE(std::get<int>(verdicts.nearnessOf(nodes[0])), count);

        PerNode<std::uint32_t> groupOf(nodes.size());
        QCOMPARE(verdicts.splitGroups(nodes, groupOf), 4U);
        QCOMPARE(groupOf[nodes[2]], groupOf[nodes[3]]);
    }
};

REGISTER_TEST(VerdictsTest, QCoreApplication)

#include "VerdictsTest.moc"
