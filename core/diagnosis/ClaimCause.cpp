#include "diagnosis/ClaimCause.h"

#include "admission/VolumeMatch.h"
#include "diagnosis/KubeletCause.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/Remedy.h"
#include "model/AdmissionNote.h"
#include "model/Conditions.h"
#include "model/Fields.h"
#include "model/Omission.h"
#include "model/Strings.h"

namespace schedscope {

namespace {

using Mismatch = VolumeMatch::Mismatch;

Text modesOf(const VolumeTraits& traits) {
    return Text::list(textsOf(traits.accessModes));
}

Cause causeOfTaken(const PersistentVolume& volume) {
    const std::string holder = volume.claim ? volume.claim->first.str() + '/' + volume.claim->second.str() : "";
    const std::string_view phase = volume.document["status"]["phase"].text();
    if (phase == "Released") {
        return Cause{CauseCode::VolumeTaken,
                     Text::tr("The volume %1 is Released: it still names the deleted claim %2.", volume.name, holder)};
    }
    if (holder.empty()) {
        return Cause{CauseCode::VolumeTaken, Text::tr("The volume %1 is %2, not Available.", volume.name,
                                                      volume.terminating ? "Terminating" : phase)};
    }
    return Cause{CauseCode::VolumeTaken, phase == "Bound"
                                             ? Text::tr("No volume is free: %1 is bound to %2.", volume.name, holder)
                                             : Text::tr("The volume %1 is reserved for %2.", volume.name, holder)}
        .advise(Text::tr("Provide another volume like %1", volume.name));
}

Cause causeOfMismatch(const VolumeClaim& claim, const VolumeMatch& nearest) {
    const PersistentVolume& volume = *nearest.volume;
    const std::string asked = claim.request.value_or(Quantity()).str();
    switch (nearest.mismatches.front()) {
    case Mismatch::Taken:
        return causeOfTaken(volume);
    case Mismatch::Class:
        return {CauseCode::NoVolume, Text::tr("The claim has the class \"%1\", and the volume %2 has \"%3\".",
                                              claim.storageClass, volume.name, volume.storageClass)};
    case Mismatch::Size:
        return Cause{
            CauseCode::VolumeTooSmall,
            Text::tr("The claim asks for %1, and the largest free volume holds %2.", asked, volume.capacity.str()),
            Symbol("storage")}
            .note(asked == volume.capacity.str() + 'i'
                      ? Text::tr("Without the i, a unit counts in thousands, and is smaller.")
                      : Text());
    case Mismatch::AccessMode:
        return {CauseCode::VolumeAccessMode, Text::tr("The claim asks for %1, and the volume %2 offers %3.",
                                                      modesOf(claim), volume.name, modesOf(volume))};
    case Mismatch::VolumeMode:
        return {CauseCode::NoVolume,
                Text::tr("The claim's volumeMode is %1, and that of the volume %2 is %3.",
                         claim.isBlock ? "Block" : "Filesystem", volume.name, volume.isBlock ? "Block" : "Filesystem")};
    default:
        return {CauseCode::VolumeSelector,
                Text::tr("The claim selects %1, and no free volume has that label.", claim.selector.str())};
    }
}

Text describeVolume(const PersistentVolume& volume) {
    const std::string labels = LabelSelector::of(volume.labels).str();
    return Text::join({volume.document["status"]["phase"].text(), volume.capacity.str(), modesOf(volume),
                       volume.storageClass.empty() ? Text::tr("no class") : Text::tr("class %1", volume.storageClass),
                       volume.labels.empty() ? Text() : labels},
                      ", ");
}

class ClaimExaminer {
public:
    ClaimExaminer(const Cluster& cluster, const VolumeClaim& claim)
        : cluster_(cluster), claim_(claim), class_(cluster.find<StorageClass>(claim.storageClass)),
          matches_(VolumeMatch::allFor(cluster, claim)),
          event_(newestEvent(cluster, claim, {"ProvisioningFailed", "FailedBinding", "VolumeMismatch"})) {
        event_ = event_ != nullptr ? event_ : newestEvent(cluster, claim, {"ExternalProvisioning"});
    }

