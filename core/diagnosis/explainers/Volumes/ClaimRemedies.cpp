#include "admission/VolumeMatch.h"
#include "diagnosis/ClaimCause.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/explainers/Volumes/Volumes.h"
#include "model/Fields.h"
#include "model/Json.h"

#include <fmt/format.h>

namespace schedscope::explainers {

namespace {

using Mismatch = VolumeMatch::Mismatch;

/// The StatefulSet's template that a claim was made from.
struct ClaimTemplate {
    static std::optional<ClaimTemplate> of(const Obstacle& obstacle, const VolumeClaim& claim) {
        const auto owner = Owner::of(obstacle.pod(), obstacle.cluster());
        const Object* set = owner && owner->kind == Kind::StatefulSet
                                ? obstacle.cluster().find(*owner->kind, owner->ns, owner->name)
                                : nullptr;
        for (const Document& each :
             set == nullptr ? std::span<const Document>() : set->document["spec"]["volumeClaimTemplates"].items()) {
            const std::string prefix = fmt::format("{}-{}-", each["metadata"]["name"].text(), set->name.view());
            if (claim.name.view().starts_with(prefix)) {
                return ClaimTemplate{
                    set, static_cast<std::size_t>(&each - set->document["spec"]["volumeClaimTemplates"].items().data()),
                    prefix};
            }
        }
        return std::nullopt;
    }

