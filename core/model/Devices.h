#pragma once

#include "model/Object.h"
#include "model/Quantity.h"
#include "model/Selector.h"

/// Dynamic Resource Allocation, as in resource.k8s.io/v1.
namespace schedscope {

struct DeviceId {
    Symbol driver;
    Symbol pool;
    Symbol name;

    std::string str() const { return driver.str() + '/' + pool.str() + '/' + name.str(); }
    std::size_t hash() const { return Symbol::mix(driver.hash() + 3 * pool.hash() + 7 * name.hash()); }
    bool operator==(const DeviceId&) const = default;
};

struct Device {
    DeviceId id;
    /// Name to {string | int | bool | version: value}.
    Document attributes;
    /// Name to {value: quantity}.
    Document capacity;
    bool consumesCounters = false;

    /// Finds an attribute by its full name, though the device may leave out the driver's own domain.
    const Document& attribute(std::string_view qualifiedName) const;
};

struct DeviceClass : Object {
    static constexpr Kind ownKind = Kind::DeviceClass;
    explicit DeviceClass(const Document& source);

    std::vector<Symbol> selectors;
};

/// A slice's index key is the name of its node, so the slices that several nodes reach have the empty key.
struct ResourceSlice : Object {
    static constexpr Kind ownKind = Kind::ResourceSlice;
    explicit ResourceSlice(const Document& source);

    /// Driver and pool name.
    SymbolPair pool;
    std::int64_t generation = 0;
    std::int64_t slicesInPool = 0;
    std::optional<NodeSelector> nodeSelector;
    bool allNodes = false;
    std::vector<Device> devices;
};

/// One way to satisfy a request: its `exactly`, or one entry of its `firstAvailable`.
struct DeviceOption {
    Symbol name;
    /// "request" or "request/subrequest".
    Symbol fullName;
    Symbol deviceClass;
    std::vector<Symbol> selectors;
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
    Symbol matchAttribute;
};

struct ResourceClaim : Object {
    static constexpr Kind ownKind = Kind::ResourceClaim;
    explicit ResourceClaim(const Document& source);

    struct Result {
        Symbol request;
        DeviceId device;
        bool adminAccess = false;
    };

    std::vector<DeviceRequest> requests;
    std::vector<DeviceConstraint> constraints;

    bool isAllocated = false;
    std::vector<Result> results;
    std::optional<NodeSelector> availableOn;
    std::vector<Symbol> reservedForUids;
};

} // namespace schedscope
