#pragma once

#include "model/Object.h"
#include "model/Selector.h"

/// Objects that group pods or speak about them.
namespace schedscope {

/// An object whose `spec.selector` picks pods of its namespace.
template <Kind OwnKind>
struct PodSelectingObject : Object {
    static constexpr Kind ownKind = OwnKind;

    explicit PodSelectingObject(const Document& source) : Object(ownKind, source) {
        const Document& written = source["spec"]["selector"];
        const bool isPlainMap = ownKind == Kind::Service || ownKind == Kind::ReplicationController;
        selector =
            isPlainMap && !written.isNull() ? LabelSelector::of(Labels::read(written)) : LabelSelector::read(written);
    }

    LabelSelector selector;
};

using Service = PodSelectingObject<Kind::Service>;
using ReplicationController = PodSelectingObject<Kind::ReplicationController>;
using ReplicaSet = PodSelectingObject<Kind::ReplicaSet>;
using StatefulSet = PodSelectingObject<Kind::StatefulSet>;

struct DisruptionBudget : PodSelectingObject<Kind::PodDisruptionBudget> {
    explicit DisruptionBudget(const Document& source);

    std::int32_t disruptionsAllowed = 0;
    std::vector<Symbol> disruptedPods;
};

/// A core or an events.k8s.io event. Its index key is the name of the object that it is about.
struct Event : Object {
    static constexpr Kind ownKind = Kind::Event;
    /// The `reason` of Karpenter's FailedScheduling, which must not pass for a scheduler's.
    static constexpr std::string_view karpenterFailure = "KarpenterFailedScheduling";
    explicit Event(const Document& source);

    std::string_view subjectUid;
    std::string_view reason;
    std::string_view message;
    Time lastSeen;
};

} // namespace schedscope
