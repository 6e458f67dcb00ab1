#pragma once

#include "model/Object.h"
#include "model/Resources.h"
#include "model/Selector.h"
#include "model/Taint.h"

/// Dynamic Resource Allocation, as in resource.k8s.io/v1 and its betas.
namespace schedscope {

struct DeviceId {
    Symbol driver;
    Symbol pool;
    Symbol name;

    std::string str() const { return driver.str() + '/' + pool.str() + '/' + name.str(); }
    std::size_t hash() const { return Symbol::mix(driver.hash() + 3 * pool.hash() + 7 * name.hash()); }
    bool operator==(const DeviceId&) const = default;
};

/// The nodes that can use a slice's devices, or one device.
struct NodeReach {
    static NodeReach read(const Document& owner);
    bool includes(const Object& node) const;

    Symbol nodeName;
    std::optional<NodeSelector> selector;
    bool allNodes = false;
};

/// So much of one of the counters that the partitions of a device share.
struct CounterAmount {
    /// The set's name and the counter's.
    SymbolPair counter;
    Quantity amount;
};

struct Device {
    DeviceId id;
    /// All of its fields, whatever the version.
    Document fields;
    /// Name to {string | int | bool | version: value}.
    Document attributes;
    /// Name to {value: quantity, requestPolicy}.
    Document capacity;
    std::vector<CounterAmount> consumes;
    /// Only those that keep claims away.
    std::vector<Taint> taints;
    /// Null unless its slice leaves the nodes to each device.
    std::shared_ptr<const NodeReach> reach;
    bool allowsSharing = false;
    bool hasBindingConditions = false;

    /// Finds an attribute by its full name, though the device may leave out the driver's own domain.
    const Document& attribute(std::string_view qualifiedName) const;
};

struct DeviceClass : Object {
    static constexpr Kind ownKind = Kind::DeviceClass;
    explicit DeviceClass(const Document& source);

    std::vector<Symbol> selectors;
    Symbol extendedResource;
};

/// A slice's index key is the name of its node, so the slices that several nodes reach have the empty key.
struct ResourceSlice : Object {
    static constexpr Kind ownKind = Kind::ResourceSlice;
    explicit ResourceSlice(const Document& source);

    /// Driver and pool name.
    SymbolPair pool;
    std::int64_t generation = 0;
    std::int64_t slicesInPool = 0;
    NodeReach reach;
    bool leavesNodesToDevices = false;
    std::vector<Device> devices;
    std::vector<CounterAmount> counters;
};

struct DeviceTaintRule : Object {
    static constexpr Kind ownKind = Kind::DeviceTaintRule;
    explicit DeviceTaintRule(const Document& source);

    bool selects(const DeviceId& device) const;

    /// An empty part matches any.
    DeviceId selector;
    /// Nothing if its effect keeps no claim away.
    std::optional<Taint> taint;
    bool hasSelector = false;
};

/// One way to satisfy a request: its `exactly`, or one entry of its `firstAvailable`.
struct DeviceOption {
    Symbol name;
    /// "request" or "request/subrequest".
    Symbol fullName;
    /// All of its fields, whatever the version.
    Document fields;
    Symbol deviceClass;
    std::vector<Symbol> selectors;
    std::vector<Toleration> tolerations;
    /// What it takes of each device.
    ResourceList capacity;
    std::int64_t count = 1;
    bool wantsAll = false;
    bool adminAccess = false;
};

struct DeviceRequest {
    Symbol name;
    std::vector<DeviceOption> options;
    bool isPrioritized = false;
};

struct DeviceConstraint {
    std::vector<Symbol> requests;
    Symbol attribute;
    /// The devices must differ in it, instead of agreeing.
    bool isDistinct = false;
};

struct ResourceClaim : Object {
    static constexpr Kind ownKind = Kind::ResourceClaim;
    /// Marks a claim that a scheduler made for a pod's extended resources.
    static constexpr std::string_view extendedAnnotation = "resource.kubernetes.io/extended-resource-claim";
    explicit ResourceClaim(const Document& source);

    struct Result {
        Symbol request;
        DeviceId device;
        bool adminAccess = false;
        bool isShare = false;
        ResourceList consumed;
        std::vector<Symbol> bindingConditions;
        std::vector<Symbol> failureConditions;
        /// The conditions that the driver reports as True.
        std::vector<Symbol> trueConditions;
    };

    std::vector<DeviceRequest> requests;
    std::vector<DeviceConstraint> constraints;

    bool isAllocated = false;
    std::optional<Time> allocatedAt;
    std::vector<Result> results;
    std::optional<NodeSelector> availableOn;
    std::vector<Symbol> reservedForUids;
};

} // namespace schedscope
