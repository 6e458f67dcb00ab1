#include "model/Fields.h"
#include "model/Omission.h"
#include "model/Strings.h"
#include "snapshot/describe/Readers.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

/// A type of volume, and its fields as "Printed:inTheApi".
struct SourceFormat {
    std::string_view type;
    std::string_view field;
    std::string_view fields;
};

constexpr SourceFormat sourceFormats[] = {
    {"PersistentVolumeClaim", "persistentVolumeClaim", "ClaimName:claimName"},
    {"CSI", "csi", "Driver:driver VolumeHandle:volumeHandle"},
    {"LocalVolume", "local", "Path:path"},
    {"HostPath", "hostPath", "Path:path"},
    {"EmptyDir", "emptyDir", "Medium:medium SizeLimit:sizeLimit"},
    {"NFS", "nfs", "Server:server Path:path"},
    {"AWSElasticBlockStore", "awsElasticBlockStore", "VolumeID:volumeID"},
    {"GCEPersistentDisk", "gcePersistentDisk", "PDName:pdName"},
    {"AzureDisk", "azureDisk", "DiskName:diskName DiskURI:diskURI"},
    {"Cinder", "cinder", "VolumeID:volumeID"},
    {"PortworxVolume", "portworxVolume", "VolumeID:volumeID"},
    {"ISCSI", "iscsi", "TargetPortal:targetPortal IQN:iqn"},
    {"RBD", "rbd", "RBDImage:image RBDPool:pool"},
};

/// "[a b]" or "[a, b]"
Document itemsIn(std::string_view text) {
    takePrefix(text, "[");
    takeSuffix(text, "]");
    std::vector<Document> items;
    for (std::string_view item : split(text, ' ')) {
        takeSuffix(item, ",");
        items.emplace_back(item);
    }
    return listOf(std::move(items));
}

Document readAccessModes(const Section& modes) {
    constexpr std::pair<std::string_view, std::string_view> names[] = {
        {"RWO", "ReadWriteOnce"}, {"ROX", "ReadOnlyMany"}, {"RWX", "ReadWriteMany"}, {"RWOP", "ReadWriteOncePod"}};
    std::vector<Document> found;
    for (const auto& [brief, name] : names) {
        if (contains(split(modes.value(), ','), brief)) {
            found.emplace_back(name);
        }
    }
    return listOf(std::move(found));
}

Document readCapacity(const Section& capacity) {
    // A claim that names its volume prints 0 until it is bound.
    return capacity.value().empty() || capacity.value() == "0"
               ? Document()
               : fieldsOf({{"storage", quantityIn(capacity.head(), capacity.value())}});
}

Document readClaimSpec(const Section& claim) {
    return Document::mapping({})
        .with({"storageClassName"}, textOf(claim["StorageClass"]))
        .with({"volumeName"}, textOf(claim["Volume"]))
        .with({"volumeMode"}, textOf(claim["VolumeMode"]));
}

/// "zone in [a, b]", "gpu exists"
Document readExpression(const Line& line) {
    static const RE2 pattern(R"((\S+) (\w+)(?: (\[.*\]))?)");
    std::string key;
    std::string written;
    std::string values;
    if (RE2::FullMatch(line.text, pattern, &key, &written, &values)) {
        for (const std::string_view op : {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}) {
            if (equalsIgnoringCase(op, written)) {
                return fieldsOf({{"key", key}, {"operator", op}, {"values", itemsIn(values)}});
            }
        }
    }
    throw line.isNot(Text::tr("a selector"));
}

Document readTerms(const Section& terms, std::string_view field, bool hasOperators) {
    std::vector<Document> found;
    for (const Section& term : terms.fields()) {
        std::vector<Document> expressions;
        for (const Line& line : term.entries()) {
            const Document expression = readExpression(line);
            expressions.push_back(hasOperators ? expression : expression.with({"operator"}, {}));
        }
        found.push_back(Document::mapping({}).with({field}, listOf(std::move(expressions))));
    }
    return listOf(std::move(found));
}

std::string_view phaseOf(const Section& object, bool isBound, std::string_view otherwise) {
    const std::string_view printed = object["Status"].value();
    if (!printed.starts_with("Terminating")) {
        return printed;
    }
    return isBound ? "Bound" : otherwise;
}

} // namespace

