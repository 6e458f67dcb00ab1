#include "whatif/AddNode.h"

#include "admission/Daemons.h"
#include "admission/Replicas.h"
#include "admission/TopologyLabels.h"
#include "model/AdmissionNote.h"
#include "model/Devices.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "model/Strings.h"
#include "model/TaintMeaning.h"
#include "whatif/Verbs.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr std::int64_t mostNewNodes = 5000;

Document copyOf(const Object& object, const std::string& name) {
    return object.document.with({"metadata"}, Document::mapping({{"name", name}, {"uid", name}}));
}

/// A fresh and healthy node: it has no images, and none of the taints that pass.
Document nodeLike(const Node& model, const Symbol& name, const Document& changes) {
    Document labels = model.document["metadata"]["labels"];
    for (const auto& [key, value] : model.labels) {
        if (value == model.name || key == names::hostname) {
            labels = labels.with({key.view()}, name);
        }
    }
    for (const auto& [key, value] : changes["labels"].members()) {
        labels = labels.with({key.text()}, value);
    }
    Document allocatable = model.document["status"]["allocatable"];
    for (const auto& [resource, amount] : changes["allocatable"].members()) {
        allocatable = allocatable.with({resource.text()}, amount);
    }
    const Document taints = filterList(model.document["spec"]["taints"], [](const Document& each) {
        return meaningOf(Taint::read(each)) != TaintMeaning::Condition;
    });
    return Document()
        .with({"metadata", "name"}, name)
        .with({"metadata", "labels"}, labels)
        .with({"spec", "taints"}, taints)
        .with({"status", "allocatable"}, allocatable)
        .with({"status", "capacity"}, allocatable)
        .with({"status", "declaredFeatures"}, model.document["status"]["declaredFeatures"]);
}

/// The same as a lesson's node. No node has its name, so nothing is copied from one.
ObjectPtr plainNode() {
    const std::string name = "(plain)";
    return decodeObject(Kind::Node, Document()
                                        .with({"metadata", "name"}, name)
                                        .with({"metadata", "labels", names::hostname.view()}, name)
                                        .with({"metadata", "labels", "kubernetes.io/os"}, "linux")
                                        .with({"status", "allocatable"},
                                              Document::mapping({{"cpu", "4"}, {"memory", "8Gi"}, {"pods", "110"}})));
}

/// Where the dump lacks a DaemonSet, its pod on the model node stands for it.
void copyDaemons(Editor& editor, const Node& model, const Symbol& name) {
    for (const Pod* pod : editor.cluster().byIndex<Pod>(model.name)) {
        const Symbol owner = pod->controller()["name"].symbol();
        if (isDaemon(*pod) && editor.cluster().find(Kind::DaemonSet, pod->ns, owner) == nullptr &&
            LabelSelector::of(pod->nodeSelector).matches(editor.cluster().find<Node>(name)->labels)) {
            editor.make({Kind::Pod, asDaemonOn(asNewPod(*pod, editor.cluster()), name)
                                        .with({"metadata", "name"}, owner.str() + '-' + name.str())});
        }
    }
}

/// They exist as soon as the node does, and so take their room before any other pod.
std::size_t placeDaemons(Editor& editor, const Symbol& name) {
    std::vector<Document> placed;
    for (const Object* object : editor.cluster().byIndex(Kind::Pod, {})) {
        if (const auto& pod = static_cast<const Pod&>(*object);
            pod.nodeAffinity.required && isDaemon(pod) && pod.refusal().empty() && targetNodeOf(pod) == name) {
            placed.push_back(pod.document.with({"spec", "nodeName"}, name).with({"status", "phase"}, "Running"));
        }
    }
    for (const Document& pod : placed) {
        editor.put(
            Kind::Pod,
            withTopologyLabels(pod, editor.cluster()).with({"metadata", "annotations", AdmissionNote::annotation}, {}));
    }
    return placed.size();
}

} // namespace

void copyDrivers(Editor& editor, const Node& model, const Symbol& name) {
    if (const auto* drivers = editor.cluster().find<CsiNode>(model.name)) {
        editor.put(Kind::CSINode, copyOf(*drivers, name.str())
                                      .with({"metadata", "annotations"}, drivers->document["metadata"]["annotations"]));
    }
    for (const ResourceSlice* slice : editor.cluster().byIndex<ResourceSlice>(model.name)) {
        editor.put(Kind::ResourceSlice,
                   copyOf(*slice, fmt::format("{}-{}", name.view(), slice->name.view()))
                       .with({"spec", "nodeName"}, name)
                       .with({"spec", "pool", "name"}, fmt::format("{}-{}", name.view(), slice->pool.second.view())));
    }
}

Symbol unusedNodeName(const Cluster& cluster, std::size_t serial) {
    for (;; ++serial) {
        if (Symbol name(fmt::format("new-node-{}", serial)); cluster.find<Node>(name) == nullptr) {
            return name;
        }
    }
}

std::size_t addNodeLike(Editor& editor, const Node& model, const Symbol& name, const Document& changes) {
    editor.create({Manifest{Kind::Node, nodeLike(model, name, changes), {name.str(), {}}}});
    copyDrivers(editor, model, name);
    copyDaemons(editor, model, name);
    return placeDaemons(editor, name);
}

void edits::addNode(Editor& editor, Arguments& arguments) {
    const auto like = arguments.value("like");
    const std::vector<std::string> given = std::exchange(arguments.operands, {"node", like.value_or("")});
    const ObjectPtr model = like ? subjectsOf(editor, arguments, Kind::Node).front() : plainNode();
    Document changes;
    for (const auto& [key, value] : arguments.pairs("label")) {
        changes = changes.with({"labels", key}, value);
    }
    for (const auto& [resource, amount] : arguments.pairs("allocatable")) {
        changes = changes.with({"allocatable", resource}, amount);
    }
    const std::size_t count = given.empty() ? arguments.number("count", 1, mostNewNodes, 1) : given.size();
    std::vector<Symbol> added;
    std::size_t daemons = 0;
    while (added.size() < count) {
        const Symbol name =
            given.empty() ? unusedNodeName(editor.cluster(), added.size() + 1) : Symbol(given[added.size()]);
        if (editor.cluster().find<Node>(name) != nullptr) {
            throw Error(Text::tr("there is a node named %1 already", name));
        }
        daemons += addNodeLike(editor, static_cast<const Node&>(*model), name, changes);
        added.push_back(name);
    }
    if (daemons > 0) {
        editor.note(Text::tr("DaemonSets put %1 on %2.", podsText(daemons), Text::list(textsOf(added))));
    }
}

void edits::setMaximum(Editor& editor, Arguments& arguments) {
    const std::vector<std::string> given = std::exchange(arguments.operands, {});
    if (given.size() != 2 || parseNumber(given.back()).value_or(-1) < 0) {
        throw Error(Text::tr("name a group and its new maximum"));
    }
    const std::vector<const Object*> found = editor.cluster().all(Kind::AutoscalerStatus);
    if (found.empty() || !hasPart(found.front()->document["data"]["status"].text(), given.front())) {
        throw Error(Text::tr("the status of Cluster Autoscaler has no group %1", given.front()));
    }
    const Document status = found.front()->document;
    editor.put(Kind::AutoscalerStatus,
               status.with({"data", "maximums"},
                           fmt::format("{}{} {}\n", status["data"]["maximums"].text(), given.front(), given.back())));
    editor.note(Text::tr("The group %1 may grow to %2.", given.front(), given.back()));
}

} // namespace schedscope