    const Object* set;
    std::size_t position;
    std::string claimPrefix;
};

/// Sets one field of the claim's spec. A claim without a volume holds no data, so it can be made again.
void proposeRemaking(const Obstacle& obstacle, const VolumeClaim& claim, Remedy remedy, Document::Path field,
                     const Document& value) {
    const Document patch = Document().with({"spec"}, Document().with(field, value));
    const auto pattern = ClaimTemplate::of(obstacle, claim);
    if (!pattern) {
        remedy.changedObject = &claim;
        remedy.edits = {patchLine("pvc", claim.ns, claim.name, patch)};
        remedy.commands = {recreationCommand("pvc", claim.ns, claim.name, patch)};
        obstacle.propose(remedy.causing(
            Text::tr("That recreates the claim %1, which holds no data yet. Change its manifest too.", claim.name)));
        return;
    }
    // The controller would make a deleted claim again from the old template, which cannot be patched.
    const Object& set = *pattern->set;
    const std::string path =
        fmt::format("/spec/volumeClaimTemplates/{}/spec/{}", pattern->position, fmt::join(field, "/"));
    const Document operations = Document::list({Document::mapping({{"op", "add"}, {"path", path}, {"value", value}})});
    remedy.commands = {
        recreationCommand("statefulset", set.ns, set.name, operations, {"--type=json"}, {"--cascade=orphan"})};
    remedy.edits = {patchLine("statefulset", set.ns, set.name, operations, "json")};
    std::vector<std::string> claims = {"delete", "pvc"};
    std::vector<std::string> pods = {"delete", "pod"};
    for (const VolumeClaim* each : obstacle.cluster().byIndex<VolumeClaim>(claim.ns)) {
        if (!each->isBound && each->name.view().starts_with(pattern->claimPrefix)) {
            remedy.edits.push_back(patchLine("pvc", each->ns, each->name, patch));
            claims.push_back(each->name.str());
            pods.push_back(set.name.str() + '-' + each->name.str().substr(pattern->claimPrefix.size()));
        }
    }
    // Their successors have the same names, and kubectl may wait for those to go too.
    remedy.commands.push_back("kubectl " + commandLine(claims, claim.ns, {"--wait=false"}));
    remedy.commands.push_back("kubectl " + commandLine(pods, claim.ns, {"--ignore-not-found", "--wait=false"}));
    remedy.changedObject = &set;
    obstacle.propose(remedy.causing(
        Text::tr("That recreates the StatefulSet and its unbound claims, which hold no data. Running pods stay.")));
}

void proposeCreatingClass(const Obstacle& obstacle, const Symbol& name, const StorageClass& model, int cost) {
    const Document metadata = Document::mapping({{"name", name},
                                                 {"annotations", {}},
                                                 {"labels", {}},
                                                 {"uid", {}},
                                                 {"resourceVersion", {}},
                                                 {"creationTimestamp", {}},
                                                 {"ownerReferences", {}}});
    const Document copy = model.document.with({"metadata"}, Document::mapping({{"name", name}}))
                              .withDefault({"kind"}, "StorageClass")
                              .withDefault({"apiVersion"}, infoOf(Kind::StorageClass).apiVersion);
    // The copy is made by the server, as the class's parameters are not kept here.
    obstacle.propose(
        {.kind = "create-class",
         .harm = cost,
         .title = Text::tr("Create the storage class %1 as a copy of %2", name, model.name),
         .edits = {commandLine({"apply"}, {}, {"--inline", toJson(copy)})},
         .commands = {fmt::format("kubectl {} | kubectl {} | kubectl create -f -",
                                  commandLine({"get", "storageclass", model.name.str()}, {}, {"-o", "json"}),
                                  commandLine({"patch"}, {},
                                              {"--local", "-f", "-", "-o", "json", "--type=merge", "-p",
                                               toJson(Document::mapping({{"metadata", metadata}}))}))}});
}

/// A claim that names no class takes one by a plain patch.
void proposeNamingClass(const Obstacle& obstacle, const VolumeClaim& claim, const Symbol& name, int cost) {
    Remedy remedy{"class", cost, Text::tr("Give the claim the class %1", name)};
    if (claim.document["spec"].has("storageClassName") || ClaimTemplate::of(obstacle, claim)) {
        proposeRemaking(obstacle, claim, remedy, {"storageClassName"}, name);
    } else {
        remedy.changedObject = &claim;
        remedy.run(patchLine("pvc", claim.ns, claim.name, Document().with({"spec", "storageClassName"}, name)));
        // The scheduler may try the pod again before it has seen the class, and then not for minutes.
        if (const auto owner = Owner::of(obstacle.pod(), obstacle.cluster());
            owner && owner->kind == Kind::Deployment) {
            remedy.commands.push_back("kubectl " + commandLine({"delete", "pod", obstacle.pod().name.str()}, claim.ns,
                                                               {"--ignore-not-found", "--wait=false"}));
        }
        obstacle.propose(remedy);
    }
}

/// A class that binds at once has its volume made before the pod is tried, so an edit stands for its provisioner.
void playProvisioner(const Obstacle& obstacle, const VolumeClaim& claim, const Symbol& className, Remedy& remedy) {
    const auto pattern = ClaimTemplate::of(obstacle, claim);
    for (const VolumeClaim* each : obstacle.cluster().byIndex<VolumeClaim>(claim.ns)) {
        if (each->isBound || (each != &claim && !(pattern && each->name.view().starts_with(pattern->claimPrefix)))) {
            continue;
        }
        const Document& own = each->document["spec"];
        const std::string name = fmt::format("pvc-{}-{}", each->ns.view(), each->name.view());
        const Document volume = Document::mapping({{"apiVersion", "v1"}, {"kind", "PersistentVolume"}})
                                    .with({"metadata", "name"}, name)
                                    .with({"spec", "storageClassName"}, className)
                                    .with({"spec", "accessModes"}, own["accessModes"])
                                    .with({"spec", "volumeMode"}, own["volumeMode"])
                                    .with({"spec", "capacity", "storage"}, own["resources"]["requests"]["storage"])
                                    .with({"spec", "hostPath", "path"}, "/" + name);
        remedy.edits.push_back(commandLine({"apply"}, {}, {"--inline", toJson(volume)}));
    }
    remedy.causing(Text::tr("The class's provisioner must then make the volume, which was not tried."));
}

void proposeClasses(const Obstacle& obstacle, const VolumeClaim& claim, CauseCode code) {
    const Cluster& cluster = obstacle.cluster();
    const auto meant = likelyObject(cluster, Kind::StorageClass, {}, claim.storageClass);
    const StorageClass* fallback = defaultStorageClass(cluster);
    for (const StorageClass* other : cluster.all<StorageClass>()) {
        const bool lacksClass = code == CauseCode::StorageClassMissing || code == CauseCode::NoDefaultStorageClass;
        const bool bindsAtOnce = !other->waitsForConsumer;
        if (other->name == claim.storageClass ||
            (bindsAtOnce && (!lacksClass || other->provisioner == "kubernetes.io/no-provisioner"))) {
            continue;
        }
        const auto provision = [&](const Symbol& className) {
            if (bindsAtOnce) {
                playProvisioner(obstacle, claim, className, obstacle.remedies.back());
            }
        };
        const int remoteness = other->name == meant ? 0 : other == fallback ? 1 : 2;
        if (code == CauseCode::StorageClassMissing) {
            // A class of the name that is asked for leaves the workload as its chart has it.
            const bool isFromTemplate = ClaimTemplate::of(obstacle, claim).has_value();
            proposeCreatingClass(obstacle, claim.storageClass, *other,
                                 (isFromTemplate ? harm::slip : harm::exception) + remoteness);
            provision(claim.storageClass);
        } else if (code == CauseCode::NoDefaultStorageClass) {
            const Document patch =
                Document().with({"metadata", "annotations", "storageclass.kubernetes.io/is-default-class"}, "true");
            obstacle
                .propose({"default-class", harm::cleanUp, Text::tr("Make %1 the default storage class", other->name)})
                .run(patchLine("storageclass", {}, other->name, patch))
                .causing(Text::tr("Every claim without a class then gets it."));
            provision(other->name);
        }
        const int cost = !lacksClass                          ? harm::weakerRule
                         : ClaimTemplate::of(obstacle, claim) ? harm::exception
                                                              : harm::tuning;
        proposeNamingClass(obstacle, claim, other->name, cost + remoteness);
        provision(other->name);
    }
}

void proposeMatching(const Obstacle& obstacle, const VolumeClaim& claim, const VolumeMatch& nearest) {
    const PersistentVolume& volume = *nearest.volume;
    const Mismatch mismatch = nearest.mismatches.front();
    if (mismatch == Mismatch::Size) {
        const Symbol storage("storage");
        const Quantity size = Quantity::ofUnits(roundedDown(storage, volume.capacity.units()));
        const bool isHalved = size + size < claim.request.value_or(Quantity());
        proposeRemaking(
            obstacle, claim,
            {"shrink", isHalved ? harm::lastResort : harm::tuning, Text::tr("Have the claim ask for %1", size.str())},
            {"resources", "requests", "storage"}, size.str());
    } else if (mismatch == Mismatch::AccessMode) {
        const Document& modes = volume.document["spec"]["accessModes"];
        proposeRemaking(obstacle, claim,
                        Remedy{"access", harm::exception,
                               Text::tr("Have the claim ask for %1", Text::list(textsOf(volume.accessModes)))}
                            .causing(Text::tr("Its pods must then do with that access.")),
                        {"accessModes"}, modes);
    } else if (mismatch == Mismatch::VolumeMode) {
        const char* mode = volume.isBlock ? "Block" : "Filesystem";
        proposeRemaking(obstacle, claim, {"mode", harm::weakerRule, Text::tr("Have the claim ask for %1", mode)},
                        {"volumeMode"}, mode);
    } else if (mismatch == Mismatch::Class && !volume.storageClass.empty()) {
        proposeNamingClass(obstacle, claim, volume.storageClass, harm::slip);
    } else if (mismatch == Mismatch::Class) {
        proposeRemaking(obstacle, claim, {"class", harm::slip, Text::tr("Give the claim the class %1", R"("")")},
                        {"storageClassName"}, "");
    } else if (mismatch == Mismatch::Selector) {
        std::vector<std::string> operands = {"label", "pv", volume.name.str()};
        for (const Requirement& each : claim.selector.requirements) {
            if (!each.matches(volume.labels)) {
                operands.push_back(
                    each.key.str() +
                    (each.admits(nullptr) ? "-" : '=' + (each.values.empty() ? "true" : each.values.front().str())));
            }
        }
        obstacle
            .propose({"label-volume", harm::newLabel,
                      Text::tr("Label the volume %1 with %2", volume.name, claim.selector.str())})
            .run(commandLine(operands, {}, {"--overwrite"}));
    } else if (volume.document["status"]["phase"].text() == "Released") {
        Remedy& remedy = obstacle.propose({"release", volume.claim == claim.id() ? harm::slip : harm::exception,
                                           Text::tr("Make the Released volume %1 available again", volume.name)});
        remedy
            .run(patchLine("pv", {}, volume.name, Document::mapping({{"spec", Document::mapping({{"claimRef", {}}})}})))
            .causing(Text::tr("It still holds the data of the claim %1.", volume.claim.value_or(SymbolPair()).second));
    }
}

} // namespace

void proposeClaimRemedies(const Obstacle& obstacle, const VolumeClaim& claim) {
    for (const VolumeMatch& match : VolumeMatch::allFor(obstacle.cluster(), claim)) {
        if (match.mismatches.size() == 1 && (match.mismatches.front() != Mismatch::Taken ||
                                             match.volume->document["status"]["phase"].text() == "Released")) {
            proposeMatching(obstacle, claim, match);
            break;
        }
    }
    if (claim.volumeName.empty()) {
        proposeClasses(obstacle, claim, causeOfClaim(obstacle.cluster(), claim).code);
    }
}

} // namespace schedscope::explainers
