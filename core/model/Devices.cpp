#include "model/Devices.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

std::vector<Symbol> readSelectors(const Document& owner) {
    return readList(owner["selectors"],
                    [](const Document& each) { return require(each["cel"], "expression").symbol(); });
}

/// Devices know further effects, such as None, which scheduling passes over.
bool keepsClaimsAway(const Document& effect) {
    return effect.text() == "NoSchedule" || effect.text() == "NoExecute";
}

DeviceOption readOption(const Document& source, const Symbol& name, const Symbol& fullName) {
    const auto matters = [](const Document& each) {
        return each["effect"].text().empty() || keepsClaimsAway(each["effect"]);
    };
    std::vector<Toleration> tolerations;
    for (const Document& toleration : source["tolerations"].items()) {
        if (matters(toleration)) {
            tolerations.push_back(Toleration::read(toleration));
        }
    }
    return {name,
            fullName,
            source,
            source["deviceClassName"].symbol(),
            readSelectors(source),
            std::move(tolerations),
            ResourceList::read(source["capacity"]["requests"]),
            readBetween(source["count"], 1, std::numeric_limits<std::int32_t>::max(), 1),
            readChoice(source["allocationMode"], {"ExactCount", "All"}, 0) == 1,
            source["adminAccess"].flag()};
}

DeviceRequest readRequest(const Document& source) {
    DeviceRequest request{source["name"].symbol(), {}, !source["firstAvailable"].items().empty()};
    for (const Document& option : source["firstAvailable"].items()) {
        const Symbol name = option["name"].symbol();
        request.options.push_back(readOption(option, name, Symbol(request.name.str() + '/' + name.str())));
    }
    if (!request.isPrioritized) {
        // Before v1beta2 these fields stood in the request itself.
        request.options.push_back(
            readOption(source.has("exactly") ? source["exactly"] : source, request.name, request.name));
    }
    return request;
}

/// Before 1.35 a slice holds both counters and devices, and its sets are its own: their names then get `scope`.
std::vector<CounterAmount> readCounters(const Document& sets, std::string_view nameKey, const std::string& scope) {
    std::vector<CounterAmount> amounts;
    for (const Document& set : sets.items()) {
        for (const auto& [name, counter] : set["counters"].members()) {
            amounts.push_back(
                {{Symbol(scope + std::string(set[nameKey].text())), name.symbol()}, Quantity::read(counter["value"])});
        }
    }
    return amounts;
}

void checkCapacity(const Document& capacity) {
    const Document& policy = capacity["requestPolicy"];
    const Document& range = policy["validRange"];
    for (const Document* amount : {&capacity["value"], &policy["default"], &range["min"], &range["max"]}) {
        Quantity::read(*amount);
    }
    if (range.has("step") && Quantity::read(range["step"]) <= Quantity()) {
        throw BadValue(range["step"], Text::tr("must be more than 0"));
    }
    std::ranges::for_each(policy["validValues"].items(), Quantity::read);
}

Device readDevice(const Document& source, const ResourceSlice& slice, const std::string& counterScope) {
    const Document& fields = source.has("basic") ? source["basic"] : source;
    Device device{.id = {slice.pool.first, slice.pool.second, source["name"].symbol()},
                  .fields = fields,
                  .attributes = fields["attributes"],
                  .capacity = fields["capacity"],
                  .consumes = readCounters(fields["consumesCounters"], "counterSet", counterScope),
                  .taints = {},
                  .reach =
                      slice.leavesNodesToDevices ? std::make_shared<const NodeReach>(NodeReach::read(fields)) : nullptr,
                  .allowsSharing = fields["allowMultipleAllocations"].flag(),
                  .hasBindingConditions = !readSymbols(fields["bindingConditions"]).empty()};
    for (const Document& taint : fields["taints"].items()) {
        if (keepsClaimsAway(taint["effect"])) {
            device.taints.push_back(Taint::read(taint));
        }
    }
    for (const auto& [name, value] : fields["attributes"].members()) {
        refuseUnknownKeys(value, "string int bool version strings ints bools versions");
        value["string"].text();
        value["version"].text();
        value["int"].integer();
        value["bool"].flag();
    }
    std::ranges::for_each(fields["capacity"].members(), checkCapacity, &Document::Member::value);
    readSymbols(fields["bindingFailureConditions"]);
    fields["bindsToNode"].flag();
    return device;
}

