#include "framework/Scores.h"
#include "support/Testing.h"

#include <random>

using namespace schedscope;

namespace {

template <class T>
PerNode<T> columnOf(const std::vector<T>& values) {
    PerNode<T> column(values.size());
    std::ranges::copy(values, column.values().begin());
    return column;
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Rounding would show first where the quotient is whole, or just short of it.
    void percentagesEqualIntegerDivision() {
        std::mt19937_64 random(1);
        for (unsigned bits = 1; bits < 56; ++bits) {
            for (int round = 0; round < 40; ++round) {
                const auto whole = 1 + static_cast<std::int64_t>(random() >> (64 - bits));
                std::vector<std::int64_t> parts;
                for (std::int64_t percent = -maxNodeScore; percent <= maxNodeScore; ++percent) {
                    for (const std::int64_t off : {-1, 0, 1}) {
                        parts.push_back(std::clamp(whole * percent / maxNodeScore + off, -whole, whole));
                    }
                }
                const AmountColumn column = columnOf(parts);
                const Scores scaled = Scores(column).percentages(std::identity(), whole);
                for (const NodeIndex node : NodeRange(column.size())) {
                    QCOMPARE(scaled[node], maxNodeScore * column[node] / whole);
                }
            }
        }
    }

    void onlyFeasibleNodesCount() {
        const NodeMask feasible = columnOf<std::uint8_t>({1, 0, 1, 0, 1});
        Scores totals(10);
        totals.add(Scores(columnOf<std::int64_t>({3, 9, -2, -9, 3})), 2);
        QCOMPARE(totals.rangeAmong(feasible).least, 6);
        QCOMPARE(totals.rangeAmong(feasible).most, 16);
        QVERIFY(std::ranges::equal(totals.highestAmong(feasible), std::vector{1, 0, 0, 0, 1}));
        QVERIFY(std::ranges::equal(Scores(7).highestAmong(feasible), feasible));
    }
};

REGISTER_TEST(ScoresTest, QCoreApplication)
#include "ScoresTest.moc"
