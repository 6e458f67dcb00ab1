#include "diagnosis/Cause.h"

#include "model/Strings.h"

namespace schedscope {

std::string_view nameOf(CauseCode code) {
    constexpr std::string_view codeNames[] = {"Suspended",
                                              "WaitsForPredecessor",
                                              "NoNodeWanted",
                                              "QuotaExceeded",
                                              "QuotaNeedsResources",
                                              "LimitRange",
                                              "PriorityClassMissing",
                                              "ServiceAccountMissing",
                                              "CreateRefused",
                                              "Gated",
                                              "Queued",
                                              "GangIncomplete",
                                              "SchedulerAbsent",
                                              "NoNodes",
                                              "Cordoned",
                                              "NodeNotReady",
                                              "NodePressure",
                                              "NodeUninitialized",
                                              "Taint",
                                              "NodeSelector",
                                              "NodeAffinity",
                                              "TooLarge",
                                              "NoRoom",
                                              "ResourceNotOffered",
                                              "PodLimit",
                                              "HostPort",
                                              "Devices",
                                              "PodAffinity",
                                              "PodAntiAffinity",
                                              "Spread",
                                              "RolloutDeadlock",
                                              "ClaimMissing",
                                              "StorageClassMissing",
                                              "NoDefaultStorageClass",
                                              "NoVolume",
                                              "VolumeTooSmall",
                                              "VolumeAccessMode",
                                              "VolumeSelector",
                                              "VolumeTaken",
                                              "NotProvisioned",
                                              "VolumeElsewhere",
                                              "VolumeInUse",
                                              "AttachLimit",
                                              "StorageCapacity",
                                              "Extender",
                                              "OtherPlugin",
                                              "Fits",
                                              "Preempting",
                                              "NotStarting"};
    static_assert(std::size(codeNames) == static_cast<std::size_t>(CauseCode::NotStarting) + 1);
    return codeNames[static_cast<std::size_t>(code)];
}

Cause& Cause::note(Text sentence) {
    if (!sentence.empty()) {
        notes.push_back(std::move(sentence));
    }
    return *this;
}

Cause& Cause::link(std::string object, Text fact) {
    chain.push_back({std::move(object), std::move(fact)});
    return *this;
}

Cause& Cause::link(const Object& object, Text fact) {
    return link(referenceTo(object), std::move(fact));
}

Cause& Cause::advise(Text title, std::vector<std::string> commands) {
    advice.push_back({std::move(title), std::move(commands)});
    return *this;
}

Cause& Cause::rootedIn(std::string shared) {
    root = std::move(shared);
    return *this;
}

Cause& Cause::follow(const Cause& behind) {
    chain.insert(chain.end(), behind.chain.begin(), behind.chain.end());
    advice.insert(advice.end(), behind.advice.begin(), behind.advice.end());
    return *this;
}

std::string referenceTo(const Object& object) {
    return referenceTo(object.kind, object.ns, object.name);
}

std::string referenceTo(Kind kind, const Symbol& ns, const Symbol& name) {
    return (ns.empty() ? "" : ns.str() + '/') + lowercased(infoOf(kind).name) + '/' + name.str();
}

std::string abridged(std::string_view message, std::size_t most) {
    message = trimmed(message.substr(0, message.find('\n')));
    takeSuffix(message, ".");
    if (message.size() <= most) {
        return std::string(message);
    }
    // Cutting at a space keeps words and characters whole.
    const std::size_t space = message.rfind(' ', most - 3);
    return std::string(message.substr(0, space == std::string_view::npos ? message.find(' ') : space)) + "...";
}

} // namespace schedscope
