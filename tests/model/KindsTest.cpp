#include "model/Strings.h"
#include "support/Worlds.h"

#include <set>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

/// "GROUP RESOURCE VERB"
using Rights = std::set<std::string>;

Rights grantedTo(std::string_view roleName) {
    Rights rights;
    for (const QString& text : shown(contentOf(pathOf("../packaging/roles.yaml"))).split("\n---\n")) {
        const Document role = yaml(text.toStdString());
        if (role["metadata"]["name"].text() != roleName) {
            continue;
        }
        for (const Document& rule : role["rules"].items()) {
            for (const Document& group : rule["apiGroups"].items()) {
                for (const Document& resource : rule["resources"].items()) {
                    for (const Document& verb : rule["verbs"].items()) {
                        rights.insert(fmt::format("{} {} {}", group.text(), resource.text(), verb.text()));
                    }
                }
            }
        }
    }
    return rights;
}

void addRights(Rights& rights, const KindInfo& info, std::string_view verbs) {
    for (const std::string_view verb : split(verbs, ' ')) {
        const auto parts = split(verb, ':');
        const std::string subresource = parts.size() == 1 ? "" : '/' + std::string(parts.front());
        rights.insert(fmt::format("{} {}{} {}", info.group(), info.plural, subresource, parts.back()));
    }
}

Text onlyIn(const Rights& first, const Rights& second) {
    std::vector<std::string> difference;
    std::ranges::set_difference(first, second, std::back_inserter(difference));
    return Text::join(textsOf(difference), ", ");
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readerMayListAndWatchEveryKindAndNoMore() {
        Rights needed;
        for (const KindInfo& info : allKinds()) {
            addRights(needed, info, info.traits.onlyName.empty() ? "list watch" : "get");
        }
        COMPARE_TEXT(onlyIn(needed, grantedTo("schedscope-reader")), "");
        COMPARE_TEXT(onlyIn(grantedTo("schedscope-reader"), needed), "");
    }

    void schedulerHasTheRightsOfTheTableAndNoMore() {
        // The scheduler sends events to another group than the one that the table reads them from.
        Rights needed = {"events.k8s.io events create"};
        for (const KindInfo& info : allKinds()) {
            addRights(needed, info, info.schedulerVerbs);
        }
        COMPARE_TEXT(onlyIn(needed, grantedTo("schedscope-scheduler")), "");
        COMPARE_TEXT(onlyIn(grantedTo("schedscope-scheduler"), needed), "");
    }

    void eachRowIsFoundByItsNamesAndDecodesItsOwnKind() {
        const Document document = yaml("{metadata: {name: a}}");
        for (const KindInfo& info : allKinds()) {
            const std::string name = info.uniqueName();
            QVERIFY2(kindNamed(info.name, info.apiVersion, info.traits.onlyName) == info.kind, name.c_str());
            if (!info.traits.onlyName.empty()) {
                QVERIFY2(!kindNamed(info.name, info.apiVersion, "other") && !kindCalled(info.plural), name.c_str());
                continue;
            }
            QVERIFY2(kindCalled(name) == info.kind, name.c_str());
            QVERIFY2(kindCalled(fmt::format("{}.{}", info.plural, info.group())) == info.kind, name.c_str());
            QVERIFY2(decodeObject(info.kind, document)->kind == info.kind, name.c_str());
        }
    }

    void theGroupIsPartOfTheKey() {
        QVERIFY(!kindNamed("Node", "longhorn.io/v1beta2"));
        QVERIFY(!kindNamed("Job", "batch.volcano.sh/v1alpha1"));
        QVERIFY(!kindNamed("Job", "v1"));
        QVERIFY(kindNamed("CronJob", "batch/v1beta1") == Kind::CronJob);
        QVERIFY(kindNamed("Deployment", "extensions/v1beta1") == Kind::Deployment);
        QVERIFY(kindNamed("Event", "events.k8s.io/v1") == Kind::Event);
    }

    void aCustomResourceCarriesItsGroup() {
        const KindInfo info{.name = "PodGroup",
                            .apiVersion = "example.com/v1",
                            .traits = {.isOptional = true, .olderVersions = "v1beta2 v1beta1"}};
        COMPARE_TEXT(info.uniqueName(), "PodGroup.example.com");
        COMPARE_TEXT(Text::join(textsOf(info.apiVersions()), " "),
                     "example.com/v1 example.com/v1beta2 example.com/v1beta1");
    }
};

REGISTER_TEST(KindsTest, QCoreApplication)
#include "KindsTest.moc"
