#include "diagnosis/Pools.h"
#include "diagnosis/explainers/DynamicResources/Devices.h"

namespace schedscope::explainers {
namespace {

using Reason = DeviceGap::Reason;

class DeviceExaminer {
public:
    DeviceExaminer(const Diagnosis& diagnosis, const Rule& rule, const DeviceGap& gap, const Node& node)
        : cluster_(*diagnosis.decision.cluster), phrases_(diagnosis.phrasesFor(rule)), gap_(gap), node_(node) {}

    Cause run() const {
        Cause cause = aboutReason();
        cause.resource = gap_.extendedResource;
        if (gap_.claim != nullptr && gap_.extendedResource.empty()) {
            cause.chain.insert(cause.chain.begin(),
                               {referenceTo(*gap_.claim),
                                gap_.option == nullptr
                                    ? Text::tr("The pod claims it.")
                                    : Text::tr("It asks for %1 of the class %2.",
                                               gap_.option->wantsAll ? Text::tr("all") : Text(gap_.option->count),
                                               gap_.option->deviceClass)});
        }
        return cause;
    }

private:
    Cause told(Text headline) const { return Cause{CauseCode::Devices, std::move(headline)}.link(node_, gap_.detail); }

    /// "gpu.example.com devices", or the resource that the pod asks for.
    Text wanted() const {
        return gap_.extendedResource.empty() ? Text::tr("%1 devices", gap_.option->deviceClass)
                                             : Text(gap_.extendedResource);
    }

    Text holders() const {
        const std::vector<const Pod*> pods = podsHolding(gap_, cluster_);
        return pods.empty() ? Text::tr("the claim %1", Text::list(textsOf(gap_.holders, &Object::name), 2))
                            : describeHolders(cluster_, pods);
    }

    Cause aboutReason() const {
        const plugins::CapacityNeed& need = gap_.need;
        switch (gap_.reason) {
        case Reason::TooFew:
            return aboutAbsence();
        case Reason::TooSmall:
            return told(Text::tr("It claims %1 %2 of a device, and those on %3 give at most %4.", need.asked.str(),
                                 need.name, node_.name, need.offered.str()));
        case Reason::Tainted:
            return aboutTaint();
        case Reason::Taken:
            return told(Text::tr("Too few %1 are free: those on %2 are held by %3.", wanted(), node_.name, holders()))
                .rootedIn(gap_.option->deviceClass.str());
        case Reason::CapacityUsed:
            return told(Text::tr("It claims %1 %2 of a shared device, and %3 has %4 left.", need.asked.str(), need.name,
                                 gap_.device->id.name, need.offered.str()))
                .note(Text::tr("The rest is held by %1.", holders()));
        case Reason::CountersUsed:
            return told(Text::tr("Its partition needs %1 of %2, and other partitions leave %3.", need.asked.str(),
                                 need.name, need.offered.str()))
                .note(gap_.holders.empty() ? Text() : Text::tr("The rest is held by %1.", holders()));
        case Reason::BadPool:
            return told(Text::tr("Its devices are passed over, as %1.", gap_.detail))
                .advise(
                    Text::tr("Look at the logs of the driver %1, which publishes that pool", gap_.slice->pool.first))
                .rootedIn(gap_.slice->pool.first.str());
        case Reason::NotBound:
            return told(Text::tr("Its claim %1 could not be attached: %2.", gap_.claim->name, gap_.detail))
                .note(Text::tr("The scheduler takes the devices back and tries again, unless another pod has reserved "
                               "the claim."));
        case Reason::Leftover:
            return told(Text::tr("The claim %1 is left over from an earlier attempt.", gap_.claim->name))
                .note(Text::tr("The scheduler deletes it and tries again."));
        default:
            return told(Text::tr("No %1 can give it the devices that it claims.", phrases_.singular()))
                .note(Text::tr("On %1: %2.", node_.name, gap_.detail));
        }
    }

    Cause aboutAbsence() const {
        if (gap_.offered > 0) {
            return told(Text::tr("It needs %1 %2, and %3 has only %4 that match.", gap_.wanted, wanted(), node_.name,
                                 gap_.offered));
        }
        Cause cause = told(Text::tr("No %1 has any %2 that match.", phrases_.singular(), wanted()));
        if (cluster_.count(Kind::ResourceSlice) == 0 && cluster_.coverage().has(Kind::ResourceSlice)) {
            cause.advise(Text::tr("Install the driver of its devices: none has published a ResourceSlice"));
        } else if (!gap_.option->selectors.empty()) {
            cause.note(Text::tr("It selects them by `%1`.", abridged(gap_.option->selectors.front().view(), 110)));
        }
        return cause;
    }

    Cause aboutTaint() const {
        const auto& [taint, rule] = gap_.tainting;
        Cause cause = told(Text::tr("The %1 that it could use have the taint %2.", wanted(), taint->str()))
                          .rootedIn(taint->str());
        if (rule != nullptr) {
            return cause.link(*rule, Text::tr("It sets that taint."))
                .advise(Text::tr("Find out why the DeviceTaintRule %1 was made", rule->name));
        }
        return cause.link(*gap_.slice, Text::tr("The driver %1 set that taint.", gap_.slice->pool.first))
            .advise(Text::tr("Find out why the driver %1 taints %2", gap_.slice->pool.first, gap_.device->id.name));
    }

    const Cluster& cluster_;
    NodePhrases phrases_;
    const DeviceGap& gap_;
    const Node& node_;
};

} // namespace

std::vector<const Pod*> podsHolding(const DeviceGap& gap, const Cluster& cluster) {
    std::vector<const Pod*> pods;
    for (const ResourceClaim* claim : gap.holders) {
        for (const Document& user : claim->document["status"]["reservedFor"].items()) {
            if (const Pod* pod = cluster.find<Pod>(claim->ns, user["name"].symbol())) {
                pods.push_back(pod);
            }
        }
    }
    return pods;
}

Cause causeOfDevices(const Diagnosis& diagnosis, const Rule& rule) {
    const Decision& decision = diagnosis.decision;
    const NodeIndex node = diagnosis.nodesBreaking(rule).front();
    const Finding finding = findingOn(decision, node, rule.plugin);
    if (finding.devices) {
        return DeviceExaminer(diagnosis, rule, *finding.devices, decision.cluster->nodes()[node]).run();
    }
    Cause cause{CauseCode::Devices,
                Text::tr("No %1 can give it the devices that it claims.", diagnosis.phrasesFor(rule).singular())};
    if (decision.preFilterFailure.isFailure()) {
        return cause.note(Text::tr("Before any node is tried: %1.",
                                   finding.detail.empty() ? decision.preFilterFailure.reason : finding.detail));
    }
    return cause.note(Text::tr("On %1: %2.", decision.nameOf(node), finding.detail))
        .link(decision.cluster->nodes()[node], finding.detail);
}

} // namespace schedscope::explainers
