#include "kube/Listing.h"

#include "support/LoopbackServer.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class ListingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fallsBackToTheVersionThatIsServed() {
        const LoopbackServer server{
            {"apis/policy/v1beta1/poddisruptionbudgets?limit=500", {R"({"items": [{"metadata": {"name": "web"}}]})"}}};
        ApiClient client({.server = server.url()}, ApiClient::Access::ReadOnly);
        Collection budgets{Kind::PodDisruptionBudget};
        std::vector<Text> warnings;
        const std::vector<std::string> versions = {"policy/v1", "policy/v1beta1", "policy/v1alpha1"};

        const auto objects = budgets.listFirstServed(versions, client, warnings, {});
        QCOMPARE(objects.size(), 1);
        COMPARE_TEXT(objects.front()->document["apiVersion"].text(), "policy/v1beta1");
        // A watch asks under the same version.
        COMPARE_TEXT(budgets.query(), "/apis/policy/v1beta1/poddisruptionbudgets?");

        QVERIFY_THROWS_EXCEPTION(ApiError, budgets.listFirstServed(std::span(versions).first(1), client, warnings, {}));
    }
};

REGISTER_TEST(ListingTest, QCoreApplication)
#include "ListingTest.moc"
