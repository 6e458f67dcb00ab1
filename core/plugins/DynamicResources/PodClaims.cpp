#include "plugins/DynamicResources/PodClaims.h"

#include "plugins/Claims.h"

namespace schedscope::plugins {

Status PodClaims::find() {
    named_.clear();
    for (const DeviceClaimReference& reference : pod_.deviceClaims) {
        if (reference.awaitsCreation) {
            return Status::unresolvable(fmt::format(R"(pod "{}": ResourceClaim not created yet)", pod_.key()),
                                        Text::tr("its claim has not been made from the template yet"));
        }
        if (reference.claim.empty()) {
            continue;
        }
        const auto* claim = cluster_.find<ResourceClaim>(pod_.ns, reference.claim);
        if (claim == nullptr) {
            return Status::unresolvable(
                fmt::format(R"(could not find ResourceClaim "{}/{}")", pod_.ns.view(), reference.claim.view()),
                Text::tr("there is no ResourceClaim named %1", reference.claim));
        }
        if (claim->terminating) {
            return Status::unresolvable(fmt::format(R"(resourceclaim "{}" is being deleted)", claim->name.view()),
                                        Text::tr("the claim %1 is being deleted", claim->name));
        }
        if (reference.fromTemplate && !claim->isControlledBy(pod_)) {
            return Status::unresolvable(notOwnedMessage("ResourceClaim", *claim, pod_),
                                        Text::tr("a claim named %1 exists, but is not this pod's", claim->name));
        }
        named_.push_back(claim);
    }
    return {};
}

Status PodClaims::prepare() {
    for (const ResourceClaim* claim : named_) {
        if (Status status = claim->isAllocated ? Status() : checkRequests(*unallocated_.emplace_back(claim));
            status.isFailure()) {
            return status;
        }
    }
    if (!cluster_.release().deviceExtendedResources || cluster_.count(Kind::DeviceClass) == 0) {
        return {};
    }
    const Footprint asked = Footprint::of(totalRequests(pod_, {}));
    for (const auto& [resource, amount] : *asked.others) {
        if (classBacking(cluster_, resource) != nullptr) {
            backed_.push_back(resource);
        } else if (isExtendedResource(resource.view()) || resource.view().starts_with(classResourcePrefix)) {
            unbacked_.push_back(resource);
        }
    }
    leftover_ = backed_.empty() ? nullptr : leftoverClaimOf(cluster_, pod_);
    return {};
}

Status PodClaims::checkRequests(const ResourceClaim& claim) const {
    for (const DeviceRequest& request : claim.requests) {
        if (request.isPrioritized && !cluster_.release().deviceAlternatives) {
            return Status::unresolvable(
                fmt::format(
                    "resource claim {}, request {}: has subrequests, but the DRAPrioritizedList feature is disabled",
                    claim.key(), request.name.view()),
                Text::tr("the claim %1 has `firstAvailable`, and the feature gate DRAPrioritizedList is off",
                         claim.name));
        }
        for (const DeviceOption& option : request.options) {
            if (cluster_.find<DeviceClass>(option.deviceClass) == nullptr) {
                return Status::unresolvable(fmt::format("request {}: device class {} does not exist",
                                                        option.fullName.view(), option.deviceClass.view()),
                                            Text::tr("the claim %1 names the DeviceClass %2, which is not there",
                                                     claim.name, option.deviceClass));
            }
        }
    }
    return {};
}

Symbol PodClaims::unknownResourceOn(NodeIndex node) const {
    const auto found = std::ranges::find_if(
        unbacked_, [&](const Symbol& each) { return cluster_.nodes()[node].allocatable.find(each) == nullptr; });
    return backed_.empty() || found == unbacked_.end() ? Symbol() : *found;
}

const ExtendedClaim* PodClaims::extendedOn(NodeIndex node) const {
    std::vector<Symbol> lacking = backed_;
    std::erase_if(lacking, [&](const Symbol& each) { return cluster_.nodes()[node].allocatable.amount(each) != 0; });
    return lacking.empty() ? nullptr : &extended_.try_emplace(lacking, cluster_, pod_, lacking).first->second;
}

std::vector<const ResourceClaim*> PodClaims::toAllocateOn(NodeIndex node) const {
    std::vector<const ResourceClaim*> claims = unallocated_;
    if (const ExtendedClaim* extended = extendedOn(node)) {
        claims.push_back(extended->claim.get());
    }
    return claims;
}

} // namespace schedscope::plugins
