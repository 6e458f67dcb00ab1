#include "model/Devices.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

std::vector<Symbol> readSelectors(const Document& owner) {
    return readList(owner["selectors"],
                    [](const Document& each) { return require(each["cel"], "expression").symbol(); });
}

DeviceOption readOption(const Document& source, const Symbol& name, const Symbol& fullName) {
    return {name,
            fullName,
            source["deviceClassName"].symbol(),
            readSelectors(source),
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

Device readDevice(const Document& source, const SymbolPair& pool) {
    const Document& fields = source.has("basic") ? source["basic"] : source;
    Device device{{pool.first, pool.second, source["name"].symbol()},
                  fields["attributes"],
                  fields["capacity"],
                  !fields["consumesCounters"].items().empty()};
    for (const auto& [name, value] : fields["attributes"].members()) {
        refuseUnknownKeys(value, "string int bool version");
        value["string"].text();
        value["version"].text();
        value["int"].integer();
        value["bool"].flag();
    }
    for (const auto& [name, value] : fields["capacity"].members()) {
        Quantity::read(value["value"]);
    }
    return device;
}

} // namespace

const Document& Device::attribute(std::string_view qualifiedName) const {
    const auto slash = qualifiedName.find('/');
    const bool isOwnDomain = id.driver == qualifiedName.substr(0, slash);
    return attributes[isOwnDomain && !attributes.has(qualifiedName) ? qualifiedName.substr(slash + 1) : qualifiedName];
}

DeviceClass::DeviceClass(const Document& source) : Object(ownKind, source), selectors(readSelectors(source["spec"])) {}

ResourceSlice::ResourceSlice(const Document& source) : Object(ownKind, source) {
    const Document& spec = source["spec"];
    indexKey = spec["nodeName"].symbol();
    pool = {spec["driver"].symbol(), spec["pool"]["name"].symbol()};
    generation = spec["pool"]["generation"].integer();
    slicesInPool = spec["pool"]["resourceSliceCount"].integer();
    nodeSelector = NodeSelector::read(spec["nodeSelector"]);
    allNodes = spec["allNodes"].flag();
    devices = readList(spec["devices"], [&](const Document& device) { return readDevice(device, pool); });
}

ResourceClaim::ResourceClaim(const Document& source) : Object(ownKind, source) {
    const Document& wanted = source["spec"]["devices"];
    requests = readList(wanted["requests"], readRequest);
    constraints = readList(wanted["constraints"], [](const Document& constraint) {
        return DeviceConstraint{readSymbols(constraint["requests"]), constraint["matchAttribute"].symbol()};
    });

    const Document& allocation = source["status"]["allocation"];
    isAllocated = !allocation.isNull();
    results = readList(allocation["devices"]["results"], [](const Document& result) {
        return Result{result["request"].symbol(),
                      {result["driver"].symbol(), result["pool"].symbol(), result["device"].symbol()},
                      result["adminAccess"].flag()};
    });
    availableOn = NodeSelector::read(allocation["nodeSelector"]);
    reservedForUids =
        readList(source["status"]["reservedFor"], [](const Document& user) { return user["uid"].symbol(); });
}

} // namespace schedscope
