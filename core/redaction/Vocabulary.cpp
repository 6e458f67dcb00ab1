#include "redaction/Vocabulary.h"

#include "model/Fields.h"
#include "model/Kind.h"
#include "model/Strings.h"

#include <re2/re2.h>

#include <set>

namespace schedscope::redaction {
namespace {

constexpr std::string_view publicDomains =
    "kubernetes.io k8s.io x-k8s.io k8s.aws karpenter.sh karpenter.azure.com karpenter.kwok.sh "
    "kubernetes.azure.com csi.azure.com eks.amazonaws.com vpc.amazonaws.com csi.aws.com aws.amazon.com "
    "eksctl.io cloud.google.com gke.io csi.openstack.org csi.vsphere.vmware.com pxd.portworx.com "
    "doks.digitalocean.com lke.linode.com nvidia.com amd.com intel.com openshift.io gardener.cloud cilium.io "
    "volcano.sh yunikorn.apache.org helm.sh argoproj.io fluxcd.io schedscope.io training.example.com "
    "aws-node-termination-handler hcloud";

constexpr std::string_view publicKeys =
    "cpu memory storage ephemeral-storage pods vcore nodes services secrets configmaps persistentvolumeclaims "
    "replicationcontrollers resourcequotas services.loadbalancers services.nodeports app k8s-app component "
    "name namespace version tier pod-template-hash pod-template-generation controller-revision-hash "
    "controller-uid job-name dedicated pool nodepool node-pool nodegroup agentpool queue applicationId "
    "spark-app-selector metadata.name CriticalAddonsOnly ToBeDeletedByClusterAutoscaler "
    "DeletionCandidateOfClusterAutoscaler";

constexpr std::string_view messageWords =
    "a above absent access accommodate account active administrator admission admit admitted affinity after "
    "again align all allocatable allocate allocated allocation allowed already also an and annotation another "
    "anti-affinity any api application apply are as asked assign assigned at attach attached availability "
    "available back back-off backoff bad baseline be because become been before being belongs below bind "
    "binding borrow borrowing bound budget but by call called calling can cannot capacity changes claim "
    "claims class cloud cluster cluster-autoscaler cluster-wide cni cohort compatible complete completed "
    "condition config configuration conflict connection considered constraint constraints consumer container "
    "containers context controller correctly could couldn count cpu create created creating creation csi "
    "current daemonset deadline deallocate deallocation default delayed delete deleted deleting deletion "
    "denied deployment device devices did didn disk do does doesn driver due effective either eks-auto-mode "
    "eligible empty encountered enough ephemeral equal error evicted exceed exceeded exceeds exec exist "
    "existing exists expected extender external failed failure false features field filter find first fit "
    "fits flavor flavors for forbidden format found free from fulfilled gang gate gated gates getting greater "
    "group groups had has have health healthy helpful higher host if image immediate in in-use inactive "
    "incoming incompatible index init initialized installed instance insufficient internal invalid is it its "
    "job karpenter key kubelet label labels larger launch less limit limited limits looking manifest manually "
    "many map match matched matches matching max maximum may member memory met min minimum missing mode "
    "modified more mount must name names namespace needed needs network never new nil no node nodeclaim "
    "nodepool nodes nominated none not now object occurred of offering on once one only operation or origin "
    "out overhead overlapping overused owner path pending per persistent persistentvolume "
    "persistentvolumeclaim persistentvolumeclaims place placeholder placeholders placement platform please "
    "plugin plugins pod pods podset podsets policy pool pools port ports possibly posting predicated "
    "preempted preemptee preempting preemption preemptor pressure previously prioritization priority "
    "progressed progressing provider provision provisioned provisioner provisioning pull pulling pvc queue "
    "queued quota ratio reached readiness ready reason reclamation references refused registered rejected "
    "replicas replicaset request requested requests required requirement requirements reservation reserved "
    "resource resourceclaim resources restarting restricted returns role rule rules running runtime s "
    "satisfied satisfy scale scale-up schedulable schedule scheduled scheduler scheduler-enforced scheduling "
    "scopes score secret selector service serviceaccount set sets should since size skip spec specified "
    "specify spread state statefulset status still stopped storage storageclass submit succeeded success "
    "successful successfully sufficient support suspended system t taint taints targets task tasks "
    "terminating than that the their there these this time timed timeout to tolerate toleration too topology "
    "transitioning trigger triggered true try type types uid unable unavailable unbound unhealthy unknown "
    "unready unschedulable untolerated unused up usage use used user utc validation value vcore verify "
    "version victims violates volume volumes wait wait-for waiting was webhook were when which while will "
    "with within without workload workloads would wouldn your zone";

std::set<std::string_view> setOf(std::string_view words) {
    const std::vector<std::string_view> all = split(words, ' ');
    return {all.begin(), all.end()};
}

bool isUnderPublicDomain(std::string_view name) {
    static const std::set<std::string_view> domains = setOf(publicDomains);
    for (std::string_view domain = name.substr(0, name.find('/')); !domains.contains(domain);) {
        if (!hasPart(domain, ".")) {
            return false;
        }
        domain.remove_prefix(domain.find('.') + 1);
    }
    return hasPart(name, ".") || hasPart(name, "/");
}

} // namespace

bool isUuid(std::string_view text) {
    static const RE2 pattern{std::string(uuidPattern)};
    return RE2::FullMatch(text, pattern);
}

std::span<const std::string_view> publicWords() {
    static constexpr std::string_view words[] = {
        "aks",       "default",   "eks",  "eksctl",    "gk3",    "gke",  "grp", "kube",    "latest",  "nobody",
        "nodegroup", "openshift", "root", "scheduler", "system", "vmss", "vol", "volcano", "yunikorn"};
    return words;
}

bool isPublicName(std::string_view name) {
    static const RE2 builtIn("system-(node|cluster)-critical|0\\.0\\.0\\.0|"
                             "node-role\\.kubernetes\\.io/(control-?plane|master|etcd|worker|infra)|"
                             "((us|eu|ap|ca|sa|me|af|il|mx|cn|asia|europe|africa|australia|(north|south)america)(-gov)?"
                             "-(north|south|east|west|central)+-?\\d+(-?[a-z])?(__)?)+");
    static const RE2 chosenByUser(
        "node-role\\.|node-restriction\\.|readiness\\.k8s\\.io/|storageclass\\.storage|deviceclass\\.resource");
    return RE2::FullMatch(name, builtIn) || (isUnderPublicDomain(name) && !RE2::PartialMatch(name, chosenByUser)) ||
           std::ranges::any_of(allKinds(), [&](const KindInfo& info) { return info.traits.onlyName == name; });
}

bool isPublicKey(std::string_view key) {
    static const std::set<std::string_view> keys = setOf(publicKeys);
    return keys.contains(key) || key.starts_with("hugepages-") || key.starts_with("count/") ||
           (key.starts_with("attachable-volumes-") && !hasPart(key, "-csi-"));
}

bool hasPublicValues(std::string_view key) {
    static const RE2 pattern(
        R"(/(os|arch|windows-build|instance-.*|sku-.*|machine-family|capacity-?[tT]ype|scalesetpriority|)"
        R"(gke-accelerator|gpu\.(product|family)|migrated-plugins|omitted|last-updated|hook)$)");
    return isUnderPublicDomain(key) && RE2::PartialMatch(key, pattern);
}

bool isPublicValue(std::string_view value) {
    return contains(std::array{"true", "false", "yes", "Helm"}, value);
}

bool isMessageWord(std::string_view word) {
    static const std::set<std::string_view> words = setOf(messageWords);
    return words.contains(lowercased(word));
}

bool isMeasure(std::string_view text) {
    static const RE2 pattern(R"([+-]?\d*\.?\d+([numkMGTPE]|[KMGTPE]i|[eE][+-]?\d|%)?|(\d+(\.\d+)?(h|m|s|ms))+|)"
                             R"(v?\d+\.\d+\.\d+|\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+))");
    return RE2::FullMatch(text, pattern);
}

bool isConstant(std::string_view text) {
    static const RE2 pattern("[A-Z][A-Za-z]*|IPv[46]");
    return RE2::FullMatch(text, pattern);
}

} // namespace schedscope::redaction
