#include "history/Ledger.h"
#include "history/RecentPast.h"
#include "history/RecordingFile.h"
#include "support/RandomWorld.h"
#include "support/Worlds.h"
#include "workspace/Rewinder.h"

using namespace schedscope;
using namespace schedscope::history;
using namespace schedscope::testing;
using namespace std::chrono_literals;

namespace {

const Time dusk{std::chrono::sys_days(std::chrono::year(2026) / 3 / 1)};

ObjectPtr objectOf(const std::string& text) {
    return readDumpText("object", text).stored.front();
}

/// Nodes and pods come, change and go, `pace` of them each second.
RecordingPtr drawNight(std::uint32_t seed, std::size_t changes, std::size_t pace) {
    constexpr std::size_t nodes = 6;
    constexpr std::size_t pods = 30;
    RandomWorld random(seed);
    Dump start = readDumpText("start", fmt::to_string(fmt::join(random.drawCluster(nodes, pods, 5), "")));
    start.moment = dusk;
    std::vector<ObjectPtr> versions;
    while (versions.size() < 150) {
        versions.push_back(objectOf(random.oneIn(5) ? random.drawNode(random.below(nodes))
                                                    : random.drawPod(random.below(pods), random.below(nodes))));
    }
    Ledger ledger(start);
    for (std::size_t change = 0; change < changes; ++change) {
        const ObjectPtr& object = versions[random.below(versions.size())];
        ledger.recording.end = dusk + std::chrono::seconds(1 + change / pace);
        ledger.put(object->kind, object->id(), {ledger.recording.end, nullptr, random.oneIn(5) ? nullptr : object});
    }
    return std::make_shared<const Recording>(std::move(ledger.recording));
}

std::string differenceAt(Time moment, const Rewinder& rewinder, const Recording& recording) {
    return allReportsOf(rewinder.at(moment, {})) == allReportsOf(Workspace::of(recording.at(moment), {}))
               ? ""
               : "the reports differ at " + formatTime(moment);
}

} // namespace

class PastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyMomentEqualsItsDump() {
        QVERIFY(holdsForSeeds(3, [](std::uint32_t seed) {
            const RecordingPtr night = drawNight(seed, 20'000, 1000);
            const Rewinder forwards = Rewinder::of(night);
            const Rewinder backwards{forwards.opened, Reel::fromLast(night, forwards.reel.at(night->end))};
            std::string faults;
            for (Time moment = dusk; moment <= night->end; moment += 4s) {
                faults += differenceAt(moment, forwards, *night) + differenceAt(moment, backwards, *night);
            }
            return faults;
        }));
    }

    void aSavedPastOpensTheSame() {
        Recording night = *drawNight(1, 200, 10);
        night.gaps = {{dusk + 3s, dusk + 7s, "it broke"}, {dusk + 18s, night.end, "again", true}};
        const Scratch scratch;
        const Rewinder rewinder = Rewinder::of(std::make_shared<const Recording>(night));
        rewinder.save(scratch.path("night.rec"), false);
        const Recording saved = readRecording(scratch.path("night.rec"));
        QCOMPARE(saved.end, night.end);
        for (Time moment = dusk; moment <= night.end; moment += 5s) {
            COMPARE_TEXT(differenceAt(moment, rewinder, saved), "");
            COMPARE_TEXT(Text::join(saved.warningsAt(moment), ""), Text::join(night.warningsAt(moment), ""));
        }
    }

    void theRecentPastKeepsToItsHourAndItsBound() {
        const RecordingPtr night = drawNight(2, 100, 1);
        RecentPast roomy(dusk);
        RecentPast tight(dusk, 20'000);
        for (const Transition& each : night->transitions) {
            roomy.add(each);
            tight.add(each);
        }
        QCOMPARE(roomy.until(night->end).transitions.size(), night->transitions.size());
        QCOMPARE(roomy.until(dusk + 1h + 50s).begin(), dusk + 50s);
        QVERIFY(roomy.until(dusk + 2h).transitions.empty());
        const Recording kept = tight.until(night->end);
        QVERIFY(!kept.transitions.empty() && kept.transitions.size() < 20);
        // It claims no time of which it has forgotten a change.
        QCOMPARE(kept.transitions.size(), night->transitions.size() - night->positionOf(kept.begin()));
    }
};

REGISTER_TEST(PastTest, QCoreApplication)

#include "PastTest.moc"