    Cause run() {
        Cause cause = find();
        if (contains(
                std::array{CauseCode::StorageClassMissing, CauseCode::NoDefaultStorageClass, CauseCode::NotProvisioned},
                cause.code)) {
            cause.rootedIn(cause.headline.str());
        }
        std::vector<Cause::Link> own = {{referenceTo(claim_), describeClaim()}};
        if (event_ != nullptr) {
            own.push_back({referenceTo(claim_), Text::join({event_->reason, event_->message}, ": ")});
        }
        cause.chain.insert(cause.chain.begin(), own.begin(), own.end());
        return cause;
    }

private:
    Text describeClaim() const {
        const Text storageClass =
            claim_.storageClass.empty() ? Text::tr("no class") : Text::tr("class %1", claim_.storageClass);
        return Text::tr("It waits for a volume: %1.",
                        Text::join({claim_.request ? claim_.request->str() : "", modesOf(claim_), storageClass}, ", "));
    }

    Cause find() const {
        const VolumeMatch* nearest = matches_.empty() ? nullptr : &matches_.front();
        if (nearest != nullptr && nearest->mismatches.empty()) {
            return aboutFittingVolume(*nearest->volume);
        }
        if (!claim_.volumeName.empty()) {
            return nearest != nullptr
                       ? aboutMiss(*nearest)
                       : Cause{CauseCode::NoVolume,
                               Text::tr("The claim names the volume %1, which is not there.", claim_.volumeName)};
        }
        if (!provisioner().empty()) {
            return aboutProvisioner();
        }
        const bool lacksClass = claim_.storageClass.empty() && !claim_.document["spec"].has("storageClassName");
        if (nearest != nullptr && !nearest->has(Mismatch::Class) && !(lacksClass && servesOthers(*nearest->volume))) {
            return aboutMiss(*nearest);
        }
        Cause cause = lacksClass                                          ? aboutNoDefault()
                      : class_ == nullptr && !claim_.storageClass.empty() ? aboutMissingClass()
                                                                          : aboutNoVolume();
        if (nearest != nullptr && nearest->mismatches == std::vector{Mismatch::Class}) {
            cause.notes.insert(cause.notes.begin(), Text::tr("The free volume %1 would fit, but its class is \"%2\".",
                                                             nearest->volume->name, nearest->volume->storageClass));
            cause.link(*nearest->volume, describeVolume(*nearest->volume));
            cause.advice.clear();
        }
        return cause;
    }

    /// A volume in use in another namespace was not meant for this claim.
    bool servesOthers(const PersistentVolume& volume) const {
        return volume.document["status"]["phase"].text() == "Bound" && volume.claim && volume.claim->first != claim_.ns;
    }

    bool waitsForPod() const {
        return class_ != nullptr && class_->waitsForConsumer && !claim_.selectedNode && claim_.volumeName.empty();
    }

    bool hasFailed() const { return event_ != nullptr && event_->reason == "ProvisioningFailed"; }

    Cause aboutFittingVolume(const PersistentVolume& volume) const {
        if (omits(claim_.document, Omission::Spec) && !waitsForPod()) {
            return Cause{CauseCode::NoVolume,
                         Text::tr("No volume matches the claim, whose size and modes `kubectl describe` omits.")}
                .link(volume, describeVolume(volume))
                .advise(Text::tr("Give its manifests too, as `kubectl describe` omits the rule that holds it"),
                        kubectl({"get", "pvc", claim_.name.str()}, claim_.ns, {"-o", "yaml"}));
        }
        return Cause{waitsForPod() ? CauseCode::Fits : CauseCode::NotProvisioned,
                     waitsForPod()
                         ? Text::tr("The claim waits for its first pod, and the volume %1 fits it.", volume.name)
                         : Text::tr("The claim is not bound yet, though the volume %1 fits it.", volume.name)}
            .link(volume, describeVolume(volume));
    }

    Cause aboutMiss(const VolumeMatch& nearest) const {
        return causeOfMismatch(claim_, nearest).link(*nearest.volume, describeVolume(*nearest.volume));
    }

    Cause aboutNoDefault() const {
        const auto classes = cluster_.all<StorageClass>();
        if (const StorageClass* fallback = defaultStorageClass(cluster_)) {
            return {CauseCode::NotProvisioned,
                    Text::tr("The claim has not been given the default class %1 yet.", fallback->name)};
        }
        Cause cause{CauseCode::NoDefaultStorageClass,
                    Text::tr("The claim names no storage class, and no class is the default.")};
        if (!classes.empty()) {
            return cause.note(Text::tr("The cluster has %1.", Text::list(textsOf(classes, &Object::name))))
                .link(*classes.front(), Text::tr("It is not marked as the default."));
        }
        return cause
            .note(cluster_.coverage().has(Kind::StorageClass) ? Text::tr("The cluster has no storage class at all.")
                                                              : Text())
            .advise(Text::tr("Install a storage driver and make its class the default, or provide a volume"));
    }

