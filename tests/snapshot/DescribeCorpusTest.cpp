#include "model/Json.h"
#include "model/Strings.h"
#include "support/Recording.h"

#include <QRegularExpression>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// The outcome, the nodes that fit or the one to preempt on, and the message. kubectl sorts a node's taints, so which
/// of them a message names is left out.
std::string verdictOf(const Trace& trace) {
    static const QRegularExpression taint(R"(\d+ node\(s\) had untolerated taint \{[^}]*\}[,.] ?)");
    std::string nodes = namesOf(trace, trace.feasible);
    if (const auto chosen = trace.selectedNode()) {
        nodes += " -> " + trace.nameOf(*chosen).str();
    }
    return fmt::format("{} [{}] {}", nameOf(trace.outcome), nodes, shown(trace.message).remove(taint).toStdString());
}

/// What people paste most: the nodes, and only those pods that have none.
std::string withoutPlacedPods(const std::string& text) {
    static const QRegularExpression start("^(?=Name:)", QRegularExpression::MultilineOption);
    static const QRegularExpression placed(R"(^Node: +\w)", QRegularExpression::MultilineOption);
    QStringList objects = shown(text).split(start);
    objects.removeIf([](const QString& object) { return object.contains(placed); });
    return objects.join("").toStdString();
}

std::string manifestsOf(const Document& recorded) {
    std::string manifests;
    for (const Document& manifest : recorded["manifests"].items()) {
        manifests += toJson(manifest.with({"status"}, {})) + '\n';
    }
    return manifests;
}

} // namespace

/// Verdicts on the real kubectl's text, beside those on the objects. tests/lab/README.md says how to record more.
class DescribeCorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesOrDoubts_data() {
        QTest::addColumn<bool>("hasPlacedPods");
        QTest::addColumn<bool>("hasManifests");
        QTest::addColumn<int>("leastPercent");
        QTest::newRow("waiting pods") << false << false << 40;
        QTest::newRow("all pods") << true << false << 50;
        QTest::newRow("all pods, with manifests") << true << true << 90;
    }

    void agreesOrDoubts() {
        QFETCH(bool, hasPlacedPods);
        QFETCH(bool, hasManifests);
        QFETCH(int, leastPercent);
        const QByteArray other = qgetenv("DESCRIBED_CASES");
        int pods = 0;
        int sameVerdicts = 0;
        int sameOutcomes = 0;
        std::string undoubted;
        for (const Recording& recording :
             Recording::readAll(other.isEmpty() ? pathOf("data/describe/corpus.jsonl.gz") : other.toStdString())) {
            const Document& source = recording.source;
            const Workspace real = recording.open(Recording::Form::Stored);
            const std::string text(source["text"].text());
            const Workspace world =
                worldOf((hasPlacedPods ? text : withoutPlacedPods(text)) + (hasManifests ? manifestsOf(source) : "") +
                            (source.has("config") ? toJson(source["config"]) : ""),
                        release(source["release"].text()));
            COMPARE_TEXT(namesOf(world.cluster->waitingPods()), namesOf(real.cluster->waitingPods()));
            for (const Pod* pod : real.cluster->waitingPods()) {
                const TracePtr expected = judged(real, pod->key());
                const TracePtr trace = judged(world, pod->key());
                const bool agrees = verdictOf(*trace) == verdictOf(*expected);
                ++pods;
                sameVerdicts += agrees ? 1 : 0;
                sameOutcomes += trace->outcome == expected->outcome ? 1 : 0;
                const auto isNew = [&](const Doubt& doubt) { return !contains(expected->doubts, doubt); };
                if (!agrees && std::ranges::none_of(trace->doubts, isNew)) {
                    undoubted += fmt::format("{} {}: {}, not {}\n", source["name"].text(), pod->key(),
                                             verdictOf(*trace), verdictOf(*expected));
                }
            }
        }
        qInfo("Of %d pods, %d have the same outcome and %d the same verdict", pods, sameOutcomes, sameVerdicts);
        QVERIFY2(undoubted.empty(), undoubted.c_str());
        QVERIFY(pods > 0 && sameVerdicts * 100 >= leastPercent * pods);
    }
};

REGISTER_TEST(DescribeCorpusTest, QCoreApplication)
#include "DescribeCorpusTest.moc"