DeviceId readDeviceId(const Document& owner) {
    return {owner["driver"].symbol(), owner["pool"].symbol(), owner["device"].symbol()};
}

ResourceClaim::Result readResult(const Document& source, const Document& statuses) {
    ResourceClaim::Result result{source["request"].symbol(),
                                 readDeviceId(source),
                                 source["adminAccess"].flag(),
                                 source.has("shareID"),
                                 ResourceList::read(source["consumedCapacity"]),
                                 readSymbols(source["bindingConditions"]),
                                 readSymbols(source["bindingFailureConditions"]),
                                 {}};
    const auto all = statuses.items();
    if (const auto status = std::ranges::find(all, result.device, readDeviceId); status != all.end()) {
        for (const Document& condition : (*status)["conditions"].items()) {
            if (condition["status"].text() == "True") {
                result.trueConditions.push_back(condition["type"].symbol());
            }
        }
    }
    return result;
}

} // namespace

NodeReach NodeReach::read(const Document& owner) {
    return {owner["nodeName"].symbol(), NodeSelector::read(owner["nodeSelector"]), owner["allNodes"].flag()};
}

bool NodeReach::includes(const Object& node) const {
    return nodeName.empty() ? allNodes || (selector && selector->matches(node.labels, node.name))
                            : nodeName == node.name;
}

const Document& Device::attribute(std::string_view qualifiedName) const {
    const auto slash = qualifiedName.find('/');
    const bool isOwnDomain = id.driver == qualifiedName.substr(0, slash);
    return attributes[isOwnDomain && !attributes.has(qualifiedName) ? qualifiedName.substr(slash + 1) : qualifiedName];
}

DeviceClass::DeviceClass(const Document& source)
    : Object(ownKind, source), selectors(readSelectors(source["spec"])),
      extendedResource(source["spec"]["extendedResourceName"].symbol()) {}

ResourceSlice::ResourceSlice(const Document& source) : Object(ownKind, source), reach(NodeReach::read(source["spec"])) {
    const Document& spec = source["spec"];
    indexKey = reach.nodeName;
    pool = {spec["driver"].symbol(), spec["pool"]["name"].symbol()};
    generation = spec["pool"]["generation"].integer();
    slicesInPool = spec["pool"]["resourceSliceCount"].integer();
    leavesNodesToDevices = spec["perDeviceNodeSelection"].flag();
    const std::string scope = spec.has("sharedCounters") && !spec["devices"].items().empty() ? name.str() + '/' : "";
    counters = readCounters(spec["sharedCounters"], "name", scope);
    devices = readList(spec["devices"], [&](const Document& device) { return readDevice(device, *this, scope); });
}

DeviceTaintRule::DeviceTaintRule(const Document& source)
    : Object(ownKind, source), selector(readDeviceId(source["spec"]["deviceSelector"])),
      hasSelector(source["spec"].has("deviceSelector")) {
    if (const Document& given = source["spec"]["taint"]; keepsClaimsAway(given["effect"])) {
        taint = Taint::read(given);
    }
}

bool DeviceTaintRule::selects(const DeviceId& device) const {
    const auto admits = [](const Symbol& wanted, const Symbol& own) { return wanted.empty() || wanted == own; };
    return admits(selector.driver, device.driver) && admits(selector.pool, device.pool) &&
           admits(selector.name, device.name);
}

ResourceClaim::ResourceClaim(const Document& source) : Object(ownKind, source) {
    const Document& wanted = source["spec"]["devices"];
    requests = readList(wanted["requests"], readRequest);
    constraints = readList(wanted["constraints"], [](const Document& constraint) {
        const bool isDistinct = !constraint.has("matchAttribute");
        return DeviceConstraint{readSymbols(constraint["requests"]),
                                constraint[isDistinct ? "distinctAttribute" : "matchAttribute"].symbol(), isDistinct};
    });

    const Document& status = source["status"];
    const Document& allocation = status["allocation"];
    isAllocated = !allocation.isNull();
    allocatedAt = readTime(allocation["allocationTimestamp"]);
    results = readList(allocation["devices"]["results"],
                       [&](const Document& result) { return readResult(result, status["devices"]); });
    availableOn = NodeSelector::read(allocation["nodeSelector"]);
    reservedForUids = readList(status["reservedFor"], [](const Document& user) { return user["uid"].symbol(); });
    annotation(extendedAnnotation).text();
}

} // namespace schedscope
