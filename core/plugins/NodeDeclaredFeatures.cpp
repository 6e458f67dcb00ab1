#include "plugins/NodeDeclaredFeatures.h"

#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

bool restartsAll(const Document& rule) {
    return rule["action"].text() == "RestartAllContainers";
}

bool hasBindOptions(const Document& mount) {
    return !mount["bindMountOptions"].items().empty();
}

bool anyContainerHas(const Document& spec, std::string_view list, bool (*test)(const Document&)) {
    const auto has = [&](const Document& container) { return std::ranges::any_of(container[list].items(), test); };
    return std::ranges::any_of(spec["containers"].items(), has) ||
           std::ranges::any_of(spec["initContainers"].items(), has);
}

Document withoutRestartingAll(const Document& spec) {
    return withEachContainer(spec, [](const Document& container) {
        return container.with({"restartPolicyRules"},
                              filterList(container["restartPolicyRules"], std::not_fn(restartsAll)));
    });
}

Document withoutBindOptions(const Document& spec) {
    return withEachContainer(spec, [](const Document& container) {
        return container.with({"volumeMounts"}, mapList(container["volumeMounts"], [](const Document& mount) {
                                  return mount.with({"bindMountOptions"}, {});
                              }));
    });
}

Document withHostUsers(const Document& spec) {
    return spec.with({"hostUsers"}, {});
}

class NodeDeclaredFeatures final : public NodeFilter<NodeDeclaredFeatures> {
public:
    using NodeFilter::NodeFilter;

    Status preFilter() override {
        std::ranges::transform(featuresNeededBy(pod(), release()), std::back_inserter(needed_),
                               [](const NeededFeature& each) { return Symbol(each.name); });
        return needed_.empty() ? Status::skip() : Status();
    }

    Verdict rule(NodeIndex node) const {
        return std::ranges::all_of(needed_,
                                   [&](const Symbol& each) { return contains(nodes()[node].declaredFeatures, each); })
                   ? Verdict()
                   : Verdict::unresolvable();
    }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {"node(s) didn't match Pod's required features"};
    }

    Finding finding(NodeIndex node) const override {
        std::vector<Symbol> lacking = needed_;
        std::erase_if(lacking, [&](const Symbol& each) { return contains(nodes()[node].declaredFeatures, each); });
        return {Text::tr("its kubelet does not declare %1", Text::list(textsOf(lacking)))};
    }

private:
    std::vector<Symbol> needed_;
};

} // namespace

std::vector<NeededFeature> featuresNeededBy(const Pod& pod, const Release& release) {
    const Document& spec = pod.document["spec"];
    std::vector<NeededFeature> needed;
    if (anyContainerHas(spec, "restartPolicyRules", restartsAll)) {
        needed.push_back({"RestartAllContainersOnContainerExits", "restartPolicyRules", withoutRestartingAll});
    }
    if (release.hostNetworkUsersIsFeature && spec["hostNetwork"].flag() && spec["hostUsers"] == Document(false)) {
        needed.push_back({"UserNamespacesHostNetworkSupport", "hostUsers", withHostUsers});
    }
    if (release.bindMountOptionsAreFeature && anyContainerHas(spec, "volumeMounts", hasBindOptions)) {
        needed.push_back({"VolumeBindMountOptions", "bindMountOptions", withoutBindOptions});
    }
    return needed;
}

PluginInfo nodeDeclaredFeatures() {
    return {.name = "NodeDeclaredFeatures",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<NodeDeclaredFeatures>,
            .needPreparation = {Point::Filter}};
}

} // namespace schedscope::plugins
