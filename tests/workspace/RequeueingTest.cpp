#include "workspace/scheduling/Requeueing.h"
#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class RequeueingTest : public QObject {
    Q_OBJECT

    const Workspace world_ = worldOf(node("a") + pod("p", "nodeName: a") + object(Kind::Service, "s") +
                                     object(Kind::StorageClass, "c", "provisioner: x") + object(Kind::LimitRange, "l"));

    /// Those of some plugins that would try their pods again once an object of this kind came or went.
    std::string wokenBy(Kind kind, bool comes) const {
        const Object* changed = world_.cluster->all(kind).front();
        const auto isWoken = relevanceOf(world_.scheduler->configuration().knownPlugins, kind,
                                         comes ? nullptr : changed, comes ? changed : nullptr);
        std::vector<Text> woken;
        for (const char* name :
             {"TaintToleration", "NodeResourcesFit", "PodTopologySpread", "VolumeZone", "extender"}) {
            woken.emplace_back(isWoken && isWoken(name) ? name : "");
        }
        return Text::join(woken, " ").str();
    }

private Q_SLOTS:
    void wakesThePluginsThatDeclareTheChange() {
        COMPARE_TEXT(wokenBy(Kind::Node, true),
                     "TaintToleration NodeResourcesFit PodTopologySpread VolumeZone extender");
        COMPARE_TEXT(wokenBy(Kind::Node, false), "PodTopologySpread");
        COMPARE_TEXT(wokenBy(Kind::Pod, true), "PodTopologySpread");
        COMPARE_TEXT(wokenBy(Kind::Pod, false), "NodeResourcesFit PodTopologySpread extender");
        COMPARE_TEXT(wokenBy(Kind::Service, true), "PodTopologySpread");
        COMPARE_TEXT(wokenBy(Kind::StorageClass, true), "VolumeZone");
        COMPARE_TEXT(wokenBy(Kind::LimitRange, true), "");
    }
};

REGISTER_TEST(RequeueingTest, QCoreApplication)
#include "RequeueingTest.moc"
