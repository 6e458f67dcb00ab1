#include "whatif/Defaults.h"

#include "model/Fields.h"
#include "model/Json.h"
#include "model/Quantity.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

/// What the API server fills in, as JSON.
constexpr std::pair<std::string_view, std::string_view> serverDefaults[] = {
    {"allocationMode", R"("ExactCount")"},
    {"backoffLimit", "6"},
    {"completionMode", R"("NonIndexed")"},
    {"concurrencyPolicy", R"("Allow")"},
    {"count", "1"},
    {"dnsPolicy", R"("ClusterFirst")"},
    {"enableServiceLinks", "true"},
    {"failedJobsHistoryLimit", "1"},
    {"hostNetwork", "false"},
    {"manualSelector", "false"},
    {"maxSurge", R"("25%")"},
    {"maxUnavailable", R"("25%")"},
    {"parallelism", "1"},
    {"partition", "0"},
    {"podManagementPolicy", R"("OrderedReady")"},
    {"podReplacementPolicy", R"("TerminatingOrFailed")"},
    {"preemptionPolicy", R"("PreemptLowerPriority")"},
    {"progressDeadlineSeconds", "600"},
    {"protocol", R"("TCP")"},
    {"readOnly", "false"},
    {"reclaimPolicy", R"("Delete")"},
    {"restartPolicy", R"("Always")"},
    {"revisionHistoryLimit", "10"},
    {"schedulerName", R"("default-scheduler")"},
    {"serviceAccountName", R"("default")"},
    {"successfulJobsHistoryLimit", "3"},
    {"suspend", "false"},
    {"terminationGracePeriodSeconds", "30"},
    {"type", R"("RollingUpdate")"},
    {"type", R"("")"},
    {"volumeBindingMode", R"("Immediate")"},
    {"volumeMode", R"("Filesystem")"},
    {"whenDeleted", R"("Retain")"},
    {"whenScaled", R"("Retain")"},
};

/// Their keys are the user's own, so none of them has a default.
bool holdsLabels(std::string_view key) {
    return key == "labels" || key == "annotations" || key == "nodeSelector" || key == "matchLabels";
}

/// Whether the server, a controller or `kubectl rollout restart` adds this field, whatever its value.
bool isAddedField(std::string_view parent, std::string_view key) {
    static const auto labels = split("controller-uid job-name batch.kubernetes.io/controller-uid "
                                     "batch.kubernetes.io/job-name kubectl.kubernetes.io/restartedAt",
                                     ' ');
    static const auto fields = split("apiVersion kind replicas serviceAccount status", ' ');
    return contains(holdsLabels(parent) ? labels : fields, key);
}

/// The volume that admission gives every pod, and so every template that is inferred from one.
bool isTokenVolume(const Document& item) {
    return item.isMapping() && item["name"].type() == Document::Type::String &&
           item["name"].text().starts_with("kube-api-access-");
}

/// `parent` is the key of the mapping that holds the field.
bool isDefault(std::string_view parent, std::string_view key, const Document& value) {
    if (value.isNull() || holdsLabels(parent)) {
        return value.isNull();
    }
    if (value.isMapping()) {
        // An empty selector picks everything, where none picks nothing.
        const bool countsIfEmpty = key == "emptyDir" || (key.ends_with("elector") && key != "nodeSelector");
        return !countsIfEmpty && std::ranges::all_of(value.members(), [&](const Document::Member& each) {
            return isDefault(key, each.key.text(), each.value);
        });
    }
    if (value.type() == Document::Type::List) {
        return std::ranges::all_of(value.items(), isTokenVolume);
    }
    // A sidecar's `restartPolicy` and a budget's `maxUnavailable` have no default.
    if (parent == "initContainers" || (key == "maxUnavailable" && parent != "rollingUpdate")) {
        return false;
    }
    const std::string json = toJson(value);
    return contains(serverDefaults, std::pair<std::string_view, std::string_view>(key, json));
}

bool isSameQuantity(const Document& first, const Document& second) {
    try {
        return Quantity::read(first) == Quantity::read(second);
    } catch (const BadValue&) {
        return false;
    }
}

Document storedForm(std::string_view key, const Document& old, const Document& applied);

Document storedList(std::string_view key, const Document& old, const Document& applied) {
    std::vector<Document> items;
    const Document given = filterList(old, std::not_fn(isTokenVolume));
    const bool hasToken = std::ranges::any_of(applied.items(), isTokenVolume);
    const auto olds = hasToken ? old.items() : given.items();
    for (const Document& item : applied.items()) {
        items.push_back(items.size() < olds.size() ? storedForm(key, olds[items.size()], item) : item);
    }
    if (!hasToken) {
        std::ranges::copy_if(old.items(), std::back_inserter(items), isTokenVolume);
    }
    return Document::list(std::move(items));
}

Document storedMapping(std::string_view key, const Document& old, const Document& applied) {
    const bool holdsQuantities = contains(split("requests limits hard overhead podFixed", ' '), key);
    std::vector<Document::Member> members;
    for (const auto& [name, value] : applied.members()) {
        const Document& before = old[name.text()];
        if (holdsQuantities && !before.isNull() && !value.isNull() && isSameQuantity(before, value)) {
            members.push_back({name, before});
        } else if (!value.isNull() && (!before.isNull() || !isDefault(key, name.text(), value))) {
            members.push_back({name, storedForm(name.text(), before, value)});
        }
    }
    for (const auto& [name, value] : old.members()) {
        if (applied.has(name.text())) {
            continue;
        }
        if (isAddedField(key, name.text()) || isDefault(key, name.text(), value)) {
            members.push_back({name, value});
        } else if (value.isMapping() && (name.text() == "metadata" || holdsLabels(name.text()))) {
            if (const Document kept = storedMapping(name.text(), value, {}); !kept.members().empty()) {
                members.push_back({name, kept});
            }
        }
    }
    return Document::mapping(std::move(members));
}

Document storedForm(std::string_view key, const Document& old, const Document& applied) {
    if (old == applied || old.type() != applied.type()) {
        return applied;
    }
    if (applied.type() == Document::Type::List) {
        return storedList(key, old, applied);
    }
    return applied.isMapping() ? storedMapping(key, old, applied) : applied;
}

} // namespace

Document withStoredDefaults(const Document& old, const Document& applied) {
    return storedForm({}, old, applied);
}

} // namespace schedscope
