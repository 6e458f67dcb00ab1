#include "redaction/Pseudonyms.h"
#include "support/RandomWorld.h"
#include "support/Testing.h"

using namespace schedscope;
using namespace schedscope::testing;

class PseudonymsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsKeepTheirOrderHoweverTheyCome() {
        QVERIFY(holdsForSeeds(20, [](std::uint32_t seed) -> std::string {
            RandomWorld random(seed);
            redaction::Pseudonyms pseudonyms({});
            std::set<std::string> words{"default", "eks", "eksctl", "kube"};
            for (int count = 0; count < 400; ++count) {
                // Some lie close to a public word, and some keep rising.
                std::string word = std::array{"A", "a", "eks", "z", "worker"}[random.below(5)];
                word += word == "worker" ? std::to_string(1000 + count) : "";
                while (random.below(3) > 0) {
                    word += "abcz09"[random.below(6)];
                }
                pseudonyms.ofWord(*words.insert(word).first);
                if (random.oneIn(1 + seed % 50)) {
                    pseudonyms.settle();
                }
            }
            pseudonyms.settle();
            const auto wrong = std::ranges::adjacent_find(
                words, std::greater_equal(), [&](const std::string& word) { return pseudonyms.ofWord(word); });
            return wrong == words.end() ? "" : *wrong + " is out of order";
        }));
    }
};

REGISTER_TEST(PseudonymsTest, QCoreApplication)

#include "PseudonymsTest.moc"