    Cause aboutMissingClass() const {
        Cause cause{
            CauseCode::StorageClassMissing,
            cluster_.coverage().has(Kind::StorageClass) || event_ != nullptr
                ? Text::tr("The claim asks for the storage class %1, which does not exist.", claim_.storageClass)
                : Text::tr("The claim is not bound, and its class %1 is not in the dump.", claim_.storageClass)};
        const auto classes = cluster_.all<StorageClass>();
        const auto meant = likelyObject(cluster_, Kind::StorageClass, {}, claim_.storageClass);
        cause.note(meant             ? Text::tr("The nearest is %1.", *meant)
                   : classes.empty() ? Text()
                                     : Text::tr("The cluster has %1.", Text::list(textsOf(classes, &Object::name))));
        cause.link(referenceTo(Kind::StorageClass, {}, claim_.storageClass), Text::tr("It is not there."));
        return classes.empty() ? cause.advise(Text::tr(
                                     "Install a storage driver with the class %1, or provide a volume of that class",
                                     claim_.storageClass))
                               : cause;
    }

    Cause aboutNoVolume() const {
        Cause cause{CauseCode::NoVolume,
                    class_ == nullptr
                        ? Text::tr("The claim asks for a volume without a class, and there is none.")
                        : Text::tr("There is no volume of the class %1, which provisions none.", class_->name)};
        if (class_ != nullptr) {
            cause.link(*class_,
                       Text::tr("Its provisioner is %1, so its volumes are made by hand.", class_->provisioner));
        }
        return cause.advise(Text::tr("Provide a volume for the claim %1", claim_.name));
    }

    /// Empty where nothing makes volumes for the claim. An in-tree provisioner stands for its CSI driver.
    std::string_view provisioner() const {
        if (class_ == nullptr) {
            return cluster_.coverage().has(Kind::StorageClass)
                       ? ""
                       : claim_.annotation(VolumeClaim::provisionerAnnotation).text();
        }
        const std::string_view name = class_->provisioner.view();
        const Disk::TypeInfo* inTree = Disk::provisionedBy(name);
        return name == "kubernetes.io/no-provisioner" ? "" : inTree == nullptr ? name : inTree->csiDriver;
    }

    /// Only CSI drivers register with nodes, and only a list of all CSINodes can show that one has not.
    bool isDriverAbsent() const {
        const auto nodes = cluster_.all<CsiNode>();
        const bool isCsi = hasPart(provisioner(), "csi") || cluster_.find<CsiDriver>(Symbol(provisioner())) != nullptr;
        return isCsi && !nodes.empty() && std::ranges::none_of(nodes, [&](const CsiNode* node) {
                   return std::ranges::any_of(node->document["spec"]["drivers"].items(), [&](const Document& driver) {
                       return driver["name"].text() == provisioner();
                   });
               });
    }

    Cause aboutProvisioner() const {
        if (!claim_.selector.absent && !claim_.selector.requirements.empty()) {
            return Cause{CauseCode::VolumeSelector,
                         Text::tr("The claim selects %1, and no free volume has that label.", claim_.selector.str())}
                .note(Text::tr("A claim with a selector is never provisioned."));
        }
        if (claim_.selectedNode && cluster_.count(Kind::Node) > 0 && !cluster_.nodes().find(*claim_.selectedNode)) {
            return Cause{
                CauseCode::VolumeElsewhere,
                Text::tr("The claim waits for a volume on the node %1, which is not there.", *claim_.selectedNode)}
                .advise(Text::tr("Let the scheduler choose another node for the claim"),
                        kubectl({"annotate", "pvc", claim_.name.str(),
                                 std::string(VolumeClaim::selectedNodeAnnotation) + '-'},
                                claim_.ns));
        }
        // A provisioner that fails gives the chosen node up, and the claim then looks as if it had never had one.
        if (waitsForPod() && !hasFailed()) {
            return {CauseCode::Fits,
                    Text::tr("The claim waits for its first pod, and %1 then makes its volume.", provisioner())};
        }
        Cause cause{CauseCode::NotProvisioned,
                    Text::tr("The claim waits for %1, which has made no volume.", provisioner())};
        if (class_ != nullptr) {
            cause.link(*class_, Text::tr("Its volumes are made by %1.", provisioner()));
        }
        if (hasFailed()) {
            cause.headline = Text::tr("%1 fails to make its volume: \"%2\".", provisioner(),
                                      abridged(event_->message.substr(afterLast(event_->message, "desc = "))));
            return cause.advise(Text::tr("Mend what %1 reports", provisioner()),
                                kubectl({"describe", "pvc", claim_.name.str()}, claim_.ns));
        }
        if (isDriverAbsent()) {
            cause.headline = Text::tr("Its volume must be made by %1, and no node has that driver.", provisioner());
            return cause.link(referenceTo(Kind::CSIDriver, {}, Symbol(provisioner())), Text::tr("No CSINode lists it."))
                .advise(Text::tr("Install the CSI driver %1", provisioner()), kubectl({"get", "csidrivers,csinodes"}));
        }
        if (wasTyped(claim_)) {
            return cause.note(Text::tr("No controller ran here, so on a real cluster it may soon have one."));
        }
        followAgent(cause, cluster_, provisioner().substr(provisioner().rfind('/') + 1));
        return cause
            .note(cause.advice.empty() ? Text::tr("It has reported no error, so it may not be running.") : Text())
            .advise(Text::tr("Check that the provisioner %1 runs, and read its log", provisioner()),
                    kubectl({"describe", "pvc", claim_.name.str()}, claim_.ns));
    }