Document readVolumeSource(const Section& source) {
    const std::string_view printed = source["Type"].value();
    const std::string_view type = printed.substr(0, printed.find(' '));
    if (type == "EphemeralVolume") {
        const Document claim = withOmission(fieldsOf({{"spec", readClaimSpec(source)}}), Omission::Spec);
        return Document().with({"ephemeral", "volumeClaimTemplate"}, claim);
    }
    const auto* format = std::ranges::find(sourceFormats, type, &SourceFormat::type);
    if (format == std::end(sourceFormats)) {
        return {};
    }
    Document fields = Document::mapping({})
                          .with({"readOnly"}, isSet(source["ReadOnly"]) ? Document(true) : Document())
                          .with({"monitors"}, itemsIn(source["CephMonitors"].value()));
    for (const std::string_view pair : split(format->fields, ' ')) {
        const auto names = split(pair, ':');
        fields = fields.with({names[1]}, textOf(source[names[0]]));
    }
    return Document::mapping({{format->field, fields}});
}

Document readClaim(const Section& claim) {
    // The size and the modes are those of the status, so a pending claim has none.
    const Document capacity = readCapacity(claim["Capacity"]);
    const Document status = fieldsOf({{"phase", textOf(phaseOf(claim, !capacity.isNull(), "Pending"))},
                                      {"capacity", capacity},
                                      {"accessModes", readAccessModes(claim["Access Modes"])},
                                      {"conditions", conditionsOf(claim["Conditions"])}});
    return withOmission(fieldsOf({{"spec", readClaimSpec(claim)}, {"status", status}}), Omission::Spec);
}

Document readClaimTemplates(const Section& templates) {
    std::vector<Document> claims;
    for (const Section& field : templates.fields()) {
        if (field.key() == "Name") {
            claims.push_back(withOmission(Document().with({"metadata", "name"}, field.value()), Omission::Spec));
        } else if (claims.empty()) {
            continue;
        } else if (field.key() == "StorageClass") {
            claims.back() = claims.back().with({"spec", "storageClassName"}, textOf(field));
        } else if (field.key() == "Capacity") {
            claims.back() = claims.back().with({"spec", "resources", "requests"}, readCapacity(field));
        } else if (field.key() == "Access Modes") {
            claims.back() = claims.back().with({"spec", "accessModes"}, itemsIn(field.value()));
        }
    }
    return listOf(std::move(claims));
}

Document readVolume(const Section& volume) {
    const auto claim = split(volume["Claim"].value(), '/');
    const std::string_view phase = phaseOf(volume, !claim.empty(), "Available");
    Document reference;
    if (claim.size() == 2) {
        // A released volume is kept for a claim that is gone, not for a new one of that name.
        const bool isGone = phase == "Released" || phase == "Failed";
        reference = fieldsOf({{"namespace", claim[0]}, {"name", claim[1]}, {"uid", isGone ? "deleted" : Document()}});
    }
    const Document terms = readTerms(volume["Node Affinity"]["Required Terms"], "matchExpressions", true);
    const Document spec =
        readVolumeSource(volume["Source"])
            .with({"storageClassName"}, textOf(volume["StorageClass"]))
            .with({"claimRef"}, reference)
            .with({"persistentVolumeReclaimPolicy"}, textOf(volume["Reclaim Policy"]))
            .with({"accessModes"}, readAccessModes(volume["Access Modes"]))
            .with({"volumeMode"}, textOf(volume["VolumeMode"]))
            .with({"capacity"}, readCapacity(volume["Capacity"]))
            .with({"nodeAffinity"}, fieldsOf({{"required", fieldsOf({{"nodeSelectorTerms", terms}})}}));
    return fieldsOf(
        {{"spec", spec}, {"status", fieldsOf({{"phase", textOf(phase)}, {"message", textOf(volume["Message"])}})}});
}

Document readStorageClass(const Section& storageClass) {
    const Document result =
        fieldsOf({{"provisioner", textOf(storageClass["Provisioner"])},
                  {"allowVolumeExpansion", isSet(storageClass["AllowVolumeExpansion"])},
                  {"reclaimPolicy", textOf(storageClass["ReclaimPolicy"])},
                  {"volumeBindingMode", textOf(storageClass["VolumeBindingMode"])},
                  {"allowedTopologies", readTerms(storageClass["AllowedTopologies"], "matchLabelExpressions", false)}});
    return isSet(storageClass["IsDefaultClass"])
               ? result.with({"metadata", "annotations", "storageclass.kubernetes.io/is-default-class"}, "true")
               : result;
}

Document readCsiNode(const Section& node) {
    std::vector<Document> drivers;
    for (const Section& driver : node["Spec"]["Drivers"].fields()) {
        drivers.push_back(fieldsOf({{"name", driver.key()},
                                    {"nodeID", textOf(driver["Node ID"])},
                                    {"allocatable", fieldsOf({{"count", numberOf(driver["Allocatables"]["Count"])}})},
                                    {"topologyKeys", itemsIn(driver["Topology Keys"].value())}}));
    }
    return Document().with({"spec", "drivers"}, Document::list(std::move(drivers)));
}

} // namespace schedscope::describe
