#include "redaction/DocumentRenamer.h"

#include "model/Json.h"
#include "model/Strings.h"
#include "redaction/Vocabulary.h"
#include "snapshot/Dump.h"
#include "snapshot/YamlWriter.h"

#include <re2/re2.h>

namespace schedscope::redaction {

enum class DocumentRenamer::Role : std::uint8_t {
    Other,
    Kept,
    Dropped,
    Name,
    Key,
    Message,
    Labels,
    Annotations,
    /// A mapping whose keys are names.
    ByName,
    /// Its items have a resource in `name`.
    Resources,
    Group,
    ProviderId,
    Argument,
    Attribute,
    Specification,
    Expression,
    ConfigMapData,
    VolcanoConfig,
    YuniKornConfig,
    YuniKornRule,
};

DocumentRenamer::Role DocumentRenamer::roleOf(std::string_view field) {
    static const auto roles = [] {
        const std::pair<Role, std::string_view> rows[] = {
            {Role::Kept, "kind fsType architecture operatingSystem kubeletVersion dequeueStrategy schedule timeZone "
                         "filterVerb preemptVerb prioritizeVerb bindVerb nodesortpolicy apiVersions"},
            {Role::Dropped, "addresses podCIDR podCIDRs podIP podIPs hostIPs clusterIP clusterIPs externalIPs "
                            "loadBalancer loadBalancerIP loadBalancerSourceRanges machineID bootID systemUUID "
                            "networkData env envFrom command tlsConfig description managedFields selfLink"},
            {Role::Name, "name namespace namespaces"},
            {Role::Key, "key topologyKey topologyKeys matchLabelKeys mismatchLabelKeys coveredResources resource "
                        "ignoredResources extendedResourceName resourceName user users groups"},
            {Role::Message, "message note reason errorMessage component reportingComponent reportingController"},
            {Role::Labels, "labels matchLabels nodeSelector selector nodeLabels tags"},
            {Role::Annotations, "annotations"},
            {Role::ByName, "disruptedPods minTaskMember taskStatusCount"},
            {Role::Resources, "resources managedResources total"},
            {Role::Group, "apiVersion apiGroup apiGroups"},
            {Role::ProviderId, "providerID externalID nodeID"},
            {Role::Argument, "args"},
            {Role::Attribute, "matchAttribute distinctAttribute"},
            {Role::Specification, "string version"},
            {Role::Expression, "expression"},
            {Role::ConfigMapData, "data"},
            {Role::YuniKornRule, "placementrules"}};
        absl::flat_hash_map<std::string_view, Role> all;
        for (const auto& [role, fields] : rows) {
            std::ranges::for_each(split(fields, ' '), [&, role = role](std::string_view each) { all[each] = role; });
        }
        return all;
    }();
    const auto found = roles.find(field);
    return found == roles.end() ? Role::Other : found->second;
}

Document DocumentRenamer::rename(const Document& document, std::optional<Kind> kind) {
    isOfDevices_ = kind && infoOf(*kind).group() == "resource.k8s.io";
    const Document renamed = inRole(document, Role::Other);
    // OpenShift has one, under a fixed name.
    return kind == Kind::OpenShiftScheduler ? document.with({"metadata"}, renamed["metadata"].with({"name"}, "cluster"))
                                                  .with({"spec"}, renamed["spec"])
                                            : renamed;
}

Document DocumentRenamer::renameAt(std::span<const std::string> path, const Document& value) {
    std::vector<std::string_view> fields;
    std::ranges::copy_if(path, std::back_inserter(fields),
                         [](const std::string& step) { return step != "-" && !parseNumber(step); });
    const Role parent = fields.size() < 2 ? Role::Other : roleOf(fields[fields.size() - 2]);
    return ofMember({}, parent, fields.empty() ? "" : fields.back(), value).value;
}

std::string DocumentRenamer::renameStep(std::string_view parent, std::string_view step) const {
    static const RE2 field("[A-Za-z][A-Za-z0-9]*");
    const Role role = roleOf(parent);
    const bool isLabel = (role == Role::Labels && !step.starts_with("match") && step != "nodeSelectorTerms") ||
                         role == Role::Annotations;
    return !isLabel && RE2::FullMatch(step, field) ? std::string(step) : renamer_.key(step);
}

Document DocumentRenamer::inRole(const Document& document, Role role) {
    const Document::Type type = document.type();
    if (role == Role::Dropped) {
        return {};
    }
    if (role == Role::Kept || type < Document::Type::String) {
        return document;
    }
    Question question{document, role, isOfDevices_};
    if (const auto known = answers_.find(question); known != answers_.end()) {
        return known->second;
    }
    Document answer = type == Document::Type::String ? ofString(document.text(), role)
                      : type == Document::Type::List
                          ? mapList(document, [&](const Document& item) { return inRole(item, role); })
                          : ofMapping(document, role);
    answers_.emplace(std::move(question), answer);
    return answer;
}

Document DocumentRenamer::ofMapping(const Document& mapping, Role role) {
    std::vector<Document::Member> members;
    for (const auto& [key, value] : mapping.members()) {
        if (Document::Member member = ofMember(mapping, role, key.text(), value);
            value.isNull() || !member.value.isNull()) {
            members.push_back({member.key == key ? key : member.key, std::move(member.value)});
        }
    }
    return Document::mapping(std::move(members));
}

Document::Member DocumentRenamer::ofMember(const Document& mapping, Role role, std::string_view key,
                                           const Document& value) {
    const bool isString = value.type() == Document::Type::String;
    const bool isLeaf = value.type() <= Document::Type::String;
    if ((role == Role::Labels || role == Role::Annotations) && isLeaf) {
        return {renamer_.key(key), !isString              ? value
                                   : role == Role::Labels ? renamer_.value(key, value.text())
                                                          : ofAnnotation(key, value.text())};
    }
    if (role == Role::ByName) {
        return {renamer_.name(key), inRole(value, Role::Other)};
    }
    if (role == Role::ConfigMapData && isString) {
        const Role inner = key == "queues.yaml"              ? Role::YuniKornConfig
                           : key == "volcano-scheduler.conf" ? Role::VolcanoConfig
                                                             : Role::Other;
        return {key, ofEmbedded(value.text(), inner)};
    }
    if (role == Role::YuniKornRule && (key == "name" || key == "type" || key == "value") && isString) {
        const bool namesLabel = mapping["name"] == Document("tag");
        return {key, key != "value" ? value
                     : namesLabel   ? renamer_.key(value.text())
                                    : renamer_.value("queue", value.text())};
    }
    if (role == Role::YuniKornConfig && key == "name" && isString) {
        return {key, renamer_.value("queue", value.text())};
    }
    if (role == Role::VolcanoConfig) {
        return {hasPart(key, "/") ? renamer_.key(key) : std::string(key), inRole(value, role)};
    }
    if ((key == "value" || key == "values") && !value.isMapping()) {
        const std::string_view label = mapping["key"].type() == Document::Type::String ? mapping["key"].text() : "";
        const auto ofValue = [&](const Document& each) -> Document {
            return each.type() == Document::Type::String ? renamer_.value(label, each.text())
                                                         : inRole(each, Role::Other);
        };
        // A device's capacity has an amount here.
        return {key, isOfDevices_ && label.empty() ? value : isLeaf ? ofValue(value) : mapList(value, ofValue)};
    }
    Role inner = role == Role::Resources && key == "name" ? Role::Key : roleOf(key);
    if (inner == Role::Other && (role == Role::YuniKornRule || (role == Role::YuniKornConfig && key == "queues") ||
                                 (role == Role::YuniKornConfig && key == "partitions"))) {
        inner = role;
    }
    return {isOfDevices_ ? renamer_.attribute(key) : renameStep({}, key), inRole(value, inner)};
}

Document DocumentRenamer::ofString(std::string_view text, Role role) {
    switch (role) {
    case Role::Name:
        // Elsewhere twelve digits are an amount, and here an account.
        return text.size() == 12 && !isConstant(text) ? renamer_.name(text) : renamer_.scalar(text);
    case Role::Key:
    case Role::Resources:
        return renamer_.key(text);
    case Role::Message:
        return isConstant(text) ? std::string(text) : renamer_.message(text);
    case Role::Group:
        return !hasPart(text, ".")  ? std::string(text)
               : hasPart(text, "/") ? renamer_.attribute(text)
                                    : renamer_.name(text);
    case Role::ProviderId:
        return renamer_.providerId(text);
    case Role::Argument:
        return text.starts_with("--feature-gates=") ? std::string(text)
               : takePrefix(text, "--config=")      ? "--config=" + renamer_.name(text)
                                                    : "";
    case Role::Attribute:
        return renamer_.attribute(text);
    case Role::Specification:
        return renamer_.specification(text);
    case Role::Expression:
        return renamer_.expression(text);
    case Role::VolcanoConfig:
        return hasPart(text, "/") ? renamer_.assignments(text) : std::string(text);
    default:
        return renamer_.scalar(text);
    }
}

Document DocumentRenamer::ofAnnotation(std::string_view key, std::string_view text) {
    if (text.starts_with('{') || text.starts_with('[')) {
        return ofEmbedded(text, Role::Other);
    }
    if (key.starts_with("capacity.cluster-autoscaler.") && !isMeasure(text)) {
        return renamer_.assignments(text);
    }
    const bool isSentence =
        key == "schedscope.io/refusal" || key == "schedscope.io/admission" || key.ends_with("/limit-ranger");
    return isSentence ? renamer_.message(text) : renamer_.value(key, text);
}

Document DocumentRenamer::ofEmbedded(std::string_view text, Role role) {
    try {
        const Document inner = hasPart(text, "Cluster-wide:") ? Document() : parseDocument({}, text).document;
        if (inner.type() > Document::Type::String) {
            const Document renamed = inRole(inner, role);
            return text.starts_with('{') || text.starts_with('[') ? toJson(renamed) : toYaml(renamed);
        }
    } catch (const Error&) {
        return renamer_.message(text); // Whoever reads it will say that it is broken.
    }
    return renamer_.message(text);
}

} // namespace schedscope::redaction
