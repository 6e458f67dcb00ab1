#pragma once

#include "autoscaling/Answer.h"
#include "autoscaling/karpenter/Fleet.h"

namespace schedscope::autoscaling {

/// Which of a pool's instance types can be a node with these requirements and this much room.
class TypeChoice {
public:
    /// `among` are the types to choose from, and `requests` include those of the DaemonSets.
    TypeChoice(const Fleet& fleet, const Fleet::Pool& pool, const TypeMask& among, const Requirements& requirements,
               const ResourceList& requests);

    /// Empty also where they are too few for a `minValues`.
    const TypeMask& types() const { return types_; }
    bool isEmpty() const { return std::ranges::count(types_, 1) == 0; }
    bool lacksVariety() const { return !lackingVariety_.empty(); }

    /// For an empty choice: Karpenter's text, and one for people.
    Refusal refusal() const;

private:
    std::string verdict() const;
    Refusal refusalForSize() const;

    const Fleet& fleet_;
    const Fleet::Pool& pool_;
    Requirements requirements_;
    ResourceList requests_;
    TypeMask among_;
    TypeMask matches_;
    TypeMask fits_;
    TypeMask isOffered_;
    TypeMask types_;
    std::vector<Symbol> lackingVariety_;
};

/// The first resource of which `offered` has less than `wanted`. Null if there is none.
const ResourceList::Entry* firstShortOf(const ResourceList& wanted, const ResourceList& offered);

} // namespace schedscope::autoscaling
