#include "simulation/MissingData.h"

#include "model/AdmissionNote.h"
#include "model/Devices.h"
#include "model/Fields.h"
#include "model/Storage.h"

namespace schedscope {
namespace {

class MissingData {
public:
    explicit MissingData(const Trace& trace)
        : trace_(trace), cluster_(*trace.cluster), coverage_(cluster_.coverage()), pod_(trace.pod) {}

    std::vector<Doubt> find() {
        if (!coverage_.damagedFiles.empty()) {
            doubts_.push_back({"", Text::tr("Some objects may be missing, as %1 could not be read",
                                            Text::list(textsOf(coverage_.damagedFiles)))});
        }
        if (wasTyped(pod_)) {
            checkAdmission();
        }
        if (coverage_.isLive) {
            need("", {Kind::Node}, Text::tr("no node was judged"));
        }
        if (cluster_.nodes().size() > 0) {
            checkPods();
            checkSelectors();
            checkVolumes();
            checkDevices();
        }
        if (trace_.preemption) {
            need("DefaultPreemption", {Kind::PodDisruptionBudget}, Text::tr("the victims may differ"));
        }
        return std::move(doubts_);
    }

private:
    void need(const char* plugin, const std::vector<Kind>& kinds, const Text& consequence) {
        std::vector<Text> missing;
        for (const Kind kind : kinds) {
            if (!coverage_.has(kind)) {
                missing.emplace_back(infoOf(kind).plural);
            }
        }
        if (!missing.empty()) {
            doubts_.push_back({plugin, coverage_.isLive ? Text::tr("The server forbids or does not serve %1, so %2",
                                                                   Text::list(missing, missing.size()), consequence)
                                                        : Text::tr("The dump has no %1, so %2",
                                                                   Text::list(missing, missing.size()), consequence)});
        }
    }

    /// More pods can only fill nodes, so they matter to a pod that fits, or that wants company or an even spread.
    bool dependsOnOtherPods() const {
        if (trace_.cycleOutcome != Outcome::Unschedulable) {
            return true;
        }
        return stopsAnyNode("PodTopologySpread", Code::Unschedulable) ||
               stopsAnyNode("InterPodAffinity", Code::UnschedulableAndUnresolvable);
    }

    bool stopsAnyNode(std::string_view plugin, Code code) const {
        const auto run = std::ranges::find(trace_.filters, plugin, &FilterRun::name);
        return run != trace_.filters.end() && run->gives(code) &&
               std::ranges::any_of(trace_.firstFailures, [&](Failure failure) {
                   return failure.verdict.code() == code && &trace_.filters[failure.filter] == &*run;
               });
    }

    void checkPods() {
        const Text consequence = Text::tr("nodes may be fuller than they look");
        if (!dependsOnOtherPods()) {
            return;
        }
        if (coverage_.podsSampled) {
            doubts_.push_back(
                {"NodeResourcesFit", Text::tr("The dump has only a sample of the pods, so %1", consequence)});
        } else if (coverage_.podNamespaces) {
            doubts_.push_back(
                {"NodeResourcesFit", coverage_.isLive
                                         ? Text::tr("The server shows the pods of only the namespace %1, so %2",
                                                    *coverage_.podNamespaces->begin(), consequence)
                                         : Text::tr("The dump has the pods of only some namespaces (%1), so %2",
                                                    Text::list(textsOf(*coverage_.podNamespaces)), consequence)});
        } else {
            need("NodeResourcesFit", {Kind::Pod}, consequence);
        }
    }

    void checkSelectors() {
        const auto selectsNamespaces = [](const AffinityTerm& term) {
            return !term.namespaceSelector.requirements.empty();
        };
        const auto hasSuchTerm = [&](const Pod& pod) {
            return std::ranges::any_of(pod.affinityTerms, selectsNamespaces);
        };
        if (!coverage_.has(Kind::Namespace) &&
            (hasSuchTerm(pod_) ||
             std::ranges::any_of(cluster_.placedPods().withTermsAbout(pod_),
                                 [&](const Cohort& each) { return hasSuchTerm(each.exemplar); }))) {
            need("InterPodAffinity", {Kind::Namespace}, Text::tr("a namespaceSelector finds none"));
        }
        const auto owner = kindNamed(pod_.controller()["kind"].text());
        const bool ownerGivesSelector =
            owner == Kind::ReplicaSet || owner == Kind::StatefulSet || owner == Kind::ReplicationController;
        if (!trace_.scores.empty() && pod_.spreadConstraints.empty() && ownerGivesSelector && !wasTyped(pod_)) {
            need("PodTopologySpread", {owner.value_or(Kind::ReplicaSet), Kind::Service},
                 Text::tr("default spreading may score otherwise"));
        }
    }

