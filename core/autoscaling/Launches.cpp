#include "autoscaling/Launches.h"

#include "admission/Daemons.h"
#include "model/Fields.h"
#include "model/Labels.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "whatif/AddNode.h"

#include <fmt/format.h>

namespace schedscope::autoscaling {
namespace {

Symbol unusedNameIn(const Symbol& pool, const Cluster& cluster) {
    for (std::size_t serial = 1;; ++serial) {
        std::string name = fmt::format("{}-new-{}", isDnsSubdomain(pool.view()) ? pool.view() : "node", serial);
        if (cluster.find<Node>(Symbol(name)) == nullptr) {
            return Symbol(name);
        }
    }
}

/// As Cluster Autoscaler does, with the very pods that the member runs, and not with its DaemonSets' templates.
void copyMember(Editor& editor, const Node& member, const Symbol& name) {
    std::vector<Document> pods;
    for (const Pod* pod : editor.cluster().byIndex<Pod>(member.name)) {
        if ((isDaemon(*pod) || isMirror(*pod)) && !pod->terminating && !pod->finished) {
            const std::string own = pod->name.str() + '-' + name.str();
            pods.push_back(pod->document.with({"metadata", "name"}, own)
                               .with({"metadata", "uid"}, own)
                               .with({"spec", "nodeName"}, name));
        }
    }
    editor.put(Kind::Node, member.document.with({"metadata", "name"}, name)
                               .with({"metadata", "uid"}, name)
                               .with({"metadata", "labels", names::hostname.view()}, name)
                               .with({"spec", "providerID"}, {})
                               .with({"status", "images"}, {}));
    std::ranges::for_each(pods, [&](const Document& pod) { editor.put(Kind::Pod, pod); });
    copyDrivers(editor, member, name);
}

} // namespace

Symbol play(Editor& editor, const Launch& launch) {
    const auto& model = static_cast<const Node&>(*launch.node);
    if (launch.source == Launch::Source::RegisteredNode) {
        editor.put(Kind::Node, model.document);
        return model.name;
    }
    Symbol name = launch.name.empty() ? unusedNameIn(launch.pool, editor.cluster()) : launch.name;
    if (launch.source == Launch::Source::Member) {
        copyMember(editor, model, name);
        return name;
    }
    addNodeLike(editor, model, name);
    editor.put(Kind::Node, editor.cluster()
                               .find<Node>(name)
                               ->document.with({"metadata", "annotations"}, model.document["metadata"]["annotations"])
                               .with({"spec", "providerID"}, model.document["spec"]["providerID"])
                               .with({"status", "capacity"}, model.document["status"]["capacity"]));
    return name;
}

Document asReady(const Document& node, const std::function<bool(const Taint&)>& passes) {
    return node
        .with({"spec", "taints"},
              filterList(node["spec"]["taints"], [&](const Document& each) { return !passes(Taint::read(each)); }))
        .with({"spec", "unschedulable"}, {})
        .with({"metadata", "deletionTimestamp"}, {})
        .with({"status", "conditions"}, Document::list({Document::mapping({{"type", "Ready"}, {"status", "True"}})}));
}

Document documentOf(const ResourceList& resources) {
    Document document = Document::mapping({});
    for (const auto& [resource, quantity] : resources) {
        document = document.with({resource.view()}, quantity.str());
    }
    return document;
}

} // namespace schedscope::autoscaling
