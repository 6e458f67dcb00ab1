#pragma once

#include "snapshot/Dump.h"
#include "snapshot/describe/Description.h"

#include <map>
#include <set>

namespace schedscope::describe {

struct ObjectKey {
    Kind kind;
    std::string ns;
    std::string name;

    static ObjectKey of(Kind kind, const Document& document);
    /// Stands for the one that is not printed.
    std::string uid() const;

    bool operator==(const ObjectKey&) const = default;
    bool operator<(const ObjectKey& other) const {
        return std::tie(kind, ns, name) < std::tie(other.kind, other.ns, other.name);
    }
};

/// The objects that are described, beside those that are given whole: as manifests, or as a server stored them.
class Inventory {
public:
    Inventory(std::vector<Description> descriptions, Dump& dump);

    /// The object as it is given whole; null if it is not. A manifest that is found belongs to the described cluster
    /// from then on, and is not created again. One without a namespace fits any.
    Document takeWhole(const ObjectKey& key);
    /// The object as it is described, or else `takeWhole`.
    Document take(const ObjectKey& key);
    bool isStored(const ObjectKey& key) const { return stored_.contains(key); }
    std::vector<Description*> describedOf(Kind kind);

    /// Puts the described objects, their events and the manifests that were taken into the dump.
    void store();

    std::map<ObjectKey, Description> described;
    /// When the text was made, as nearly as it tells.
    Time now;

private:
    std::string uidOf(const ObjectKey& key) const;
    void storeObject(const ObjectKey& key, const Description& description);
    void storeEvents(const ObjectKey& key, const Description& subject);

    Dump& dump_;
    std::map<ObjectKey, ObjectPtr> stored_;
    /// Positions in `dump_.typed`.
    std::map<ObjectKey, std::size_t> typed_;
    std::map<ObjectKey, std::size_t> taken_;
};

/// The steps that join descriptions, in their order.

/// Fills in what one description, or an event, tells of another object.
void inferIdentities(std::vector<Description>& descriptions, const Dump& dump);
void inferFromEvents(Inventory& inventory);
/// Gives each described object what its manifest, or its workload's, has beyond the text.
void supplyFromManifests(Inventory& inventory);
/// Makes each node hold the pods and the requests that its table shows.
void addPodsOfTables(Inventory& inventory);
void completeClaims(Inventory& inventory);
void completePods(Inventory& inventory);

/// The workloads that may have made a pod with this controller, the nearest first. `revision` is the pod's template
/// hash, where that is known.
std::vector<ObjectKey> workloadsAbove(const ObjectKey& controller, std::string_view revision = {});
/// The controller, if it is of a modelled kind.
std::optional<ObjectKey> controllerOf(const Document& object);

} // namespace schedscope::describe
