#include "model/Storage.h"

#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

VolumeTraits readTraits(const Document& source) {
    const Document& spec = source["spec"];
    const Document& betaClass = source["metadata"]["annotations"][VolumeClaim::betaClassAnnotation];
    return {(betaClass.isNull() ? spec["storageClassName"] : betaClass).symbol(),
            spec["volumeAttributesClassName"].symbol(), readSymbols(spec["accessModes"]),
            readChoice(spec["volumeMode"], {"Filesystem", "Block"}, 0) == 1};
}

std::optional<Quantity> readOptionalQuantity(const Document& value) {
    return value.isNull() ? std::nullopt : std::optional(Quantity::read(value));
}

NodeSelectorTerm readTopologyTerm(const Document& term) {
    const auto readExpression = [](const Document& expression) {
        return Requirement{expression["key"].symbol(), Requirement::Operator::In, readSymbols(expression["values"])};
    };
    return {readList(term["matchLabelExpressions"], readExpression), {}};
}

} // namespace

VolumeClaim::VolumeClaim(const Document& source) : Object(ownKind, source), VolumeTraits(readTraits(source)) {
    const Document& spec = source["spec"];
    volumeName = spec["volumeName"].symbol();
    if (const Document& node = annotation(selectedNodeAnnotation); !node.isNull()) {
        selectedNode = node.symbol();
    }
    request = readOptionalQuantity(spec["resources"]["requests"]["storage"]);
    selector = LabelSelector::read(spec["selector"]);
    isBound = !volumeName.empty() && !annotation(bindCompletedAnnotation).isNull();
    isLost = source["status"]["phase"].text() == "Lost";
}

PersistentVolume::PersistentVolume(const Document& source) : Object(ownKind, source), VolumeTraits(readTraits(source)) {
    const Document& spec = source["spec"];
    indexKey = storageClass;
    capacity = Quantity::read(spec["capacity"]["storage"]);
    nodeAffinity = NodeSelector::read(spec["nodeAffinity"]["required"]);
    if (spec.has("csi")) {
        csi = {spec["csi"]["driver"].symbol(), spec["csi"]["volumeHandle"].symbol()};
    }
    const Document& written = source["metadata"]["labels"];
    disk = Disk::read(spec, written[names::betaZone.view()].text(written[names::zone.view()].text()));
    if (const Document& reference = spec["claimRef"]; !reference.isNull()) {
        claim = {reference["namespace"].symbol(), reference["name"].symbol()};
        claimUid = reference["uid"].text();
    }
    isAvailable = source["status"]["phase"].text() == "Available";
}

bool PersistentVolume::isReservedFor(const VolumeClaim& candidate) const {
    return claim && claim->first == candidate.ns && claim->second == candidate.name &&
           (claimUid.empty() || claimUid == candidate.uid());
}

StorageClass::StorageClass(const Document& source) : Object(ownKind, source) {
    provisioner = source["provisioner"].symbol();
    waitsForConsumer = readChoice(source["volumeBindingMode"], {"Immediate", "WaitForFirstConsumer"}, 0) == 1;
    if (!source["allowedTopologies"].items().empty()) {
        allowedTopologies = NodeSelector{readList(source["allowedTopologies"], readTopologyTerm)};
    }
}

CsiNode::CsiNode(const Document& source) : Object(ownKind, source) {
    for (const Document& driver : source["spec"]["drivers"].items()) {
        drivers.push_back(driver["name"].symbol());
        if (const Document& count = driver["allocatable"]["count"]; !count.isNull()) {
            limits.emplace_back(driver["name"].symbol(), count.integer());
        }
    }
    const std::string_view migrated = annotation(migratedPluginsAnnotation).text();
    for (const std::string_view plugin : split(migrated, ',')) {
        migratedPlugins.emplace_back(plugin);
    }
}

CsiDriver::CsiDriver(const Document& source)
    : Object(ownKind, source), reportsCapacity(source["spec"]["storageCapacity"].flag()),
      mustBeInstalled(source["spec"]["preventPodSchedulingIfMissing"].flag()) {}

StorageCapacity::StorageCapacity(const Document& source) : Object(ownKind, source) {
    indexKey = source["storageClassName"].symbol();
    topology = LabelSelector::read(source["nodeTopology"]);
    capacity = Quantity::read(source["capacity"]);
    largestVolume = readOptionalQuantity(source[source.has("maximumVolumeSize") ? "maximumVolumeSize" : "capacity"]);
}

VolumeAttachment::VolumeAttachment(const Document& source) : Object(ownKind, source) {
    const Document& spec = source["spec"];
    indexKey = spec["nodeName"].symbol();
    attacher = spec["attacher"].symbol();
    volumeName = spec["source"]["persistentVolumeName"].symbol();
}

} // namespace schedscope
