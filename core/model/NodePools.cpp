#include "model/NodePools.h"

#include "model/Fields.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

PoolRequirement readPoolRequirement(const Document& source) {
    PoolRequirement requirement{
        require(source, "key").symbol(),
        static_cast<PoolRequirement::Operator>(readChoice(
            require(source, "operator"), {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Gte", "Lte"})),
        readSymbols(source["values"]), source["minValues"].integer()};
    if (requirement.op >= PoolRequirement::Operator::Gt &&
        (requirement.values.size() != 1 || !parseNumber(requirement.values.front().view()))) {
        throw BadValue(source, Text::tr("`%1` needs one whole number in `values`", source["operator"].text()));
    }
    return requirement;
}

} // namespace

NodeRecipe::NodeRecipe(const Document& spec)
    : requirements(readList(spec["requirements"], readPoolRequirement)), taints(readList(spec["taints"], Taint::read)),
      startupTaints(readList(spec["startupTaints"], Taint::read)), classGroup(spec["nodeClassRef"]["group"].symbol()),
      classKind(spec["nodeClassRef"]["kind"].symbol()), className(spec["nodeClassRef"]["name"].symbol()) {}

NodePool::NodePool(const Document& source)
    : Object(ownKind, source), recipe(source["spec"]["template"]["spec"]),
      nodeLabels(Labels::read(source["spec"]["template"]["metadata"]["labels"])),
      limits(ResourceList::read(source["spec"]["limits"])), weight(readInt32(source["spec"]["weight"])) {}

ObjectPtr decodeNodeClass(Kind kind, const Document& source) {
    const Document& spec = source["spec"];
    const Document& kubelet = spec["kubelet"];
    for (const Document* count : {&kubelet["maxPods"], &spec["maxPods"], &spec["osDiskSizeGB"]}) {
        readInt32(*count);
    }
    ResourceList::read(kubelet["kubeReserved"]);
    ResourceList::read(kubelet["systemReserved"]);
    kubelet["evictionHard"]["memory.available"].text();
    Quantity::read(spec["ephemeralStorage"]["size"]);
    readList(spec["blockDeviceMappings"],
             [](const Document& each) { return Quantity::read(each["ebs"]["volumeSize"]); });
    readList(source["status"]["subnets"], [](const Document& each) { return each["zone"].text(); });
    return std::make_shared<const Object>(kind, source);
}

NodeClaim::NodeClaim(const Document& source)
    : Object(ownKind, source), recipe(source["spec"]), providerId(document["status"]["providerID"].text()),
      nodeName(source["status"]["nodeName"].symbol()), capacity(ResourceList::read(source["status"]["capacity"])),
      allocatable(ResourceList::read(source["status"]["allocatable"])) {}

} // namespace schedscope