    /// Zero if the text lacks the mark.
    static std::size_t afterLast(std::string_view text, std::string_view mark) {
        const std::size_t at = text.rfind(mark);
        return at == std::string_view::npos ? 0 : at + mark.size();
    }

    const Cluster& cluster_;
    const VolumeClaim& claim_;
    const StorageClass* class_;
    std::vector<VolumeMatch> matches_;
    const Event* event_;
};

Cause causeOfMissingClaim(const Cluster& cluster, const Pod& pod, const Symbol& name) {
    Cause cause{CauseCode::ClaimMissing, cluster.coverage().has(Kind::PersistentVolumeClaim)
                                             ? Text::tr("Its claim %1 does not exist.", name)
                                             : Text::tr("Its claim %1 is not in the dump.", name)};
    cause.link(referenceTo(Kind::PersistentVolumeClaim, pod.ns, name), Text::tr("It is not there."));
    if (const auto meant = likelyObject(cluster, Kind::PersistentVolumeClaim, pod.ns, name)) {
        return cause.note(Text::tr("The nearest is %1.", *meant));
    }
    for (const VolumeClaim* other : cluster.all<VolumeClaim>()) {
        if (other->name == name) {
            cause.note(
                Text::tr("There is one in the namespace %1, but a pod can use only those of its own.", other->ns));
            break;
        }
    }
    return cluster.coverage().has(Kind::PersistentVolumeClaim)
               ? cause.advise(Text::tr("Create the claim %1 in the namespace %2", name, pod.ns))
               : cause.advise(Text::tr("See whether the claim exists"),
                              kubectl({"describe", "pvc", name.str()}, pod.ns));
}

} // namespace

Cause causeOfClaim(const Cluster& cluster, const VolumeClaim& claim) {
    if (claim.terminating) {
        return Cause{CauseCode::ClaimMissing, Text::tr("The claim %1 is being deleted.", claim.name)}
            .link(claim, Text::tr("It stays until no pod uses it."))
            .advise(Text::tr("Delete the pods that use it, and create the claim again"));
    }
    if (claim.isLost || (claim.isBound && cluster.find<PersistentVolume>(claim.volumeName) == nullptr)) {
        return Cause{CauseCode::NoVolume,
                     claim.isLost || cluster.coverage().has(Kind::PersistentVolume)
                         ? Text::tr("The claim is bound to the volume %1, which is not there.", claim.volumeName)
                         : Text::tr("The claim is bound to the volume %1, which is not in the dump.", claim.volumeName)}
            .link(claim, Text::tr("It is bound to %1.", claim.volumeName));
    }
    return claim.isBound ? Cause{CauseCode::Fits, Text::tr("The claim is bound to %1.", claim.volumeName)}
                         : ClaimExaminer(cluster, claim).run();
}

std::optional<Cause> causeOfClaims(const Cluster& cluster, const Pod& pod) {
    for (const ClaimedVolume& volume : pod.claimedVolumes) {
        const auto* claim = cluster.find<VolumeClaim>(pod.ns, volume.claim);
        if (claim == nullptr) {
            return causeOfMissingClaim(cluster, pod, volume.claim);
        }
        if (Cause cause = causeOfClaim(cluster, *claim); cause.code != CauseCode::Fits) {
            return cause;
        }
    }
    return std::nullopt;
}

const StorageClass* defaultStorageClass(const Cluster& cluster) {
    for (const StorageClass* each : cluster.all<StorageClass>()) {
        if (each->annotation("storageclass.kubernetes.io/is-default-class").text() == "true" ||
            each->annotation("storageclass.beta.kubernetes.io/is-default-class").text() == "true") {
            return each;
        }
    }
    return nullptr;
}

} // namespace schedscope
