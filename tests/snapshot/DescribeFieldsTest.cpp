#include "model/Json.h"
#include "model/Strings.h"
#include "model/Workloads.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// A line for each value of `original` that `read` lacks or has otherwise.
void findLosses(const Document& original, const Document& read, const std::string& path, std::string& losses) {
    if (original.isMapping() && !original.members().empty() && read.isMapping()) {
        for (const auto& [key, value] : original.members()) {
            if (key.text() != "uid") {
                findLosses(value, read[key.text()], fmt::format("{}.{}", path, key.text()), losses);
            }
        }
    } else if (original.type() == Document::Type::List && read.items().size() == original.items().size()) {
        for (std::size_t at = 0; at < original.items().size(); ++at) {
            findLosses(original.items()[at], read.items()[at], fmt::format("{}[{}]", path, at), losses);
        }
    } else if (original != read) {
        losses += path + '\n';
    }
}

Workspace describedKinds(const QString& kubectl) {
    return Workspace::open({.files = {pathOf(fmt::format("data/describe/kinds-{}.txt", kubectl.toStdString()))}});
}

} // namespace

/// The texts are the real kubectl's, of data/describe/kinds.yaml.
class DescribeFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("kubectl");
        QTest::newRow("oldest") << "1.30";
        QTest::newRow("newest") << "1.34";
    }

    void readsBackEveryFieldThatIsPrinted() {
        QFETCH_GLOBAL(QString, kubectl);
        const Workspace world = describedKinds(kubectl);
        COMPARE_TEXT(warningsOf(world), "");
        const Document list = yaml(contentOf(pathOf("data/describe/kinds.yaml")));
        std::string losses;
        for (const Document& item : list["items"].items()) {
            const Kind kind = kindNamed(item["kind"].text()).value_or(Kind::Event);
            const Document& metadata = item["metadata"];
            if (kind != Kind::Event) {
                const Object* read =
                    world.cluster->find(kind, metadata["namespace"].symbol(), metadata["name"].symbol());
                QVERIFY2(read != nullptr, toJson(metadata).c_str());
                findLosses(item, read->document, std::string(item["kind"].text()), losses);
            }
        }
        // These are left out on purpose: second lines, and what may be secret. Only newer ones print ports' names.

        COMPARE_TEXT(losses, fmt::format("Node.status.conditions[0].message\n"
                                         "Pod.metadata.annotations.long\n"
                                         "Pod.spec.containers[0].args\n"
                                         "Pod.spec.containers[0].env\n"
                                         "{}"
                                         "Pod.spec.volumes[1].configMap\n"
                                         "Pod.status.containerStatuses[0].lastState.terminated.message\n"
                                         "PersistentVolume.spec.csi.volumeAttributes\n"
                                         "StorageClass.metadata.annotations.kubectl.kubernetes.io/"
                                         "last-applied-configuration\n"
                                         "PriorityClass.description\n",
                                         kubectl == "1.30" ? "Pod.spec.containers[0].ports[0].name\n" : ""));
    }

    void inventsNoObject() {
        QFETCH_GLOBAL(QString, kubectl);
        const Workspace world = describedKinds(kubectl);
        for (const Kind kind : {Kind::Pod, Kind::ReplicaSet, Kind::ResourceQuota, Kind::LimitRange, Kind::Namespace}) {
            QCOMPARE(world.cluster->count(kind), 1U);
        }
        COMPARE_TEXT(world.cluster->release().version.str(), "1.33.4");
    }

    void linksOwnersAndEvents() {
        QFETCH_GLOBAL(QString, kubectl);
        const Workspace world = describedKinds(kubectl);
        const Cluster& cluster = *world.cluster;
        QVERIFY(podNamed(world, "shop/db-0").isControlledBy(*cluster.all(Kind::StatefulSet).at(0)));
        QVERIFY(cluster.all(Kind::ReplicaSet).at(0)->isControlledBy(*cluster.all(Kind::Deployment).at(0)));

        const Event& refusal = *cluster.byIndex<Event>(Symbol("old")).at(0);
        COMPARE_TEXT(refusal.subjectUid, cluster.all(Kind::ReplicationController).at(0)->uid());
        COMPARE_TEXT(refusal.reason, "FailedCreate");
        COMPARE_TEXT(refusal.message, R"(Error creating: pods "old-x" is forbidden: exceeded quota: compute)");
        QCOMPARE(refusal.document["count"].integer(), 12);
        COMPARE_TEXT(cluster.byIndex<Event>(Symbol("data-db-1")).at(0)->message, "rpc error Error: not authorized");
    }

    void readsThePoliciesThatANamespaceLists() {
        QFETCH_GLOBAL(QString, kubectl);
        const std::string all = contentOf(pathOf(fmt::format("data/describe/kinds-{}.txt", kubectl.toStdString())));
        const std::size_t start = all.rfind("\nName:", all.find("team=sales"));
        const Workspace world = worldOf(all.substr(start, all.find("\nName:", start + 1) - start));
        const Workspace whole = describedKinds(kubectl);
        for (const Kind kind : {Kind::ResourceQuota, Kind::LimitRange}) {
            COMPARE_TEXT(toJson(world.cluster->all(kind).at(0)->document["spec"]),
                         toJson(whole.cluster->all(kind).at(0)->document["spec"]));
        }
    }
};

REGISTER_TEST(DescribeFieldsTest, QCoreApplication)
#include "DescribeFieldsTest.moc"