    void checkVolumes() {
        std::vector<Kind> kinds;
        for (const ClaimedVolume& volume : pod_.claimedVolumes) {
            const auto* claim = cluster_.find<VolumeClaim>(pod_.ns, volume.claim);
            const auto* storageClass = claim == nullptr ? nullptr : cluster_.find<StorageClass>(claim->storageClass);
            const bool awaitsController = claim == nullptr
                                              ? volume.ephemeral && wasTyped(pod_)
                                              : wasTyped(*claim) && !claim->isBound &&
                                                    (storageClass == nullptr || !storageClass->waitsForConsumer);
            if (awaitsController) {
                doubts_.push_back(
                    {"VolumeBinding",
                     Text::tr("No controller ran here, while a real cluster may soon create or bind the claim %1",
                              volume.claim)});
            } else if (claim == nullptr) {
                kinds.push_back(Kind::PersistentVolumeClaim);
            } else if (claim->isBound || storageClass != nullptr) {
                kinds.push_back(Kind::PersistentVolume);
            } else {
                kinds.push_back(Kind::StorageClass);
            }
            if (claim != nullptr && !claim->isBound && storageClass != nullptr &&
                storageClass->provisioner != "kubernetes.io/no-provisioner") {
                const auto* driver = cluster_.find<CsiDriver>(storageClass->provisioner);
                kinds.push_back(driver != nullptr && driver->reportsCapacity ? Kind::CSIStorageCapacity
                                                                             : Kind::CSIDriver);
            }
        }
        std::ranges::sort(kinds, {}, rowOf);
        kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
        need("VolumeBinding", kinds, Text::tr("its volumes were not fully checked"));
        if ((!pod_.claimedVolumes.empty() || !pod_.inlineDisks.empty()) && trace_.selectedNode()) {
            need("NodeVolumeLimits", {Kind::CSINode}, Text::tr("attach limits were not checked"));
        }
    }

    void checkDevices() {
        if (pod_.deviceClaims.empty()) {
            return;
        }
        if (cluster_.release().dynamicResources) {
            need("DynamicResources", {Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice},
                 Text::tr("its devices were not fully checked"));
        } else {
            doubts_.push_back(
                {"DynamicResources",
                 Text::tr(
                     "Its device claims were not checked, as DynamicResources is off by default in this release")});
        }
    }

    void checkAdmission() {
        const Document& spec = pod_.document["spec"];
        std::vector<Kind> kinds = {Kind::LimitRange, Kind::ResourceQuota};
        if (!spec.has("priority")) {
            kinds.push_back(Kind::PriorityClass);
        }
        if (spec.has("runtimeClassName")) {
            kinds.push_back(Kind::RuntimeClass);
        }
        need("Admission", kinds, Text::tr("the API server may change or refuse this typed pod"));

        std::vector<Text> webhooks;
        for (const Kind kind : {Kind::MutatingWebhookConfiguration, Kind::ValidatingWebhookConfiguration}) {
            std::ranges::move(textsOf(cluster_.all(kind), &Object::name), std::back_inserter(webhooks));
        }
        if (!webhooks.empty()) {
            doubts_.push_back(
                {"Admission", Text::tr("The admission webhooks of %1 were not run, and may change or refuse it",
                                       Text::list(webhooks))});
        }
    }

    const Trace& trace_;
    const Cluster& cluster_;
    const Coverage& coverage_;
    const Pod& pod_;
    std::vector<Doubt> doubts_;
};

} // namespace

std::vector<Doubt> doubtsFromMissingData(const Trace& trace) {
    return MissingData(trace).find();
}

} // namespace schedscope
