#include "timeline/Timeline.h"
#include "desktop/WindowFixture.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

std::string recordOf(int minute, std::string_view event, std::string_view kind, std::string_view name,
                     std::string_view fields) {
    return fmt::format("---\ntime: '2026-03-01T10:{0:02}:00Z'\nevent: {1}\nresource: {{apiVersion: v1, kind: {2}, "
                       "metadata: {{name: {3}, uid: {3}, {5}creationTimestamp: '2026-03-01T10:00:00Z'}}, {4}}}\n",
                       minute, event, kind, name, fields, kind == "Pod" ? "namespace: payroll, " : "");
}

/// A pod waits from minute 10 to 30, when a larger node comes.
std::string nightOfOnePod() {
    const std::string containers = "containers: [{name: app, image: app, resources: {requests: {cpu: 2}}}]";
    return recordOf(0, "Add", "Node", "small", "status: {allocatable: {cpu: 1, pods: 9}}") +
           recordOf(10, "Update", "Pod", "ledger", "spec: {" + containers + "}") +
           recordOf(30, "Update", "Node", "large", "status: {allocatable: {cpu: 4, pods: 9}}") +
           recordOf(30, "Update", "Pod", "ledger", "spec: {nodeName: large, " + containers + "}") +
           recordOf(40, "Delete", "Node", "small", "spec: {}");
}

} // namespace

class TimelineTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void draggingMovesEveryViewAndKeepsTheWhatIf() {
        drop(scratch_.write("night.yaml", nightOfOnePod()));
        QCOMPARE(mode(), "Replay");
        QCOMPARE(queueLength(), 0U);
        auto* chart = window_->findChild<BacklogChart*>();
        QTRY_VERIFY(chart->isVisible() && !chart->describe(minute(20)).empty());
        VERIFY_HAS(chart->describe(minute(20)).join(' '), "TooLarge: 1 pod");
        VERIFY_HAS(chart->describe(minute(30)).join(' '), "large came.");

        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->xOf(minute(20)), 20});
        QTRY_COMPARE(queueLength(), 1U);
        VERIFY_HAS(window_->findChild<QLabel*>("moment")->text(), "2026-03-01 10:");
        enterEdit("cordon small");
        QTest::mouseClick(chart, Qt::LeftButton, {}, {chart->xOf(minute(5)), 20});
        QTRY_COMPARE(queueLength(), 0U);
        QVERIFY(session().scenes.current()->workspace.cluster->find<Node>(Symbol("small"))->unschedulable);

        openShop();
        QVERIFY(!chart->isVisible());
    }

    void aRequestNamesAMomentAndACopyHasPseudonyms() {
        const Settings settings{.files = {scratch_.write("night.yaml", nightOfOnePod())}, .moment = "-25m"};
        session().opener.open(OpenRequest::parse(OpenRequest{settings, "ledger"}.str()));
        settle();
        COMPARE_TEXT(session().selection.pod().second, "ledger");
        trigger("redact");
        QCOMPARE(queueLength(), 1U);
        session().saver.save(shown(scratch_.path("shared.yaml")));
        settle();
        VERIFY_HAS(contentOf(scratch_.path("shared.yaml")), "cpu");
        VERIFY_LACKS(contentOf(scratch_.path("shared.yaml")), "payroll");
    }

private:
    static Time minute(int count) { return readTime(fmt::format("2026-03-01T10:{:02}:00Z", count)).value_or(Time()); }
    std::size_t queueLength() { return session().scenes.current()->workspace.queue().size(); }
};

REGISTER_TEST(TimelineTest, QApplication)

#include "TimelineTest.moc"
